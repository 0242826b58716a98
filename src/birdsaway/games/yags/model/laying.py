"""Y15: sharing a ship's guns among the lines of its fire order."""

from birdsaway.games.yags.model.orders import Fire


def lay(guns: list[tuple[str, str]], lines: list[Fire], ties: list[int]) -> list[list[int]]:
    """Each line's guns, as places in `guns`: weapons and mounts, the strongest first.

    Lines with a count are served first, then the more particular, then in the order of `ties`.
    Each takes the guns that the fewest lines call for. So `ties` never changes how many are laid.
    """
    if len(lines) == 1:
        return [_taken(guns, lines[0], list(range(len(guns))))]
    wanted = [
        (len([line for line in lines if line.calls_for(gun[0], gun[1])]), n)
        for n, gun in enumerate(guns)
    ]
    free = [n for _, n in sorted(wanted)]
    laid: list[list[int]] = [[] for _ in lines]
    for _, _, n in sorted([(_claim(lines[n]), place, n) for place, n in enumerate(ties)]):
        laid[n] = _taken(guns, lines[n], free)
        free = [gun for gun in free if gun not in laid[n]]
    return laid


def _claim(line: Fire) -> tuple[bool, bool, bool, str, str]:
    return not line.count, not line.mount, not line.weapon, line.mount, line.weapon


def _taken(guns: list[tuple[str, str]], line: Fire, free: list[int]) -> list[int]:
    suited = [n for n in free if line.calls_for(guns[n][0], guns[n][1])]
    return suited[: line.count] if line.count else suited
