"""The after-action sheet in words, for the screen, the terminal and paper alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from birdsaway.analysis.after_action import ShipAccount, SideAccount
from birdsaway.core.sheets import broken_words
from birdsaway.render.story.summary import Listing, damage_words


@dataclass(frozen=True)
class SideSheet:
    """`totals` is one sentence. A table that would be empty is left out."""

    side: str
    totals: str
    tables: list[Listing]


def side_sheet(account: SideAccount) -> SideSheet:
    ships = account["ships"]
    tables = (
        _listing(
            "Ships", ("Ship", "Damage", "Broken", "Fuel burnt", "Fuel left"), map(_ship, ships)
        ),
        _listing("Missiles spent", ("Ship", "Missile", "Spent", "Left", "Price"), _spent(ships)),
        _listing("Hits taken", ("Turn", "Ship", "From", "What it did"), _hits(ships)),
    )
    return SideSheet(account["side"], _totals(account), [each for each in tables if each.rows])


def _listing(title: str, columns: tuple[str, ...], rows: Iterator[tuple[str, ...]]) -> Listing:
    """Less each column that has nothing in it."""
    listed = list(rows)
    used = [index for index in range(len(columns)) if any(row[index] for row in listed)]
    heads, *kept = (tuple(row[index] for index in used) for row in (columns, *listed))
    return Listing(title, heads, kept)


def _ship(ship: ShipAccount) -> tuple[str, ...]:
    damage = damage_words(ship) + ("" if ship["on_table"] else "; left the table")
    fuel = _fuel(ship["fuel_burnt"]), _fuel(ship["fuel_left"])
    return ship["name"], damage, broken_words(ship["broken"]), *fuel


def _spent(ships: list[ShipAccount]) -> Iterator[tuple[str, ...]]:
    for ship in ships:
        for each in ship["missiles"] or ():
            counts = f"{each['count']:,}", f"{each['left']:,}"
            yield ship["name"], each["design"], *counts, _money(each["price"])


def _hits(ships: list[ShipAccount]) -> Iterator[tuple[str, ...]]:
    hits = [(ship["name"], hit) for ship in ships for hit in ship["hits"]]
    for name, hit in sorted(hits, key=lambda each: each[1]["turn"]):
        late = " This came after the disabling hit." if hit["past_disabling"] else ""
        yield str(hit["turn"]), name, hit["by"], hit["text"] + late


def _totals(account: SideAccount) -> str:
    ships = account["ships"]
    struck = sum(len(ship["hits"]) for ship in ships)
    times = {0: "was not hit", 1: "was hit once"}.get(struck, f"was hit {struck:,} times")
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
