"""Y3 to Y7: designing a missile."""

from birdsaway.core.faults import Fault, refusal
from birdsaway.core.words import plain_number
from birdsaway.games.yags.labels import figure, signed, tech_levels
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.design import Design, drive_thrust
from birdsaway.games.yags.model.effects import effects
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.forms import Choices, Field, among, fields_of

SPEC = DesignSpec


def parts(tables: Tables) -> Choices:
    return {"drive": tables["drives"], "warhead": tables["warheads"]}


def fields(tables: Tables) -> list[Field]:
    levels = among(sorted(map(int, tables["missiles"])))
    return fields_of(DesignSpec, parts(tables), {"tl": levels})


def faults(tables: Tables, wanted: DesignSpec) -> list[Fault]:
    """List every rule that a design breaks."""
    tl, kind, name = wanted["tl"], wanted["class"], wanted["warhead"]
    warhead = tables["warheads"][name]
    found = []
    if wanted["booster"] and kind != "light":
        found.append(Fault("Only a light missile can take a booster.", ("booster",), "Y5"))
    if kind not in warhead:
        found.append(
            Fault(f"A {kind} missile cannot carry the {name} warhead.", ("warhead",), "Y7")
        )
    if str(tl) not in tables["missiles"]:
        message = f"There is no TL{tl} missile. Choose from: {tech_levels(tables['missiles'])}."
        return [*found, Fault(message, ("tl",), "Y3")]
    if tl < warhead.get("min_tl", tl):
        found.append(Fault(f"The {name} warhead needs TL{warhead['min_tl']}.", ("tl",), "Y7"))
    found += effects()[warhead["effect"]].faults(tables, tl)
    if drive_thrust(tables, wanted) < 1:
        found.append(Fault("This drive leaves the missile with no thrust.", ("drive",), "Y4"))
    if tables["classes"][kind]["agility"] + tables["drives"][wanted["drive"]]["agility"] < 1:
        found.append(Fault("This drive leaves the missile with no Agility.", ("drive",), "Y9"))
    return found


def design(tables: Tables, wanted: DesignSpec) -> DesignSheet:
    if found := faults(tables, wanted):
        raise refusal(found)
    made = Design(tables, "", wanted)
    boosted = " with a booster" if made.boosted else ""
    title = f"TL{wanted['tl']} {wanted['class']} {made.warhead} missile, {wanted['drive']} drive"
    return DesignSheet(title + boosted, _figures(tables, made), tuple(_lines(tables, made)))


def _figures(tables: Tables, made: Design) -> dict[str, float | str]:
    figures: dict[str, float | str] = {
        "thrust": plain_number(made.thrust),
        "delta_v": plain_number(made.delta_v),
        "agility": made.agility,
        "agility_used": agility_used(made, made.delta_v),
        "skill": made.skill,
        "attack_bonus": made.attack_bonus,
        "damage": made.damage,
        "attack_size": made.attack_size,
        "piercing": made.piercing,
        "aims_as": made.aims_as,
        "size": made.size,
        "soak": made.soak,
        "launches_as": "heavy" if made.launches_heavy else "light",
        "attacks_at_launch": made.attacks_at_launch,
    }
    figures |= {name: plain_number(amount) for name, amount in made.effect.figures().items()}
    if made.boosted:
        figures.update(
            booster_thrust=plain_number(made.booster_thrust),
            booster_delta_v=plain_number(made.booster_delta_v),
            booster_size=tables["booster"]["size"],
        )
    return figures


def _damage(made: Design) -> str:
    effect = f"{made.damage}, size {made.attack_size}{', piercing' if made.piercing else ''}"
    if made.good_damage or made.excellent_damage:
        effect += f"; +{made.good_damage} on a good hit, +{made.excellent_damage} on an excellent"
    return effect


def _lines(tables: Tables, made: Design) -> list[tuple[str, str]]:
    used = agility_used(made, made.delta_v)
    capped = f" ({used} usable, by Y9)" if used < made.agility else ""
    score = f"{used} × {made.skill} {signed(made.attack_bonus)[0]} {abs(made.attack_bonus)}"
    dampers = "stop it" if made.damped_attacking else "stop it only in flight"
    lines = [
        ("Thrust", f"{figure(made.thrust)} g"),
        ("Delta-v", figure(made.delta_v)),
        ("Agility", f"{made.agility}{capped}"),
        ("Skill", str(made.skill)),
        ("Attack", f"{score} = {figure(used * made.skill + made.attack_bonus)}, + d20"),
        ("Aims as", f"size {made.aims_as}"),
        ("Damage", made.effect.summary(_damage(made))),
        ("As a target", f"size {made.size}, soak {made.soak}"),
        ("Guns", "point defence only" if made.point_defence_only else "can engage it in flight"),
        ("Dampers", dampers if made.damped_in_flight else "have no effect"),
        (
            "First attack",
            "in its launch turn" if made.attacks_at_launch else "the turn after launch",
        ),
        ("Launcher", "heavy" if made.launches_heavy else "light"),
    ]
    lines += made.effect.lines()
    if made.boosted:
        booster = f"up to {figure(made.booster_thrust)} g, delta-v {figure(made.booster_delta_v)}"
        lines.append(("Booster", f"{booster}, size {tables['booster']['size']} while attached"))
    return lines
