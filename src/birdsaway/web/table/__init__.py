"""The routes of a seat at the table."""
