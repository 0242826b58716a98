"""The tables' loose numbers, read once. The rule functions take these as their first argument."""

from typing import Final

from birdsaway.core.data import Json

BANDS: Final = ("superficial", "moderate", "critical")


class Rules:
    def __init__(self, tables: Json) -> None:
        self.good: Final[int] = tables["checks"]["good"]
        self.excellent: Final[int] = tables["checks"]["excellent"]

        self.base_target: Final[int] = tables["attack"]["target"]
        self.per_size: Final[int] = tables["attack"]["per_size"]
        self.size_floor: Final[int | None] = tables["attack"].get("size_floor")
        self.crowding: Final[list[int]] = tables["dodging"]["ships"]
        self.missile_dodge: Final[int] = tables["dodging"]["missile_dodge"]
        self.missile_attack: Final[int] = tables["dodging"]["missile_attack"]
        self.attack_loss: Final[int] = tables["range"]["attack_loss"]
        self.damage_loss: Final[int] = tables["range"]["damage_loss"]

        ecm = tables["ecm"]
        self.ecm_systems: Final[list[int]] = [0, ecm["standard"], ecm["good"], ecm["excellent"]]
        self.ecm_turns: Final[int] = ecm["turns"]

        self.per_level: Final[int] = tables["damage"]["per_level"]
        self.piercing_divisor: Final[int] = tables["damage"]["piercing_divisor"]
        sizes = tables["size_effects"]
        self.none_to: Final[int] = sizes["none_to"]
        self.minor_to: Final[int] = sizes["minor_to"]
        self.halved_from: Final[int] = sizes["halved_from"]
        self.halved_times: Final[int] = sizes["halved_times"]
        self.ignored_from: Final[int] = sizes["ignored_from"]
        self.ignored_times: Final[int] = sizes["ignored_times"]
        self.further: Final[int] = sizes["further"]

        self.hull_divisor: Final[int] = tables["hull"]["divisor"]
        self.hull_extra: Final[int] = tables["hull"]["extra"]
        bands = [tables["bands"][name] for name in BANDS]
        self.band_modifier: Final[list[int]] = [band["modifier"] for band in bands]
        self.band_thrust: Final[list[float]] = [float(band["thrust"]) for band in bands]
        self.band_minor: Final[list[int]] = [band["minor_levels"] for band in bands]

        self.booster_size: Final[int] = tables["booster"]["size"]
        self.booster_delay: Final[int] = tables["booster"]["delay"]
        self.horizon: Final[int] = tables["autopilot"]["horizon"]
        self.margin: Final = float(tables["autopilot"]["margin"])
