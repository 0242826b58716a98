"""Build the static site, which runs the whole program in a browser."""
