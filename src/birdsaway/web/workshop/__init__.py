"""The workshop: designs, odds, simulation and planning, for the editor's draft."""
