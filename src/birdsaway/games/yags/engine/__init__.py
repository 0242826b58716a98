"""The rules themselves: pure functions, and the turn that calls them. Written for mypyc."""
