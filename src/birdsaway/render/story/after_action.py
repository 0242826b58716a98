"""The after-action sheet in words, for the screen, the terminal and paper alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from birdsaway.analysis.after_action import Attacker, ShipAccount, SideAccount
from birdsaway.core.words import broken_words
from birdsaway.render.story.summary import Listing

_SHIP_COLUMNS = (
    "Ship",
    "What became of it",
    "Damage",
    "Broken",
    "Fuel burnt",
    "Fuel lost to hits",
    "Fuel left",
    "Sand spent",
)
_MISSILE_COLUMNS = ("Ship", "Missile", "Spent", "Lost to hits", "Left", "Price")


@dataclass(frozen=True)
class SideSheet:
    """One side's after-action sheet. `totals` is one sentence, and empty tables are left out."""

    side: str
    totals: str
    tables: list[Listing]


def side_sheet(account: SideAccount) -> SideSheet:
    ships = account["ships"]
    tables = (
        _listing("Ships", _SHIP_COLUMNS, map(_ship, ships)),
        _listing("Ships that it disabled", ("Turn", "Ship", "By"), _disablings(account)),
        _listing("Missiles spent", _MISSILE_COLUMNS, _spent(ships)),
        _listing("Hits taken", ("Turn", "Ship", "From", "What it did"), _hits(ships)),
    )
    return SideSheet(account["side"], _totals(account), [each for each in tables if each.rows])


def _listing(title: str, columns: tuple[str, ...], rows: Iterator[tuple[str, ...]]) -> Listing:
    """Return a table, leaving out each column that has nothing in it."""
    listed = list(rows)
    used = [index for index in range(len(columns)) if any(row[index] for row in listed)]
    heads, *kept = (tuple(row[index] for index in used) for row in (columns, *listed))
    return Listing(title, heads, kept)


def _ship(ship: ShipAccount) -> tuple[str, ...]:
    damage = f"{ship['damage']:,} of {ship['hull']:,}" if ship["hull"] else "not kept"
    prize = f"Taken from {ship['taken_from']}. " if ship["taken_from"] else ""
    fuel = map(_fuel, (ship["fuel_burnt"], ship["fuel_lost"] or None, ship["fuel_left"]))
    spent = ship["canisters_spent"]
    sand = f"{spent:,} canister{'s' * (spent != 1)}" if spent else ""
    return ship["name"], prize + _fate(ship), damage, broken_words(ship["broken"]), *fuel, sand


def _fate(ship: ShipAccount) -> str:
    turn, hit = ship["fate_turn"], ship["disabled_by"]
    when, yielded = _when(turn), ship["surrendered_in"]
    gave_up = "" if yielded is None else f"Surrendered {_when(yielded)}. "
    struck = f"Disabled in turn {hit['turn']} by {_attacker(hit)}. " if hit else ""
    words = {
        "in action": "Back in action." if hit else "In action.",
        "disabled": "" if hit and hit["turn"] == turn else f"Disabled {when}.",
        "surrendered": "",
        "captured": f"Taken by {ship['taken_by']} {when}.",
        "left": f"Left the battle {when}.",
        "removed": f"Taken off the table by the referee {when}.",
        "due": "Had not arrived.",
    }
    struck_first = hit and yielded is not None and hit["turn"] < yielded
    return ((struck + gave_up if struck_first else gave_up + struck) + words[ship["fate"]]).strip()


def _when(turn: int) -> str:
    return f"in turn {turn}" if turn else "before turn 1"


def _attacker(attacker: Attacker) -> str:
    """Name a missile with the ship that launched it. A gun's name already has its ship's."""
    by, ship = attacker["by"], attacker["ship"]
    return f"{by} from {ship}" if ship and not by.startswith(f"{ship}'s ") else by


def _disablings(account: SideAccount) -> Iterator[tuple[str, ...]]:
    for each in account["disablings"]:
        yield str(each["turn"]), each["target"], _attacker(each)


def _spent(ships: list[ShipAccount]) -> Iterator[tuple[str, ...]]:
    for ship in ships:
        for each in ship["missiles"] or ():
            lost = f"{each['lost']:,}" if each["lost"] else ""
            counts = f"{each['count']:,}", lost, f"{each['left']:,}"
            yield ship["name"], each["design"], *counts, _money(each["price"])


def _hits(ships: list[ShipAccount]) -> Iterator[tuple[str, ...]]:
    hits = [(ship["name"], hit) for ship in ships for hit in ship["hits"]]
    for name, hit in sorted(hits, key=lambda each: each[1]["turn"]):
        late = " This came after the disabling hit." if hit["past_disabling"] else ""
        yield str(hit["turn"]), name, _attacker(hit), hit["text"] + late


def _totals(account: SideAccount) -> str:
    ships = account["ships"]
    struck = sum(len(ship["hits"]) for ship in ships)
    times = {0: "took no hits", 1: "took 1 hit"}.get(struck, f"took {struck:,} hits")
    if any(ship["missiles"] is None for ship in ships):
        return f"{account['side']} {times}."
    spent = [each for ship in ships for each in ship["missiles"] or ()]
    count = sum(each["count"] for each in spent)
    missiles = {0: "no missiles", 1: "1 missile"}.get(count, f"{count:,} missiles")
    if account["price"] is not None:
        least = "at least " if any(each["price"] is None for each in spent) else ""
        missiles += f" worth {least}{_money(account['price'])}"
    burnt = _fuel(round(sum(ship["fuel_burnt"] or 0 for ship in ships), 2))
    return f"{account['side']} spent {missiles}, burnt {burnt}, and {times}."


def _fuel(amount: float | None) -> str:
    return "" if amount is None else f"{amount:,.10g} G-turn{'s' * (amount != 1)}"


def _money(price: float | None) -> str:
    return "" if price is None else f"MCr {price:,.10g}"
