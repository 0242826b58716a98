"""What every rule set shares: dice, events, views, and the interface that a rule set meets."""
