"""Parts of sentences that several events use."""

from typing import Literal

Cause = Literal["target", "magazine", "launchers", "guns", "fuel", "reach"]
CAUSES: dict[Cause, str] = {
    "target": "its target is gone",
    "magazine": "the magazine has no more",
    "launchers": "no working launcher is free",
    "guns": "no other working gun is free",
    "fuel": "it has too little delta-v left to attack",
    "reach": "it can never reach its target",
}


def term(amount: int, label: str) -> str:
    """Write one labelled term of a sum, or nothing if it is 0."""
    return f" {'−' if amount < 0 else '+'} {abs(amount)} {label}" if amount else ""
