"""A forecast and a suggested salvo in words, for the order form."""

from typing_extensions import TypedDict

from birdsaway.analysis.estimates import (
    AdvisedOrders,
    Approach,
    Doubt,
    Forecast,
    Incoming,
    Loss,
    Plans,
    ShipEstimate,
)
from birdsaway.core.board import Grid
from birdsaway.core.data import XY, Json
from birdsaway.ruleset.lookahead.sample import Knowledge

_MOST_LOSSES = 6
# A salvo that adds less than this to the chance is not worth the missiles.
_LEAST_GAIN = 0.01
_FATE_WORDS = {
    "in flight": "still flying at the end",
    "hit": "hit {ship}",
    "missed": "missed {ship}",
    "shot down": "shot down by {ship}",
    "damped": "damped by {ship}",
    "lost": "lost for good",
    "dud": "never armed",
    "exploded": "exploded in flight",
    "refused": "refused to engage",
    "tracking a bogey": "tracking {ship}, of which too little is known to say more",
    "spent": "out of delta-v",
}


class LikelyRisk(TypedDict):
    """A ship's or a bogey's likely chance to be disabled, and in `doubt` any guess it hangs on."""

    name: str
    side: str
    friend: bool
    chance: str
    doubt: str
    words: str


class IncomingWords(Incoming):
    words: str


class ShipRisk(TypedDict):
    """A ship's chance to be disabled if all ships coast, and if targets do their best to escape."""

    name: str
    side: str
    friend: bool
    coasting: str
    evading: str
    words: str


class ContactWords(TypedDict):
    name: str
    xy: XY
    vxy: XY
    words: str


class ForecastPreview(TypedDict):
    """A forecast in words. Unless it is `final`, asking again without `rough` refines it."""

    incoming: list[IncomingWords]
    likely: list[LikelyRisk]
    # These two count only the side's own fire.
    ships: list[ShipRisk]
    losses: list[str]
    contacts: list[ContactWords]
    # A sentence for each order that is not legal, and that no figure therefore counts.
    left_out: list[str]
    summary: str
    final: bool


class Suggestion(TypedDict):
    """Take the keys in `replaces` out of the ship's order, and then add `changes`.

    Those hold the ship's other salvos too. `later` are its orders to add in the turns after.
    """

    reached: bool
    words: str
    changes: Json
    replaces: list[str]
    later: list[Json]


def forecast_preview(
    found: Forecast, known: Knowledge, grid: Grid, left_out: dict[str, str], final: bool
) -> ForecastPreview:
    """Put a forecast in words. `left_out` gives the fault of each ship's illegal order."""
    seen = {piece["name"]: piece for piece in (*known.view["missiles"], *known.view["bogeys"])}
    warn = _incoming_in_brief if len(found["incoming"]) > 1 else incoming_words
    wrecks = {ship["name"] for ship in known.view["ships"] if ship["disabled"]}
    return {
        "incoming": [{**line, "words": warn(line, found, final)} for line in found["incoming"]],
        "likely": [_likely(found, known, n) for n in found["likely_at_risk"] if n not in wrecks],
        "ships": [_risk(found, known, name) for name in found["at_risk"]],
        "losses": [loss_words(loss) for loss in found["fates"][:_MOST_LOSSES]],
        "contacts": [
            {
                "name": each["name"],
                "xy": seen[each["name"]]["xy"],
                "vxy": seen[each["name"]]["vxy"],
                "words": approach_words(each, grid, found["turn"]),
            }
            for each in found["contacts"]
        ],
        "left_out": [f"{ship}'s order is not counted. {why}" for ship, why in left_out.items()],
        "summary": summary(found),
        "final": final,
    }


def suggestion(plans: Plans, replaces: list[str]) -> Suggestion:
    """Return the best plan as changes to an order. There are no changes if no salvo helps."""
    best = plans["plans"][0]
    if not plans["reached"] and best["disabled"] - plans["without"]["disabled"] < _LEAST_GAIN:
        words = (
            f"No salvo found makes {plans['target']} any likelier to be disabled, so none is added"
        )
        if (more := best["mean_damage"] - plans["without"]["mean_damage"]) >= 1:
            words += (
                f". The best, for {more:,.0f} {plans['damage_unit']} of damage, is {best['words']}"
            )
        return {"reached": False, "words": words, "changes": {}, "replaces": [], "later": []}
    words = f"{best['words']}: {whole_percent(best['disabled'])} to disable {plans['target']}"
    if not plans["reached"]:
        words = f"No salvo found comes to {plans['chance']:.0%}. The best is {words}"
    if plans["rough"]:
        words += " (a rough figure, as the battle is so large)"
    return {
        "reached": plans["reached"],
        "words": words,
        "changes": {key: value for key, value in best["order"].items() if key in replaces},
        "replaces": replaces,
        "later": best["later"],
    }


def _likely(found: Forecast, known: Knowledge, name: str) -> LikelyRisk:
    ship = found["likely"][name]
    damage = f"mean damage {damage_words(ship)} {found['damage_unit']}"
    return {
        "name": name,
        "side": ship["side"],
        "friend": known.alliances.allied(known.side, ship["side"]),
        "chance": whole_percent(ship["disabled"]) if ship["hull"] else "–",
        "doubt": doubt_words(found["doubts"][name]) if name in found["doubts"] else "",
        "words": damage if ship["hull"] else "keeps no damage",
    }


def change_words(advice: AdvisedOrders) -> list[str]:
    """Return a sentence for each ship that may be disabled, before or after the advice."""
    return [
        f"{name}'s chance to be disabled: {whole_percent(chance['before'])} before, "
        f"{whole_percent(chance['after'])} after."
        for name, chance in advice["chances"].items()
        if chance["before"] or chance["after"]
    ]


def doubt_words(doubt: Doubt) -> str:
    low, high = whole_percent(doubt["low"]), whole_percent(doubt["high"])
    return f"from {low} if {doubt['low_if']} to {high} if {doubt['high_if']}"


def incoming_words(line: Incoming, found: Forecast, final: bool = True) -> str:
    count, aimed, ship = line["contacts"], line["aimed"], found["likely"][line["ship"]]
    contacts = f"{count:,} contact{'s' * (count > 1)}"
    words = f"{contacts} can strike {line['ship']} from turn {line['earliest']}"
    if aimed < count:
        words += f"; {aimed or 'none'} seem{'s' * (aimed < 2)} aimed at it"
    if line["expected"] and line["expected"] > line["earliest"]:
        words += (
            f", most likely in turn {line['expected']}"
            if aimed == count
            else f", for turn {line['expected']}"
        )
    about = "" if final else "about "
    survives = f" Its chance to survive is {about}{whole_percent(1 - ship['disabled'])}."
    return f"{words}.{survives if ship['hull'] else ''}"


def _incoming_in_brief(line: Incoming, found: Forecast, final: bool) -> str:
    """Word a warning to fit one line of the panel, where several must stay in sight."""
    count, ship = line["contacts"], found["likely"][line["ship"]]
    words = f"{line['ship']}: {count:,} contact{'s' * (count > 1)} from turn {line['earliest']}"
    survives = f"; {'' if final else 'about '}{whole_percent(1 - ship['disabled'])} to survive"
    return f"{words}{survives if ship['hull'] else ''}."


def _risk(found: Forecast, known: Knowledge, name: str) -> ShipRisk:
    ship = found["ships"][name]
    words = f"mean damage {damage_words(ship)} {found['damage_unit']}"
    if name in found["escapes"]:
        words += f"; escapes best by {found['escapes'][name]}"
    keeps = bool(ship["hull"])
    return {
        "name": name,
        "side": ship["side"],
        "friend": known.alliances.allied(known.side, ship["side"]),
        "coasting": whole_percent(ship["disabled"]) if keeps else "–",
        "evading": whole_percent(found["evading"][name]["disabled"]) if keeps else "–",
        "words": words if keeps else "keeps no damage",
    }


def whole_percent(chance: float) -> str:
    """Return a chance as a whole percentage, since a forecast is good only to a point or two."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def damage_words(ship: ShipEstimate) -> str:
    places = 0 if ship["mean_damage"] >= 10 else 1
    return f"{ship['mean_damage']:,.{places}f} of {ship['hull']:,}"


def loss_words(loss: Loss) -> str:
    count = "<0.1" if loss["missiles"] < 0.05 else f"{loss['missiles']:,.1f}"
    return f"{count} {_FATE_WORDS.get(loss['fate'], loss['fate']).format(ship=loss['ship'])}"


def approach_words(approach: Approach, grid: Grid, turn: int) -> str:
    """Describe how near a contact comes. `turn` is the coming turn."""
    distance, ship = round(approach["distance"], 1), approach["ship"]
    span = f'{distance:g}"' if grid == "inch" else f"{distance:g} hex{'es' * (distance != 1)}"
    if approach["turn"] < turn:
        return f"is {span} from {ship}, and coming no nearer"
    where = f"passes {span} from" if distance else "reaches"
    return f"{where} {ship} in turn {approach['turn']}"


def summary(found: Forecast) -> str:
    count = found["likely_trials"]
    sure = f"±{max(100 * found['precision'], 0.1):.2g} points"
    flown = f"{count:,} battle{'s' * (count > 1)} flown until the missiles end, {sure}"
    return f"{flown}. Missiles that the enemy has yet to launch are not counted"
