"""Pieces of sentences: places, dice, and what a missile was told."""

from birdsaway.core.board import BOARDS
from birdsaway.core.schema import each_of
from birdsaway.games.tne.model import missiles
from birdsaway.games.tne.schema.order import LaunchSheet
from birdsaway.games.tne.schema.ship import LaserSheet
from birdsaway.games.tne.schema.values import Offset, Place

FAULTS = {
    missiles.WILL_NOT_LAUNCH: "it will not launch",
    missiles.NEVER_ARMS: "it never arms",
    missiles.RUNS_AWAY: "it loses track and runs away",
    missiles.LOSES_PROFILE: "it loses a target profile",
    missiles.ERRATIC: "it burns erratically",
    missiles.EXPLODES_EARLY: "it explodes early",
    missiles.SHORT_FUSE: "it explodes in flight",
    missiles.TURNS_ABOUT: "it turns about",
}

place = BOARDS["hex"].place_words
offset = BOARDS["hex"].offset_words


def dice(faces: list[int], sides: int = 6) -> str:
    return f"{len(faces)}D{sides} ({', '.join(map(str, faces))})"


def battery(laser: LaserSheet) -> str:
    return f"{laser['count']} × {' then '.join(each_of(laser['damage']))}"


def motion(at: Place, velocity: Offset) -> str:
    return f"{place(at)}, velocity {offset(velocity)}"


def mission(order: LaunchSheet) -> str:
    """Describe what a launch order tells a missile to do."""
    if "target" in order:
        profile = "extended" if order.get("extended") else "class"
        words = f"at {order['target']}, by {profile} profile"
    elif "seek" in order:
        words = f"to seek {', then '.join(order['seek'])}"
    elif "iff" in order:
        words = f"at any ship answering {' or '.join(order['iff'])}"
    else:
        tons = order.get("min_tons")
        words = f"at any ship of {tons:,.10g} tons or more" if tons else "at any ship"
    if "silent_until" in order:
        words += f", silent until {place(order['silent_until'])}"
    return words + (f", toward {place(order['toward'])}" if "toward" in order else "")
