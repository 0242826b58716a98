"""Sentences about missiles: launch, search, faults and attack."""

from birdsaway.core.data import Json
from birdsaway.games.tne.words import phrases
from birdsaway.games.tne.words.phrases import FAULTS, counted, secret_task

_SHOWN = {
    "jammed": "will not launch. It blocks a launcher of {ship} until it is defused",
    "dud": "reaches {ship} without arming, and goes dead",
    "runaway": "drops all tracking and accelerates straight ahead",
    "burnt_out": "has burnt all its fuel, and is lost",
    "refused": "has lost its only target profile, and refuses to engage",
    "turnabout": "turns about",
}


def launch(f: Json) -> str:
    words = (
        f"{f['ship']} launches {f['missile']} {phrases.mission(f['order'])} "
        f"({f['slots']} of {f['memory']} memory slots)."
    )
    if "believed" in f:
        words += f" It is programmed: believed asset {f['believed']}"
        words += f", true asset {f['asset']}." if "asset" in f else "."
    return words + (f" Misguided: {FAULTS[f['fault']]}." if f.get("fault") else "")


def locked(f: Json) -> str:
    return (
        f"{f['missile']} tracks {f['target']} from launch: range {f['range']}, "
        f"within its sensor range of {f['sensor_range']}."
    )


def burn(f: Json) -> str:
    burnt = phrases.offset(f["burn"])
    return f"{f['missile']} burns {burnt}; now at {phrases.motion(f)}, fuel {f['fuel']}."


def woke(f: Json) -> str:
    act = "goes active" if f["active"] else "starts to search"
    return f"{f['missile']} ends its silent run at {phrases.place(f['at'])} and {act}."


def detection(f: Json) -> str:
    found = "It regains its track" if f["again"] else "It is now tracking"
    return (
        f"{f['missile']} looks for {f['target']} at range {f['range']}{secret_task(f)}. "
        f"{found if f['found'] else 'Not detected'}."
    )


def lost_track(f: Json) -> str:
    cone = f"outside the cone around its nose at {f['nose']} o'clock"
    why = f"out of sensor range, {f['range']} hexes away" if f["too_far"] else cone
    return f"{f['missile']} loses track of {f['target']}, which is {why}."


def regain(f: Json) -> str:
    working = secret_task(f) or f" ({phrases.difficulty(f['difficulty'])})"
    mover = "Success: its owner moves it" if f["kept"] else "Failure: the defender moves it"
    how = "" if "steered" not in f else ", as ordered" if f["steered"] else ", by autopilot"
    end = "" if f["kept"] else ", and it is lost for good"
    return f"{f['missile']} tries to regain {f['target']}{working}. {mover}{how}{end}."


def shaken_off(f: Json) -> str:
    how = "as ordered" if f["steered"] else "burning away from its target"
    return f"{f['missile']} fails to regain its track. The defender moves it, {how}."


def foretold(f: Json) -> str:
    if f["fault"] == 4:
        return f"Unknown to its owner, {f['missile']} loses profile {f['roll']} of those loaded."
    span = counted(f["roll"], "hex", "hexes") if f["fault"] == 7 else counted(f["roll"], "turn")
    return f"The referee rolls {f['roll']} for {f['missile']}: after {span} {FAULTS[f['fault']]}."


def fault(f: Json) -> str:
    return f"{f['missile']} {_SHOWN[f['how']].format(ship=f['ship'])}."


def erratic(f: Json) -> str:
    dice = f"{phrases.dice(f['dice'])} gives" if "dice" in f else "it burns"
    return f"{f['missile']} thrusts erratically: it needs {f['wanted']} G, and {dice} {f['got']}."


def engaged(f: Json) -> str:
    choice = len(f.get("among", ())) > 1
    pick = f": die ({f['roll']}) among {', '.join(f['among'])}" if choice else ""
    return f"{f['missile']} turns on {f['target']} and tracks it{pick}."


def wrong_ship(f: Json) -> str:
    return (
        f"{f['missile']} attacks {f['target']}{secret_task(f)}. Catastrophic failure: "
        f"it does not detonate, and tracks {f['twin']} instead."
    )


def attack(f: Json) -> str:
    working = secret_task(f) or " (the roll is secret, T24)"
    return f"{f['missile']} attacks {f['target']}{working}. {'Hit' if f['hit'] else 'Miss'}."
