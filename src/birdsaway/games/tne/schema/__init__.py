"""Every key that can be typed for TNE, each declared once."""
