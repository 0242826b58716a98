"""Turning what happens into events, each holding only what its audience may know (T24)."""
