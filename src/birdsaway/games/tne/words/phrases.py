"""Pieces of sentences: tasks with their working, places, and what a missile was told."""

from birdsaway.core.board import BOARDS
from birdsaway.core.data import Json

FAULTS = {
    1: "it will not launch",
    2: "it never arms",
    3: "it loses track and runs away",
    4: "it loses a target profile",
    5: "it burns erratically",
    6: "it explodes early",
    7: "it explodes in flight",
    8: "it turns about",
}
_STEPS = {
    "missile": "a missile",
    "active": "its active sensor",
    "evasion": "evasion",
    "size": "size",
    "twin": "a twin in the cone",
    "tries": "earlier tries",
}

place = BOARDS["hex"].place_words
offset = BOARDS["hex"].offset_words


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def difficulty(name: str) -> str:
    return {"past impossible": "past Impossible", "out of range": name}.get(name, name.capitalize())


def dice(faces: list[int], sides: int = 6) -> str:
    return f"{len(faces)}D{sides} ({', '.join(map(str, faces))})"


def motion(facts: Json) -> str:
    return f"{place(facts['at'])}, velocity {offset(facts['velocity'])}"


def task(facts: Json) -> str:
    """As in `Difficult (Average at range 0, 1 harder for a missile), asset 9 × 1 = 9, d20 (14)`."""
    name = difficulty(facts["difficulty"])
    where = f" at range {facts['range']}" if "range" in facts else ""
    steps = [
        f"{abs(levels)} {'harder' if levels > 0 else 'easier'} for {_STEPS[why]}"
        for why, levels in facts.get("steps", ())
    ]
    if steps and facts["difficulty"] != "out of range":
        name += f" ({difficulty(facts['base'])}{where}, {', '.join(steps)})"
    else:
        name += where
    if "roll" not in facts:
        return f"{name}, so there is no roll"
    exact = facts["asset"] * facts["scale"] == facts["target"]
    product = f"{facts['asset']} × {facts['scale']:g} {'=' if exact else 'rounds down to'}"
    return f"{name}, asset {product} {facts['target']}, d{facts['die']} ({_roll(facts)})"


def _roll(facts: Json) -> str:
    roll, target = facts["roll"], facts["target"]
    if roll == 1 and target < 1:
        return "1, which always succeeds"
    return f"{roll}, which always fails" if target >= roll == facts["die"] else str(roll)


def secret_task(facts: Json) -> str:
    """The working after a colon, where the reader may know it."""
    return f": {task(facts['task'])}" if "task" in facts else ""


def succeeded(facts: Json) -> bool:
    return bool(facts["task"]["outcome"] == "success")


def mission(order: Json) -> str:
    """What a launch order tells a missile to do."""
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
