"""What happened, each event beside its audience and its sentence."""
