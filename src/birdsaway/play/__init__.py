"""Battles on disk, played turn by turn."""
