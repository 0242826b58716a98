"""What `make run` does after a quick install: compile the engines in the background."""
