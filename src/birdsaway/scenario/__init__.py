"""TOML in, checked scenarios, orders and edits out."""
