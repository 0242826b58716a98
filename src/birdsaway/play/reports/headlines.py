"""A turn in a few lines, from what one seat saw before and after it."""

from collections import Counter

from birdsaway.analysis.after_action import ship_affected
from birdsaway.core.seats import SPECTATOR
from birdsaway.core.victory import winners
from birdsaway.core.views import Position, TurnView
from birdsaway.core.words import broken_words
from birdsaway.play.reader import Reader
from birdsaway.play.storage.records import reading

# A side, if the news is of one, and what there is to say.
Line = tuple[str | None, str]

# The kinds of event by which every rule set tells of an edit.
_EDITS = ("edited", "added", "removed", "revealed", "revealed_to")
_MOST_EDITS = 5
_COMINGS_AND_GOINGS = ("arrived", "stayed", "captured", "left", "surrendered")
_SIGHTINGS = ("found", "found_by", "identified")


def headlines(
    battle: Reader, before: Position, after: TurnView, seat: str = SPECTATOR
) -> list[Line]:
    """Return the news of a turn. If it ended a play-out, the ships' news is of all those turns."""
    unit, end = battle.rules.damage_unit, battle.status(seat)["turns"]
    if after["turn"] >= end and len(turns := _played_out(battle, after["turn"])) > 1:
        [start] = battle.recent(seat, turns[0] - 1, 0)
        changes = *_damage(start, after, unit), *_systems_lost(start, after)
        ships = [(side, f"Turns {turns[0]}–{turns[-1]}: {words}") for side, words in changes]
        for turn in turns:
            view: TurnView = {**after, "events": battle.log(seat, turn)}
            told = *_told(view, _COMINGS_AND_GOINGS), *_other_hits(view)
            ships += [(side, f"Turn {turn}: {words}") for side, words in told]
    else:
        ships = [
            *_told(after, _COMINGS_AND_GOINGS),
            *_damage(before, after, unit),
            *_systems_lost(before, after),
            *_other_hits(after),
        ]
    return [
        *(_last_side(after) or _lead(battle, seat, before["turn"], after, end)),
        *ships,
        *_told(after, _SIGHTINGS),
        *_missiles(before, after),
        *_edits(after),
    ]


def _played_out(battle: Reader, last: int) -> range:
    """Return the turns that were played out in one go and end with `last`, if any were."""
    with reading(battle.path) as records:
        before = last
        while records.was_played_out(before):
            before -= 1
    return range(before + 1, last + 1)


def _lead(battle: Reader, seat: str, before: int, view: TurnView, end: int) -> list[Line]:
    """Return a line saying who is ahead if that has changed, as victory is judged only later."""
    after = view["turn"]
    now = battle.as_it_stood(after, seat)
    if after >= end or now == battle.as_it_stood(before, seat):
        return []
    won = winners(now)
    # "Will win" suits a side's name whether it is singular or plural.
    outcome = f"{' and '.join(won)} will win" if won else "it is a draw"
    if not won and len(view["sides"]) == 1:
        # It is no draw if a side that this seat has not met is winning.
        outcome = f"{view['sides'][0]} will not win"
    return [(now["winner"], f"As things stand, {outcome} when turn {end} ends")]


def _edits(view: TurnView) -> list[Line]:
    lines = [event["text"].removesuffix(".") for event in view["events"] if event["kind"] in _EDITS]
    if (earlier := len(lines) - _MOST_EDITS) > 1:
        lines = [f"The log has {earlier:,} earlier edits by the referee", *lines[earlier:]]
    return [(None, text) for text in lines]


def _told(view: TurnView, kinds: tuple[str, ...]) -> list[Line]:
    """Return the log's own sentences for these kinds of event, each with its ship's side."""
    sides = {ship["name"]: ship["side"] for ship in view["ships"]}
    return [
        (sides.get(ship_affected(event)), event["text"].removesuffix("."))
        for event in view["events"]
        if event["kind"] in kinds
    ]


def _last_side(view: Position) -> list[Line]:
    sides = {ship["side"] for ship in view["ships"]}
    fighting = {
        ship["side"] for ship in view["ships"] if not (ship["disabled"] or "surrendered" in ship)
    }
    alone = len(fighting) == 1 and len(sides) > 1 and not view["bogeys"]
    return [
        (side, f"No side but {side} has a fighting ship in sight") for side in fighting if alone
    ]


def _damage(before: Position, after: Position, unit: str) -> list[Line]:
    had = {ship["name"]: ship["damage"] for ship in before["ships"]}
    lines: list[Line] = []
    for ship in sorted(after["ships"], key=lambda ship: not ship["disabled"]):
        name, damage = ship["name"], ship["damage"]
        if (taken := damage - had.get(name, 0)) > 0:
            # A ship that has only now been identified may have been hurt earlier.
            takes = "takes" if name in had else "has taken"
            state = "disabled" if ship["disabled"] else f"now at {damage:,} of {ship['hull']:,}"
            lines.append((ship["side"], f"{name} {takes} {taken:,} {unit}: {state}"))
    return lines


def _systems_lost(before: Position, after: Position) -> list[Line]:
    had = {ship["name"]: Counter(ship["sheet"].get("broken", ())) for ship in before["ships"]}
    lines: list[Line] = []
    for ship in after["ships"]:
        now = Counter(ship["sheet"].get("broken", ()))
        if (lost := now - had.get(ship["name"], now)) and not ship["disabled"]:
            lines.append(
                (ship["side"], f"Broken on {ship['name']}: {broken_words(lost.elements())}")
            )
    return lines


def _other_hits(view: TurnView) -> list[Line]:
    """List the hits that no damage total tells of: on a ship with no hull, and by ECM."""
    ships = {ship["name"]: ship for ship in view["ships"]}
    return [
        (ship["side"], hit["text"].removesuffix("."))
        for hit in view["events"]
        if (ship := ships.get(ship_affected(hit)))
        and (hit["kind"] == "shut down" or (hit["kind"] == "damage" and not ship["hull"]))
    ]


def _counted(tally: Counter[str]) -> str:
    return ", ".join(f"{count:,} {word}" for word, count in tally.items())


def _missiles(before: Position, after: Position) -> list[Line]:
    known = {missile["name"] for missile in before["missiles"]}
    tallies: dict[str, Counter[str]] = {}
    for missile in after["missiles"]:
        flying = "in flight" if missile["name"] in known else "new"
        tallies.setdefault(missile["side"], Counter())[missile["fate"] or flying] += 1
    return [
        (side or None, f"Missiles of {side or 'an unknown side'}: {_counted(tally)}")
        for side, tally in tallies.items()
    ]
