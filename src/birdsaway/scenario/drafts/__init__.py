"""Scenarios that are being written: their data, their files and their comments."""
