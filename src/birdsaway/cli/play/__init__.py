"""The commands that play a saved battle."""
