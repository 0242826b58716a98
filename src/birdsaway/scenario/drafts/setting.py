"""Changes to what a battle is fought among: its landmarks, and who sides with whom."""

from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.faults import pick, refuse
from birdsaway.scenario.drafts.changes import with_number
from birdsaway.scenario.drafts.draft import Draft


def add_landmark(draft: Draft) -> Draft:
    """Below the ships and their arrows, in a row with the other landmarks, ready to be dragged."""
    if len(draft.landmarks) >= limits.LANDMARKS:
        raise refuse(f"A scenario may have at most {limits.LANDMARKS} landmarks.")
    courses = map(draft.course, draft.ships)
    places = [xy for (x, y), (dx, dy) in courses for xy in ((x, y), (x + dx, y + dy))]
    across, down = zip(*places or [(0.0, 0.0)], strict=True)
    radius = max(round((max(across) - min(across)) / 12), 1)
    x = (min(across) + max(across)) / 2 + 3 * radius * len(draft.landmarks)
    at = draft.game.board.place((x, max(down) + 2 * radius))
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
