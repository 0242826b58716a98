"""Y3 to Y7: a missile's figures, from its design."""

from typing import Final

from birdsaway.games.yags.model.effects import effects
from birdsaway.games.yags.model.movement import whole
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.tables import Tables


def drive_thrust(tables: Tables, design: DesignSpec) -> int:
    """Y4: return the Y3 thrust as the drive changes it, rounded down."""
    basic = tables["missiles"][str(design["tl"])][design["class"]]
    return whole(float(basic * tables["drives"][design["drive"]]["thrust"]))


def launches_heavy(design: DesignSpec) -> bool:
    """Y5: say whether a design needs a heavy missile's launcher and room, as a boosted one does."""
    return design["class"] == "heavy" or design["booster"]


class Design:
    """A legal design. `sheet` is the design as a scenario has it."""

    def __init__(self, tables: Tables, name: str, sheet: DesignSpec) -> None:
        self.name: Final = name
        self.sheet: Final = sheet
        tl = sheet["tl"]
        level = tables["missiles"][str(tl)]
        body = tables["classes"][sheet["class"]]
        drive = tables["drives"][sheet["drive"]]
        basic = float(level[sheet["class"]])

        self.skill: Final = level["skill"]
        self.agility: Final = body["agility"] + drive["agility"]
        self.soak: Final = body["soak"]
        self.size: Final = body["size"]
        self.aims_as: Final = body["aims_as"]
        self.launches_heavy: Final = launches_heavy(sheet)

        self.thrust: Final = float(drive_thrust(tables, sheet))
        # Y9: the delta-v that it needs in hand to use all the Agility that its thrust allows.
        self.reserve: Final = min(float(self.agility), self.thrust)
        self.delta_v: Final = basic * float(drive["delta_v"])
        self.attacks_at_launch: Final = drive["attacks_at_launch"]
        self.point_defence_only: Final = drive["point_defence_only"]

        self.boosted: Final = sheet["booster"]
        self.booster_thrust: Final = basic * float(tables["booster"]["thrust"])
        self.booster_delta_v: Final = basic * float(tables["booster"]["delta_v"])

        warhead = tables["warheads"][sheet["warhead"]]
        charge = warhead[sheet["class"]]
        growth = warhead.get("damage_per_tl", 0) * (tl - warhead.get("min_tl", tl))
        self.warhead: Final = sheet["warhead"]
        self.warhead_number: Final = sorted(tables["warheads"]).index(self.warhead)
        self.effect: Final = effects()[warhead["effect"]](tables, tl)
        # Compiled code reads this faster than it does the class's own.
        self.damages: Final = self.effect.damages
        self.damage: Final = charge["damage"] + growth
        self.attack_size: Final = charge["size"]
        self.piercing: Final = warhead["piercing"]
        self.good_damage: Final = warhead.get("good", 0)
        self.excellent_damage: Final = warhead.get("excellent", 0)
        self.damped_attacking: Final = warhead["dampers"] == "always"
        self.damped_in_flight: Final = warhead["dampers"] != "never"
        self.attack_bonus: Final = warhead["attack"] + self.effect.attack_bonus

        # Y16: the worst that its enemy must fear of it, knowing only its warhead and its size.
        like_heavy = "heavy" in warhead and tables["classes"]["heavy"]["size"] == self.size
        feared = warhead["heavy"] if like_heavy else charge
        top = max([int(each) for each in tables["missiles"]])
        most_growth = warhead.get("damage_per_tl", 0) * (top - warhead.get("min_tl", top))
        best_hit = max(self.good_damage, self.excellent_damage)
        self.feared_damage: Final = feared["damage"] + most_growth + best_hit
        self.feared_size: Final = feared["size"]
