"""The after-action sheet of a saved battle."""

from birdsaway.analysis.after_action import AfterAction, SideAccount, accounts
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.reader import Reader


def after_action(battle: Reader, *, side: str | None = None) -> AfterAction:
    """The missiles spent and their price, the fuel burnt, and every hit taken so far.

    A `side` gets its own sheet, and spectators get only the hits. With no `side` it is the
    referee's, where each side's sheet holds only what that side knows.
    """
    seat = battle.seat(side)

    def seen_by(viewer: str) -> list[SideAccount]:
        seen = accounts(battle.rules, battle.scenario.tables, battle.steps(viewer))
        return [account for account in seen if viewer in (account["side"], SPECTATOR)]

    viewers = battle.sides if seat == REFEREE else [seat]
    return {
        "title": battle.scenario.title,
        "turn": battle.status(seat)["turn"],
        "seat": seat,
        "sides": [account for viewer in viewers for account in seen_by(viewer)],
    }
