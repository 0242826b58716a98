"""Questions about a scenario: one battle, exact odds, many battles, and plans."""
