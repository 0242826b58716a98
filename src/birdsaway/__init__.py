"""A referee's table for missile combat in tabletop science-fiction games."""
