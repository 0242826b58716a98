"""Every key that can be typed for YAGS, each declared once."""
