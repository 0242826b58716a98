"""The scenario editor. Its page sends the whole draft with every request."""
