"""Changes to what a battle is fought among: its landmarks, and who sides with whom."""

from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.faults import pick, refuse
from birdsaway.scenario.drafts.changes import with_number
from birdsaway.scenario.drafts.draft import Draft


def add_landmark(draft: Draft) -> Draft:
    """Among the ships, and clear of the other landmarks, ready to be dragged."""
    if len(draft.landmarks) >= limits.LANDMARKS:
        raise refuse(f"A scenario may have at most {limits.LANDMARKS} landmarks.")
    places = [draft.course(ship)[0] for ship in draft.ships] or [(0.0, 0.0)]
    across, down = zip(*places, strict=True)
    radius = max(round((max(across) - min(across)) / 12), 1)
    below = 3 * radius * (len(draft.landmarks) + 1)
    at = draft.game.board.place((sum(across) / len(places), sum(down) / len(places) + below))
    name = with_number("Planet", draft.names["landmark"])
    return draft.having(landmarks=[*draft.landmarks, {"name": name, "at": at, "radius": radius}])


def move_landmark(draft: Draft, typed: str, to: XY) -> Draft:
    name = pick("landmark", typed, draft.names["landmark"], "name")
    at = draft.game.board.place((round(to[0], 1), round(to[1], 1)))
    moved = [each | {"at": at} if each["name"] == name else each for each in draft.landmarks]
    return draft.having(landmarks=moved)


def align(draft: Draft, typed: str, typed_ally: str | None, neutral: bool) -> Draft:
    """A side joins its ally's alliance, or turns neutral, or else stands alone."""
    side = pick("side", typed, draft.sides, "side")
    groups = [[each for each in group if each != side] for group in draft.allies]
    neutrals = [each for each in draft.neutral if each != side]
    if typed_ally is not None:
        if neutral:
            raise refuse("A neutral side has no allies.", "neutral")
        ally = pick("side", typed_ally, [each for each in draft.sides if each != side], "ally")
        joined = next((group for group in groups if ally in group), [ally])
        groups = [*(group for group in groups if group is not joined), [*joined, side]]
        neutrals = [each for each in neutrals if each != ally]
    return draft.having(
        allies=[group for group in groups if len(group) > 1],
        neutral=[*neutrals, side] if neutral else neutrals,
    )
