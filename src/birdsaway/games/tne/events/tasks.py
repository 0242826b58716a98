"""T1: a task as a fact, and its working in words, so that a player can check it by hand."""

from typing import Literal, Required, TypedDict

from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import CATASTROPHE, FAILURE, IMPOSSIBLE, OUT_OF_RANGE, SUCCESS
from birdsaway.games.tne.schema.values import DIFFICULTIES

Outcome = Literal["success", "failure", "catastrophe"]
Reason = Literal[
    "missile", "active", "evasion", "size", "twin", "tries", "signature", "quiet", "fire control"
]

_OUTCOMES: dict[int, Outcome] = {SUCCESS: "success", FAILURE: "failure", CATASTROPHE: "catastrophe"}
_REASONS = {
    "missile": "a missile",
    "active": "its active sensor",
    "evasion": "evasion",
    "size": "size",
    "twin": "a twin in the cone",
    "tries": "earlier tries",
    "signature": "its signature",
    "quiet": "lying quiet",
    "fire control": "fire control",
}


class Task(TypedDict, total=False):
    difficulty: Required[str]
    outcome: Required[Outcome]
    # The difficulty at that range, and each reason that made it so many levels harder.
    base: str
    range: int
    steps: list[list[str | int]]
    # Past Impossible there is no roll, and these are missing.
    asset: int
    scale: float
    target: int
    die: int
    roll: int


def difficulty(level: int) -> str:
    if level > OUT_OF_RANGE // 2:
        return "out of range"
    return "past impossible" if level > IMPOSSIBLE else DIFFICULTIES[max(0, level)]


def task(
    rules: Rules,
    asset: int,
    level: int,
    roll: int,
    steps: dict[Reason, int] | None = None,
    distance: int | None = None,
) -> Task:
    """Return a task's facts for the log. `steps` are the modifiers that `level` includes."""
    outcome = _OUTCOMES[rules.tasks.outcome(asset, level, roll)]
    shown: Task = {"difficulty": difficulty(level), "outcome": outcome}
    if steps is not None:
        shown["base"] = difficulty(level - sum(steps.values()))
        shown["steps"] = [[reason, levels] for reason, levels in steps.items() if levels]
    if distance is not None:
        shown["range"] = distance
    if level <= IMPOSSIBLE:
        scale = rules.tables["difficulties"][DIFFICULTIES[max(0, level)]]
        target, die = rules.tasks.target(asset, level), rules.tasks.die
        shown |= {"asset": asset, "scale": scale, "target": target, "die": die, "roll": roll}
    return shown


def succeeded(task: Task) -> bool:
    return task["outcome"] == "success"


def capitalised(name: str) -> str:
    return {"past impossible": "past Impossible", "out of range": name}.get(name, name.capitalize())


def working(task: Task) -> str:
    """Describe a task's working.

    For example: `Difficult (Average at range 0, 1 harder for a missile), asset 9 × 1 = 9, d20
    (14)`.
    """
    name = capitalised(task["difficulty"])
    where = f" at range {task['range']}" if "range" in task else ""
    steps = [_step(str(reason), int(levels)) for reason, levels in task.get("steps", ())]
    if steps and task["difficulty"] != "out of range":
        name += f" ({capitalised(task['base'])}{where}, {', '.join(steps)})"
    else:
        name += where
    if "roll" not in task:
        return f"{name}, so there is no roll"
    exact = task["asset"] * task["scale"] == task["target"]
    product = f"{task['asset']} × {task['scale']:g} {'=' if exact else 'rounds down to'}"
    return f"{name}, asset {product} {task['target']}, d{task['die']} ({_roll(task)})"


def _step(reason: str, levels: int) -> str:
    return f"{abs(levels)} {'harder' if levels > 0 else 'easier'} for {_REASONS[reason]}"


def _roll(task: Task) -> str:
    roll, target = task["roll"], task["target"]
    if roll == 1 and target < 1:
        return "1, which always succeeds"
    return f"{roll}, which always fails" if target >= roll == task["die"] else str(roll)


def secret_working(task: Task | None) -> str:
    """Return a task's working after a colon, or "" if the reader may not know it."""
    return f": {working(task)}" if task else ""
