"""The interface that a game meets, and the plumbing that the games share."""
