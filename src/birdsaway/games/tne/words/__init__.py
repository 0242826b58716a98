"""Events as sentences that show their working, so that a player can check them by hand."""

from collections.abc import Callable

from birdsaway.core.data import Json
from birdsaway.games.tne.words import missiles, ships
from birdsaway.games.tne.words.phrases import counted, motion, place

_SENTENCES: dict[str, Callable[[Json], str]] = {
    "overtaken": ships.overtaken,
    "manoeuvre": ships.manoeuvre,
    "placed": ships.placed,
    "course": lambda f: f"{f['ship']} changes course; now at {motion(f)}.",
    "transponder": ships.transponder,
    "defused": lambda f: f"{f['ship']} defuses and clears {counted(f['count'], 'launcher')}.",
    "wasted": "{ship} did not launch its programmed {design}, and loses it.".format_map,
    "programmed": ships.programmed,
    "checked": ships.checked,
    "misguided": ships.misguided,
    "sighting": ships.sighting,
    "shot": ships.shot,
    "fire": ships.fire,
    "damage": ships.damage,
    "disabled": "{ship} is disabled: its damage has reached {structure}.".format_map,
    "launch": missiles.launch,
    "locked": missiles.locked,
    "burn": missiles.burn,
    "woke": missiles.woke,
    "detection": missiles.detection,
    "lost_track": missiles.lost_track,
    "steerable": "{missile} has no track on {target}, and may be steered next turn.".format_map,
    "not_steered": "{side} cannot steer {missile} this turn.".format_map,
    "regain": missiles.regain,
    "shaken_off": missiles.shaken_off,
    "empty_cone": "{missile} ends its move with {target} still out of sight.".format_map,
    "regained": "{missile} has a track again.".format_map,
    "stranded": "{missile} can no longer reach any ship, and is lost.".format_map,
    "foretold": missiles.foretold,
    "fault": missiles.fault,
    "erratic": missiles.erratic,
    "exploded": lambda f: f"{f['missile']} explodes harmlessly at {place(f['at'])}.",
    "engaged": missiles.engaged,
    "wrong_ship": missiles.wrong_ship,
    "attack": missiles.attack,
    "edited": ships.edited,
    "added": lambda f: f"The referee adds {f['name']} at {motion(f)}.",
    "removed": "The referee removes {name}.".format_map,
}


def describe(kind: str, facts: Json) -> str:
    return _SENTENCES[kind](facts)
