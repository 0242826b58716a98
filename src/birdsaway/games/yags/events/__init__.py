"""What happened, each event beside its audience and its sentence.

Y22: movement, gunfire and damage are seen by all, and so is everything about a missile that
attacks, but for its design's name. Orders, and what became of them, go to their own side alone.
"""
