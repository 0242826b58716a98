"""The scenario editor. The browser keeps the draft, and sends it with every request."""
