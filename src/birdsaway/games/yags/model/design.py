"""Y3 to Y7: a missile's figures, from its design."""

from typing import Final

from birdsaway.core.data import Json
from birdsaway.games.yags.model.movement import whole

BLAST: Final = 0
LASER: Final = 1
ECM: Final = 2
_EFFECTS: Final = {"blast": BLAST, "laser": LASER, "ecm": ECM}


def drive_thrust(tables: Json, design: Json) -> int:
    """Y4: the Y3 thrust as the drive changes it, rounded down."""
    basic = tables["missiles"][str(design["tl"])][design["class"]]
    return whole(float(basic * tables["drives"][design["drive"]]["thrust"]))


def launches_heavy(design: Json) -> bool:
    """Y5: a boosted light missile needs a heavy one's launcher and room."""
    return bool(design["class"] == "heavy" or design["booster"])


class Design:
    """A legal design. `written` is the design as a scenario has it."""

    def __init__(self, tables: Json, name: str, written: Json) -> None:
        self.name: Final = name
        self.written: Final = written
        tl: int = written["tl"]
        level = tables["missiles"][str(tl)]
        body = tables["classes"][written["class"]]
        drive = tables["drives"][written["drive"]]
        basic = float(level[written["class"]])

        self.skill: Final[int] = level["skill"]
        self.agility: Final[int] = body["agility"] + drive["agility"]
        self.soak: Final[int] = body["soak"]
        self.size: Final[int] = body["size"]
        self.aims_as: Final[int] = body["aims_as"]
        self.launches_heavy: Final = launches_heavy(written)

        self.thrust: Final = float(drive_thrust(tables, written))
        self.delta_v: Final = basic * float(drive["delta_v"])
        self.attacks_at_launch: Final[bool] = drive["attacks_at_launch"]
        self.point_defence_only: Final[bool] = drive["point_defence_only"]

        self.boosted: Final[bool] = written["booster"]
        self.booster_thrust: Final = basic * float(tables["booster"]["thrust"])
        self.booster_delta_v: Final = basic * float(tables["booster"]["delta_v"])

        warhead = tables["warheads"][written["warhead"]]
        charge = warhead[written["class"]]
        growth = warhead.get("damage_per_tl", 0) * (tl - warhead.get("min_tl", tl))
        self.warhead: Final[str] = written["warhead"]
        self.warhead_number: Final = sorted(tables["warheads"]).index(self.warhead)
        self.effect: Final = _EFFECTS[warhead["effect"]]
        self.damage: Final[int] = charge["damage"] + growth
        self.attack_size: Final[int] = charge["size"]
        self.piercing: Final[bool] = warhead["piercing"]
        self.good_damage: Final[int] = warhead.get("good", 0)
        self.excellent_damage: Final[int] = warhead.get("excellent", 0)
        self.damped_attacking: Final[bool] = warhead["dampers"] == "always"
        self.damped_in_flight: Final[bool] = warhead["dampers"] != "never"

        # Y14: taken from point defence's rolls against it. Format 1's tables have no such figure.
        self.jamming: Final[int] = tables["ecm"].get("jamming", 0) if self.effect == ECM else 0

        beam: Json = tables["pumped_lasers"][str(tl)] if self.effect == LASER else {}
        self.attack_bonus: Final[int] = warhead["attack"] + beam.get("attack", 0)
        # Both are 0 for a warhead that must reach its target.
        self.increment: Final = float(beam.get("increment", 0))
        self.short_range: Final = float(beam.get("short_range", 0))

        # Y16: the worst that its enemy must fear of it, knowing only its warhead and its size.
        like_heavy = "heavy" in warhead and tables["classes"]["heavy"]["size"] == self.size
        feared = warhead["heavy"] if like_heavy else charge
        top = max([int(each) for each in tables["missiles"]])
        most_growth = warhead.get("damage_per_tl", 0) * (top - warhead.get("min_tl", top))
        best_hit = max(self.good_damage, self.excellent_damage)
        self.feared_damage: Final[int] = feared["damage"] + most_growth + best_hit
        self.feared_size: Final[int] = feared["size"]
        ranges = [float(row["short_range"]) for row in tables["pumped_lasers"].values()]
        self.feared_range: Final = max(ranges) if self.effect == LASER else 0.0
