"""Events as sentences that show their working, so that a player can check them by hand."""

from collections.abc import Callable

from birdsaway.core.data import Json
from birdsaway.games.yags.labels import counted, figure, signed, vector

_CAUSES = {
    "target": "its target is gone",
    "magazine": "the magazine has no more",
    "launchers": "no working launcher is free",
    "guns": "no other working gun is free",
    "fuel": "it has too little delta-v left to attack",
    "reach": "it can never reach its target",
}


def _term(amount: int, label: str) -> str:
    """One part of a sum, or nothing if it is 0."""
    return f" {'−' if amount < 0 else '+'} {abs(amount)} {label}" if amount else ""


def _listed(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def _salvo(names: list[str]) -> str:
    return _listed(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"


def _against(f: Json) -> str:
    """The target number, and where it came from."""
    start = str(f["defence"])
    if face := f["dodge_face"]:
        crowding = f.get("crowding", 0)
        dodge = f"dodge {figure(f['dodge_score'] - crowding)}{_term(crowding, 'outnumbered')}"
        dodge += f" + d20 ({face})"
        counts = f["defence"] == f["dodge_score"] + face
        start = dodge if counts else f"{dodge} fails, so {start}"
    working = start + _term(f["size_modifier"], "size") + _term(f.get("range_modifier", 0), "range")
    needed = figure(f["needed"])
    return f"against {needed}" if working == needed else f"against {needed} ({working})"


def _missed(f: Json) -> str:
    return "A natural 1 misses." if f["face"] == 1 else "Miss."


def _gunnery(f: Json) -> str:
    jamming = -f.get("jamming", 0)
    total = f["gunnery"] + f["hull_modifier"] + f["bonus"] + jamming + f["face"]
    terms = _term(f["hull_modifier"], "hull damage") + _term(f["bonus"], "weapon")
    terms += _term(jamming, "jamming")
    return f"gunnery {f['gunnery']}{terms} + d20 ({f['face']}) = {figure(total)} {_against(f)}."


def _damage_roll(r: Json, pierced: bool = False) -> str:
    change = r["damage"] - r["base"]
    damage = f"{r['base']}{_term(change, 'range' if change < 0 else 'for the hit')}"
    armour = _term(r["armour"], "pierced armour" if pierced else "armour")
    rolled = r["soak"] + r["armour"] + r["soak_face"]
    soak = f"soak {r['soak']}{armour} + d20 ({r['soak_face']}) = {rolled}"
    if r["soak_total"] != rolled:
        soak += f", cut to {r['soak_total']} by size ({signed(r['size_gap'])})"
    total = figure(r["damage"] + r["damage_face"])
    return f"{damage} + d20 ({r['damage_face']}) = {total} against {soak}."


def _launch(f: Json) -> str:
    settings = [
        ", dodging" if f["dodge"] else "",
        f', to fire from {figure(f["standoff"])}"' if f["standoff"] is not None else "",
        f", to arrive in turn {f['arrive']}" if f["arrive"] else "",
    ]
    return f"{f['ship']} launches {_salvo(f['missiles'])} at {f['target']}{''.join(settings)}."


def _short_launch(f: Json) -> str:
    went = f"{f['count'] or 'none'} of the {f['ordered']} {f['design']} ordered"
    return f"{f['ship']} launches {went}: {_CAUSES[f['cause']]}."


def _short_fire(f: Json) -> str:
    guns = f"only {counted(f['count'], 'gun')}" if f["count"] else "no gun"
    return f"{f['ship']} fires {guns} at {f['target']}: {_CAUSES[f['cause']]}."


def _steered(f: Json) -> str:
    if f["burn"] == f["ordered"]:
        return f"{f['missile']} burns {vector(f['burn'])} as ordered."
    return f"{f['missile']} can burn only {vector(f['burn'])} of {vector(f['ordered'])}."


def _off_schedule(f: Json) -> str:
    if not f["due"]:
        return f"{f['missile']} cannot reach its target on this course, and saves its fuel."
    return f"{f['missile']} cannot attack in turn {f['arrive']}, and aims for turn {f['due']}."


def _declare(f: Json) -> str:
    closes = f'closes {figure(f["closed"])}" and ' if round(f["closed"], 2) else ""
    away = f' from {figure(f["distance"])}"' if f["distance"] is not None else ""
    kind = f"{f['warhead']} warhead{', dodging' if f['dodge'] else ''}"
    return f"{f['missile']} {closes}declares its attack on {f['target']}{away}: {kind}."


def _shot(f: Json) -> str:
    away = f' at {figure(f["distance"])}"' if round(f["distance"], 2) else ""
    verb = "defends against" if f["point_defence"] else "fires at"
    shot = f"{f['ship']}'s {f['weapon']} {verb} {f['missile']}{away}: {_gunnery(f)}"
    if not f["hit"]:
        return f"{shot} {_missed(f)}"
    hit = f"Hit: damage {_damage_roll(f['roll'])}" if "roll" in f else "Hit."
    return f"{shot} {hit} {f['missile']} is {'destroyed' if f['destroyed'] else 'unharmed'}."


def _bombard(f: Json) -> str:
    shot = f"""{f["ship"]}'s {f["weapon"]} fires at {f["target"]} at {figure(f["distance"])}\""""
    return f"{shot}: {_gunnery(f)} {'Hit.' if f['hit'] else _missed(f)}"


def _attack(f: Json) -> str:
    terms = _term(f["bonus"], f["warhead"]) + _term(f["dodging"], "dodging")
    terms += _term(-f["range_penalty"], "range")
    roll = f"Agility {f['agility']} × skill {f['skill']}{terms} + d20 ({f['face']})"
    result = _missed(f) if f["quality"] == "miss" else f"{f['quality'].capitalize()} hit."
    attack = f"{f['missile']} attacks {f['target']}"
    return f"{attack}: {roll} = {figure(f['total'])} {_against(f)}. {result}"


def _damage(f: Json) -> str:
    roll = f"Damage to {f['ship']}: {_damage_roll(f['roll'], f['pierced'])}"
    gap = signed(f["roll"]["size_gap"])
    if not f["multiple"]:
        return f"{roll} The attack is too small ({gap}) to do harm."
    if not f["levels"]:
        return f"{roll} No damage."
    levels = counted(f["levels"] // f["multiple"], "minor level" if f["minor"] else "level")
    if f["multiple"] > 1:
        levels += f" × {f['multiple']} for size"
    boxes = counted(f["boxes"], "box", "boxes")
    return f"{roll} {levels}: {boxes} marked, making {f['marked']} of {f['hull']}."


def _band(f: Json) -> str:
    state = "is disabled" if f["band"] == "disabled" else f"has {f['band']} damage"
    return f"{f['ship']} {state}, from the end of this turn."


def _shut_down(f: Json) -> str:
    if not f["systems"]:
        return f"{f['missile']} finds nothing to shut down on {f['target']}."
    systems = f"{f['target']}'s {_listed(f['systems'])}"
    return f"{f['missile']} shuts down {systems} until the end of turn {f['until']}."


def _value(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{count} {name}" for name, count in value.items()) or "nothing"
    if isinstance(value, list):
        return vector(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return figure(value) if isinstance(value, int | float) else str(value)


def _edited(f: Json) -> str:
    changes = (f"{key.replace('_', ' ')} = {_value(value)}" for key, value in f["set"].items())
    return f"The referee changes {f.get('missile') or f['ship']}: {'; '.join(changes)}."


_SENTENCES: dict[str, Callable[[Json], str]] = {
    "launch": _launch,
    "contacts": lambda f: f"{f['ship']} launches {_salvo(f['missiles'])}.",
    "short launch": _short_launch,
    "short fire": _short_fire,
    "short burn": lambda f: (
        f"{f['ship']} cannot burn all of {vector(f['ordered'])}: it has {figure(f['thrust'])} g."
    ),
    "unheeded": lambda f: (
        f"{f['ship']} is {'disabled' if f['disabled'] else 'gone'}, and cannot follow its orders."
    ),
    "unsteered": lambda f: f"{f['missile']} is not in flight, and cannot be steered.",
    "moved": lambda f: (
        f"{f['ship']} is moved to {vector(f['at'])}; its velocity is {vector(f['velocity'])}."
    ),
    "burn": lambda f: (
        f"{f['ship']} burns {vector(f['burn'])}; its velocity is {vector(f['velocity'])}."
    ),
    "steered": _steered,
    "off schedule": _off_schedule,
    "ignition": lambda f: f"{f['missile']} lights its booster, at {vector(f['boost'])} a turn.",
    "jettison": lambda f: f"{f['missile']} jettisons its booster, and is size {f['size']}.",
    "spent": lambda f: f"{f['missile']} is spent: {_CAUSES[f['cause']]}.",
    "declare": _declare,
    "shot": _shot,
    "bombard": _bombard,
    "attack": _attack,
    "damage": _damage,
    "band": _band,
    "shut down": _shut_down,
    "restarted": lambda f: f"{f['ship']} has its {_listed(f['systems'])} working again.",
    "edited": _edited,
    "added": lambda f: f"The referee puts {f.get('missile') or f['ship']} at {vector(f['at'])}.",
    "removed": lambda f: f"The referee takes {f.get('missile') or f['ship']} off the table.",
}


def describe(kind: str, facts: Json) -> str:
    return _SENTENCES[kind](facts)
