"""What a ship from a book may have besides sensors and guns: sand, directors and a hit table."""

import re
from typing import Annotated, NotRequired, cast

from typing_extensions import TypedDict

from birdsaway.core.names import Names
from birdsaway.core.schema import After, FaultAt, Key, Notation, Range, Read, Size, checked_by
from birdsaway.games.tne.schema.values import Asset, Figure
from birdsaway.ruleset.keys import Canisters, recorded, text

MOST_FITTED = 100


class _Counted(TypedDict):
    count: NotRequired[
        Annotated[int, Range(1, MOST_FITTED), Key("How many", "How many alike", empty="one")]
    ]


def _one_by_one(entries: list[_Counted]) -> list[_Counted]:
    """Give each of several alike an entry of its own, since each is used and lost by itself."""
    single: list[_Counted] = []
    for entry in entries:
        count = entry.pop("count", 1)
        single += [entry.copy() for _ in range(count)]
    if len(single) > MOST_FITTED:
        raise ValueError(f"A ship may have at most {MOST_FITTED}, not {len(single):,}")
    return single


class _Sandcaster(TypedDict):
    canisters: Annotated[Canisters, Key("Canisters", "How many it has left", start=10)]
    armour: Annotated[
        int, Range(1, 1_000_000), Key("Armour", "What its sand adds to the ship's", start=300)
    ]
    asset: Annotated[Asset, Key("Asset", "The gunner's asset", start=10)]


class SandcasterSheet(_Sandcaster, _Counted):
    full_canisters: NotRequired[
        Annotated[
            Canisters,
            recorded("Canisters when full", "What the editor rearms it to", empty="what it has"),
        ]
    ]


class _Director(TypedDict):
    asset: Annotated[Asset, Key("Asset", "The operator's asset", start=12)]
    channels: Annotated[
        int, Range(1, 100), Key("Channels", "How many missiles it guides at once", start=2)
    ]
    range: Annotated[
        Figure, Range(0, 1000, above=True), Key("Range (hexes)", "How far it guides", start=20)
    ]


class DirectorSheet(_Director, _Counted):
    pass


Sandcasters = Annotated[list[SandcasterSheet], Size(MOST_FITTED), After(_one_by_one)]
Directors = Annotated[list[DirectorSheet], Size(MOST_FITTED), After(_one_by_one)]


_RUN = re.compile(r"([0-9]{1,3})(?: *[-\u2010-\u2015\u2212] *([0-9]{1,3}))?")
# A face that a table gives to no place.
HOLD = "hold"


def _runs(typed: str) -> list[range]:
    runs = []
    for part in filter(str.strip, typed.split(",")):
        found = _RUN.fullmatch(part.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
            raise ValueError('Write faces of the die as 4, "1-3" or "1-3, 7"')
        runs.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return runs


def _faces(typed: object, _: Names) -> str:
    parts = typed if isinstance(typed, list) else [typed]
    runs = _runs(text(", ".join(map(str, parts))))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


Faces = Annotated[str, Read(_faces), Notation('Faces of the die, as `"1-3, 7"`')]


def places_by_face(table: "HitTable") -> dict[int, str]:
    """Return the place that each face hits, such as "jump drive". No face may be given twice."""
    places: dict[int, str] = {}
    for key, faces in cast("dict[str, str]", table).items():
        for face in (face for run in _runs(faces) for face in run):
            if face in places:
                raise FaultAt(f"A roll of {face} already hits the {places[face]}", key)
            places[face] = key.replace("_", " ")
    return places


def _without_overlaps(table: "HitTable") -> "HitTable":
    places_by_face(table)
    return table


def beyond_the_die(table: "HitTable", die: int) -> FaultAt | None:
    """Return the fault in a table that names a face which the die lacks."""
    for face, place in places_by_face(table).items():
        if face > die:
            return FaultAt(f"A d{die} cannot roll {face}", place.replace(" ", "_"))
    return None


@checked_by(_without_overlaps)
class HitTable(TypedDict, total=False):
    """T33: the faces of the die that hit each place aboard."""

    drive: Annotated[Faces, Key("Drive", "It loses a G", hint="Faces of the die, such as 1-3.")]
    fuel: Annotated[Faces, Key("Fuel", "It loses fuel")]
    sensor: Annotated[Faces, Key("Sensor", "It loses a sensor")]
    weapon: Annotated[Faces, Key("Weapon", "It loses a laser, damper or sandcaster")]
    launcher: Annotated[Faces, Key("Launcher", "It loses a launcher")]
    director: Annotated[Faces, Key("Director", "It loses a director")]
    magazine: Annotated[Faces, Key("Magazine", "It loses a missile")]
    crew: Annotated[Faces, Key("Crew", "For the referee to settle")]
    jump_drive: Annotated[Faces, Key("Jump drive", "It cannot leave by an exit")]
    hold: Annotated[Faces, Key("Hold", "Nothing happens, as for any face left out")]
