"""The TNE rules at work. This package is compiled when a wheel is built, and does no I/O."""
