"""Between a draft and the text of its file."""

from contextlib import suppress
from dataclasses import replace

from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.names import squeeze
from birdsaway.games import game
from birdsaway.scenario.drafts.draft import Draft, Unchecked, draft_of, plain, read_house_rules
from birdsaway.scenario.drafts.rewrite import rewrite
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.house_rules import KEY, unwrap
from birdsaway.scenario.load import parse_scenario
from birdsaway.scenario.raw import peek
from birdsaway.scenario.statements import statements

# Faults that were made in the forms can be mended there. No form could show a misspelt key.
_UNFINISHED = "# Unfinished: the birdsaway editor lists what is left to mend.\n"


def read_draft(text: str) -> tuple[Draft | None, tuple[Fault, ...]]:
    """Return a file's draft and its faults.

    The draft is None if the file must be mended as text.
    """
    try:
        return draft_of(parse_scenario(text)), ()
    except BadInput as refused:
        if text.startswith(_UNFINISHED):
            with suppress(BadInput, ValueError):
                draft = Draft.model_validate(plain(parse_toml(text)))
                return draft.having(rules=draft.game.name), refused.faults
        return None, refused.faults


def write_draft(draft: Draft, text: str = "") -> str:
    """Return the text of a draft's file, keeping the comments and layout of its old `text`."""
    before, _ = read_draft(text)
    if before == draft:
        return text
    written = rewrite(text.removeprefix(_UNFINISHED), draft.model_dump(), [])
    return _UNFINISHED + written if draft.faults() else written


def with_house_rules(text: str, rules_text: str) -> str:
    """Return a scenario's text with its house rules replaced by a file's, comments included."""
    typed = parse_toml(text)
    rules = game(str(peek(typed, "rules")))
    changed = read_house_rules(rules, rules_text)
    _, wrapper = unwrap(rules, parse_toml(rules_text))
    head, skip = tuple(squeeze(str(step)) for step in wrapper), len(wrapper)
    borrowed = [
        replace(each, path=(squeeze(KEY), *each.path[skip:]), depth=each.depth + 1 - skip)
        for each in statements(rules_text)[0]
        if each.path[:skip] == head
    ]
    data = {key: value for key, value in typed.items() if squeeze(key) != squeeze(KEY)}
    written = rewrite(text.removeprefix(_UNFINISHED), _headed(data) | {KEY: changed}, borrowed)
    # A draft that was in the forms stays there, even if it needed a rule that has now gone.
    before, _ = read_draft(text)
    return write_draft(before.having(house_rules=changed), written) if before else written


def _headed(data: Unchecked) -> Unchecked:
    """Return the data with its top-level keys in their proper spelling."""
    proper = {squeeze(key): key for key in Draft.model_fields}
    return {proper.get(squeeze(key), key): value for key, value in data.items()}
