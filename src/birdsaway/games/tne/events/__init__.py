"""What happens in a turn: each event with its facts, its audience (T24) and its sentence."""
