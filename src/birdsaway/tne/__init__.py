"""Fully independent missiles for Traveller: The New Era, on a hex map."""

from birdsaway.core.board import BOARDS
from birdsaway.core.ruleset import RuleSet

RULES = RuleSet("tne", "Traveller: The New Era", "T", "points", BOARDS["hex"], __name__)
