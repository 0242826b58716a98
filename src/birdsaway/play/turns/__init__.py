"""Move a saved battle on: orders, dice, choices, edits and undo."""
