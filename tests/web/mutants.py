"""Valid calls, spoilt at random."""

import re
from copy import deepcopy
from dataclasses import replace
from urllib.parse import quote

NUMBERS = [0, -1, 1, 2, 7, 99, 200, 2001, 5000, 10**6, 2**31, 2**63, 10**400, -(10**40)]
NUMBERS += [0.5, -0.0, 1e-320, 1e9, -1e10, 1e308, float("nan"), float("inf")]
TEXTS = ["", " ", "x", "0", "<b>", "'\"", "=1+1", "a\nb", "Жук", "²", "٣", "%", "{x}", "..", "a/b"]
TEXTS += ["\0", "\ud800", "x" * 5000, "9" * 5000, "referee", "spectator", "Contact 1", "0000"]
SHAPES = [None, True, False, [], [[]], [None], [1, 2], [1e9, -1e9], ["x"], [{}], {}, {"x": 1}]
SHAPES += [{"": {}}, {"\ud800": 1}, {"12": 10**6}, {"x": {"y": []}}]
JUNK = NUMBERS + TEXTS + SHAPES


def spots(node):
    """Every holder and key in some data."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from spots(node[key])


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def like(random, value, others):
    """A value of the same kind, which gets past the first checks."""
    if isinstance(value, str) and "\n" in value:
        word = random.choice([*re.finditer(r'"[^"\n]*"|[\w.]+', value)])
        return f"{value[: word.start()]}{random.choice(JUNK)!r:.99}{value[word.end() :]}"
    if isinstance(value, list):
        return value * random.choice((0, 2, 13))
    kind = [other for other in others if type(other) is type(value)]
    odd = {str: TEXTS, int: NUMBERS, float: NUMBERS}.get(type(value), SHAPES)
    return random.choice(random.choice((kind, odd)))


def spoil(random, data):
    places = list(spots(data))
    if not places:
        return
    # A draft is far larger than what is asked of it.
    asked = [(data, key) for key in data if key != "draft"]
    asked += spots([data[key] for _, key in asked])
    holder, key = random.choice(random.choice((places, asked or places)))
    others = [other[name] for other, name in places]
    match random.randrange(8):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            keys = [name for _, name in places if isinstance(name, str)]
            holder[random.choice([*TEXTS, *keys, key.upper()])] = deepcopy(holder[key])
        case 1 | 2 | 3:
            holder[key] = deepcopy(random.choice([*JUNK, nested(60)]))
        case _:
            holder[key] = deepcopy(like(random, holder[key], others))


def in_address(value):
    """An address holds only text, and only what UTF-8 can write."""
    return str(value).encode(errors="replace").decode()[:2000]


def mutant(random, call):
    body, query, parts = deepcopy((call.body, call.query, call.parts))
    for _ in range(random.choice((1, 1, 2, 3))):
        if parts and random.random() < 0.05:
            parts[random.choice([*parts])] = quote(in_address(random.choice(TEXTS)), safe="")
        elif not isinstance(body, dict) or random.random() < 0.05:
            query |= {"as": "spectator"} if random.random() < 0.2 else {}
            spoil(random, query)
        else:
            spoil(random, body)
    query = {
        in_address(key): [*map(in_address, value[:9] if isinstance(value, list) else [value])]
        for key, value in query.items()
    }
    return replace(call, body=body, query=query, parts=parts)
