"""The missiles of YAGS, on an inch-scale table."""

from birdsaway.core.board import BOARDS
from birdsaway.core.ruleset import RuleSet

RULES = RuleSet("yags", "YAGS", "Y", "hull boxes", BOARDS["inch"], __name__)
