"""Writes the manual's rule pages from each game's rules.md, with the standard tables."""

from collections.abc import Iterator
from pathlib import Path

from birdsaway.games import GAMES
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rulebook import STANDINGS, RuleTable

REFERENCE = Path(__file__).parent.parent / "docs" / "reference"


def pages() -> dict[Path, str]:
    return {
        REFERENCE / f"{name}-rules.md": "\n\n".join(_blocks(rules)) + "\n"
        for name, rules in GAMES.items()
    }


def _blocks(rules: RuleSet) -> Iterator[str]:
    yield f"<!-- `make docs` writes this page from src/birdsaway/games/{rules.name}/rules.md. -->"
    yield f"# {rules.name.upper()}: the rules"
    yield rules.book.credit
    yield (
        "[House rules](../house-rules.md) can change these figures. "
        "Each statement gives its source:"
    )
    yield "\n".join(f"- **{name.capitalize()}:** {words}." for name, words in STANDINGS.items())
    for rule in rules.book.rules():
        yield f"## {rule.number} {rule.title}"
        yield "\n".join(f"- **{standing.capitalize()}.** {words}" for standing, words in rule.parts)
        yield from map(_table, rule.tables)


def _table(table: RuleTable) -> str:
    columns = table.columns or [""] * len(table.rows[0])
    rows = [columns, ["---"] * len(columns), *table.rows]
    return f"*{table.title}*\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, encoding="utf-8")
