"""The pieces, the tables, and rules that are functions of numbers. Nothing here plays a turn."""
