"""Make the manual's pictures."""
