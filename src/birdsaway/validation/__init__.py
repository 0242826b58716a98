"""Checking what people type against its declared keys, so that every fault is found in one pass."""
