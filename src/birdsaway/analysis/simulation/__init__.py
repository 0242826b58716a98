"""Fight many battles, on many cores, and add up what they come to."""
