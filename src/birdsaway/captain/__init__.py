"""What every game's computer captain shares. Its numbers are tactics, never rules."""
