"""Sentences about ships: moves, orders, programming, gunfire, damage and the referee's edits."""

from birdsaway.core.data import Json
from birdsaway.games.tne.words import phrases
from birdsaway.games.tne.words.phrases import FAULTS, counted, dice, motion, succeeded, task

_OVERTAKEN = {
    "gone": "is no longer on the map, so its order is dropped",
    "disabled": "is disabled, and cannot carry out its order",
    "too_far": "cannot be moved more than {0:,} hexes at once, and coasts",
    "low_fuel": "is short of thrust or fuel: it burns {0} and evades with {1}",
    "no_code": "has no transponder code to switch on",
    "not_blocked": "has no blocked launcher to defuse",
    "cannot_program": "cannot program a {0}: that takes one in the magazine, and Robotics skill",
    "over_keep": "keeps back its programmed {0}: the launch loads more slots than were kept free",
    "no_ship": "cannot fire at {0}, which is no longer on the map",
    "no_missile": "cannot pick out {0}: it sees no such missile in flight",
    "few_missiles": "launches {0} of the {1} ordered: it has no more {2} to launch",
    "few_launchers": "launches {0} of the {1} {2} ordered: it has no more free launchers",
    "few_lasers": "has only {0} free of the lasers ordered to fire at {1}",
}


def overtaken(f: Json) -> str:
    return f"{f['ship']} {_OVERTAKEN[f['reason']].format(*f['values'])}."


def manoeuvre(f: Json) -> str:
    acts = [f"burns {phrases.offset(f['burn'])}"] if f["burn"] else []
    acts += [f"spends {counted(f['evade'], 'G-turn')} on evasion"] if f["evade"] else []
    return f"{f['ship']} {' and '.join(acts)}; now at {motion(f)}, fuel {f['fuel']}."


def placed(f: Json) -> str:
    evasion = f" It spends {counted(f['evade'], 'G-turn')} on evasion." if f["evade"] else ""
    return f"{f['ship']} is moved by hand to {motion(f)}.{evasion}"


def transponder(f: Json) -> str:
    state = f"now answers {f['code']}" if f["code"] else "falls silent"
    return f"The transponder of {f['ship']} {state}."


def programmed(f: Json) -> str:
    gain = f["believed"] - f["package"]
    rolled = f"{dice(f['dice'])} gives {f['increase']}" if f["dice"] else f"{f['increase']}"
    cap = f", capped at {gain} with {counted(f['keep'], 'slot')} kept" * (gain < f["increase"])
    return (
        f"{f['ship']} programs a {f['design']}: {task(f['task'])}. "
        f"{'Success' if succeeded(f) else 'Failure'}. Increase: {rolled}{cap}. "
        f"Believed asset {f['package']} + {gain} = {f['believed']}."
    )


def checked(f: Json) -> str:
    if f["failures"] == 1:
        left = f["believed"] - sum(f["penalty"])
        floor = f", raised to {f['asset']}" if left != f["asset"] else ""
        result = (
            f"One roll failed: true asset {f['believed']} − {dice(f['penalty'])} = {left}{floor}"
        )
    else:
        both = "Both rolls failed, so no increase" if f["failures"] else "Both rolls succeeded"
        halved = f"{f['halved']} ÷ 2, rounded down, = " if "halved" in f else ""
        result = f"{both}: true asset {halved}{f['asset']}"
    return f"The referee's secret roll for {f['ship']}: {task(f['task'])}. {result}."


def misguided(f: Json) -> str:
    modifier = f" {'+' if f['modifier'] > 0 else '−'} {abs(f['modifier'])}" if f["modifier"] else ""
    return (
        f"The missile programmed aboard {f['ship']} is misguided: die ({f['roll']}){modifier} "
        f"gives result {f['fault']}, {FAULTS[f['fault']]}."
    )


def sighting(f: Json) -> str:
    if not succeeded(f):
        return f"{f['ship']} fails to see {f['missile']}: {task(f['task'])}."
    name = f"{f['missile']} as {f['contact']}" if "contact" in f else f["missile"]
    return f"{f['ship']} sees {name} at {phrases.place(f['at'])}: {task(f['task'])}."


def shot(f: Json) -> str:
    result = "Shot down" if succeeded(f) else "Miss"
    return f"{f['ship']} fires {f['gun']} at {f['missile']}: {task(f['task'])}. {result}."


def fire(f: Json) -> str:
    result = "Hit" if succeeded(f) else "Miss"
    return f"{f['ship']} fires {f['gun']} at {f['target']}: {task(f['task'])}. {result}."


def damage(f: Json) -> str:
    hits, each = counted(f["hits"], "hit"), counted(f["each"], "point")
    if "dice" in f:
        early = sum(f["dice"]) - f["hits"]
        less = f" − {early} for exploding early" if early else ""
        hits = f"{dice(f['dice'], f['die'])}{less} = {hits}"
    total = f", {f['hits'] * f['each']} in all" if f["hits"] != 1 else ""
    if "rating" in f:
        x, y = f["rating"]
        total += f": each is ({x} × {y} − armour {f['armour']}) ÷ {x}, "
        total += "rounded down" if f["armour"] <= x * y else "but no less than 0"
    return f"{f['target']} takes {hits} of {each}{total}. Damage {f['damage']} of {f['hull']}."


def edited(f: Json) -> str:
    changes = "; ".join(f"{key.replace('_', ' ')} {_value(key, v)}" for key, v in f["set"].items())
    return f"The referee changes {f['name']}: {changes}."


def _value(key: str, value: object) -> str:
    if key == "at":
        return str(value)
    if isinstance(value, dict):
        if key == "velocity":
            return phrases.offset(value)
        return f"({', '.join(f'{name} {inner}' for name, inner in value.items())})"
    if isinstance(value, list):
        return ", ".join(_value(key, entry) for entry in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
