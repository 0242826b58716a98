"""A side's view made whole in several ways, with each contact and bogey given one identity."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from birdsaway.core.pieces import CONTACT
from birdsaway.core.views import MissileView, Position
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.guesswork import (
    BogeyGuess,
    ContactGuess,
    Guesswork,
    MagazineGuess,
    design_name,
)
from birdsaway.ruleset.lookahead.sample import Knowledge, is_contact, number_of

GuessT = TypeVar("GuessT", ContactGuess, BogeyGuess, MagazineGuess)

# How many whole views are made: fewer among many ships, where each is slow to set out.
_COUNT, _FEW, _MANY_SHIPS = 16, 4, 40
# Armed views are taken at this stride through the hypotheses, which are in order.
_STRIDE = 3
# Each bogey's draws are moved on by this much, so that they are not all alike.
_SHIFT = 0.382
# A missile that is supposed to fly unseen is numbered from here, above any real contact.
_UNSEEN = 1_000_000
# In a trial, the side of every piece whose own is unknown. No real name begins with a space.
_STRANGERS = " strangers"


class ContactGroup(NamedTuple):
    """Contacts that cannot be told apart, and what they may be."""

    contacts: list[MissileView]
    guesses: list[ContactGuess]


class Hypothesis(NamedTuple):
    """A view with no contact or bogey left, and by ship, the guess that its fate rests on."""

    view: Position
    words: dict[str, str]


class Unknowns:
    """The contacts, bogeys and enemy magazines of one side's view.

    `check` is called before each salvo is guessed at, and may raise an error to stop the work.
    """

    def __init__(
        self, rules: RuleSet, known: Knowledge, check: Callable[[], None] = lambda: None
    ) -> None:
        self._rules, self._known, self._check = rules, known, check

    @cached_property
    def guesswork(self) -> Guesswork:
        return self._rules.guesswork(self._known)

    @cached_property
    def salvos(self) -> list[ContactGroup]:
        stacks: dict[str, list[MissileView]] = defaultdict(list)
        for missile in filter(is_contact, self._known.view["missiles"]):
            looks = {key: value for key, value in missile["sheet"].items() if key != "number"}
            stacks[repr((missile["side"], missile["xy"], missile["vxy"], looks))].append(missile)
        groups = []
        for stack in stacks.values():
            self._check()
            groups.append(ContactGroup(stack, self.guesswork.contact(stack[0])))
        return groups

    def hypotheses(self, most: int = 0) -> list[Hypothesis]:
        """Return whole views that are equally likely, and spread evenly over what may be true."""
        view = self._known.view
        if not (self.salvos or view["bogeys"]):
            return [Hypothesis(view, {})]
        count = _FEW if len(view["ships"]) > _MANY_SHIPS else most or _COUNT
        shares = [(n + 0.5) / count for n in range(count)]
        salvos: list[list[tuple[list[MissileView], ContactGuess]]] = [[] for _ in shares]
        for contacts, guesses in self.salvos:
            unseen = self.guesswork.unseen(contacts[0])
            for n, guess in enumerate(_drawn(sorted(guesses, key=_kind), shares)):
                luck = shares[n] * count * _SHIFT % 1
                salvos[n].append((_with_unseen(contacts, unseen, luck), guess))
        bogeys = [
            _drawn(self.guesswork.bogey(bogey), [(share + at * _SHIFT) % 1 for share in shares])
            for at, bogey in enumerate(view["bogeys"])
        ]
        return [_whole(view, salvos[n], [each[n] for each in bogeys]) for n in range(count)]

    def armed(self, count: int) -> list[Position]:
        """Return so many whole views in which the other sides' ships have missiles to launch.

        Any few in a row are spread over what may be true.
        """
        known, wholes = self._known, self.hypotheses(count)
        shares = [(n * _STRIDE % count + 0.5) / count for n in range(count)]
        loads = {
            ship["name"]: _drawn(guesses, shares)
            for ship in known.view["ships"]
            if ship["side"] != known.side and (guesses := self.guesswork.magazines(ship))
        }
        return [
            _loaded(wholes[int(share * len(wholes))].view, {s: loads[s][n] for s in loads})
            for n, share in enumerate(shares)
        ]


def _loaded(view: Position, loads: dict[str, MagazineGuess]) -> Position:
    """Return the view with those magazines, less the missiles that are flying from them."""
    designs = {design_name(d): d for load in loads.values() for d, _ in load.held}
    flying = Counter((m["side"], m["sheet"].get("design")) for m in view["missiles"])
    ships: list[Any] = []
    for ship in view["ships"]:
        sheet: Any = ship["sheet"].copy()
        if ship["name"] in loads:
            sheet["magazine"] = {}
            for design, count in loads[ship["name"]].held:
                sent = min(count, flying[ship["side"], design_name(design)])
                flying[ship["side"], design_name(design)] -= sent
                sheet["magazine"][design_name(design)] = count - sent
        ships.append({**ship, "sheet": sheet})
    return {**view, "ships": ships, "designs": {**view["designs"], **designs}}


def _with_unseen(contacts: list[MissileView], unseen: float, luck: float) -> list[MissileView]:
    """Return the contacts, with `unseen` copies of each on average. `luck` rounds their number."""
    more = contacts[: int(len(contacts) * unseen + luck)]
    copies: list[Any] = [{**m, "name": f"{CONTACT} {_UNSEEN + number_of(m)}"} for m in more]
    return contacts + copies


def _kind(guess: ContactGuess) -> tuple[str, str]:
    return guess.warhead, guess.sheet["design"] if guess.sheet else ""


def _drawn(guesses: Sequence[GuessT], shares: list[float]) -> list[GuessT]:
    """Return the guesses that lie those shares of the way through them all, by weight."""
    sums = list(accumulate(guess.weight for guess in guesses))
    return [guesses[bisect_left(sums, share * sums[-1])] for share in shares]


def _whole(
    view: Position,
    salvos: list[tuple[list[MissileView], ContactGuess]],
    bogeys: list[BogeyGuess],
) -> Hypothesis:
    designs = dict(view["designs"])
    missiles: list[Any] = [missile for missile in view["missiles"] if not is_contact(missile)]
    warheads: dict[str, set[str]] = defaultdict(set)
    for contacts, guess in salvos:
        if guess.design and guess.sheet:
            designs[guess.sheet["design"]] = guess.design
            for each in contacts:
                side, sheet = each["side"] or _STRANGERS, {**each["sheet"], **guess.sheet}
                missiles.append({**each, "side": side, "sheet": sheet})
            warheads[guess.target].add(guess.warhead)
    words = {ship: f"the warheads are {' and '.join(sorted(w))}" for ship, w in warheads.items()}
    words |= {guess.ship["name"]: f"it is like a {guess.kind}" for guess in bogeys}
    ships: list[Any] = list(view["ships"])
    for bogey in bogeys:
        ships.append({**bogey.ship, "sheet": {**bogey.ship["sheet"], "side": _STRANGERS}})
    whole: Position = {
        **view,
        "ships": ships,
        "bogeys": [],
        "missiles": missiles,
        "designs": designs,
    }
    return Hypothesis(whole, words)
