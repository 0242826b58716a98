"""What a ship from a book may have besides its sensors and guns."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core.schema import After, Key, Range, Size
from birdsaway.games.tne.schema.values import Asset, Figure
from birdsaway.ruleset.keys import Canisters, recorded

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
