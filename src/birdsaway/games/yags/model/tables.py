"""The tables' loose numbers, read once. The rule functions take these as their first argument."""

from typing import Final, Literal

from birdsaway.games.yags.schema.tables import Tables

BANDS: Final[tuple[Literal["superficial", "moderate", "critical"], ...]] = (
    "superficial",
    "moderate",
    "critical",
)


class Rules:
    def __init__(self, tables: Tables) -> None:
        self.good: Final = tables["checks"]["good"]
        self.excellent: Final = tables["checks"]["excellent"]

        self.base_target: Final = tables["attack"]["target"]
        self.per_size: Final = tables["attack"]["per_size"]
        self.size_floor: Final = tables["attack"].get("size_floor")
        self.crowding: Final = tables["dodging"]["ships"]
        self.missile_dodge: Final = tables["dodging"]["missile_dodge"]
        self.missile_attack: Final = tables["dodging"]["missile_attack"]
        self.attack_loss: Final = tables["range"]["attack_loss"]

        self.per_level: Final = tables["damage"]["per_level"]
        self.piercing_divisor: Final = tables["damage"]["piercing_divisor"]
        sizes = tables["size_effects"]
        self.none_to: Final = sizes["none_to"]
        self.minor_to: Final = sizes["minor_to"]
        self.halved_from: Final = sizes["halved_from"]
        self.halved_times: Final = sizes["halved_times"]
        self.ignored_from: Final = sizes["ignored_from"]
        self.ignored_times: Final = sizes["ignored_times"]
        self.further: Final = sizes["further"]

        self.hull_divisor: Final = tables["hull"]["divisor"]
        self.hull_extra: Final = tables["hull"]["extra"]
        bands = [tables["bands"][name] for name in BANDS]
        self.band_modifier: Final = [band["modifier"] for band in bands]
        self.band_thrust: Final = [float(band["thrust"]) for band in bands]
        self.band_minor: Final = [band["minor_levels"] for band in bands]

        self.systems_per_band: Final = tables["systems"]["per_band"]

        self.booster_size: Final = tables["booster"]["size"]
        self.booster_delay: Final = tables["booster"]["delay"]
        self.horizon: Final = tables["autopilot"]["horizon"]
        self.margin: Final = float(tables["autopilot"]["margin"])
