"""The manual's examples, run page by page in an empty folder."""

import io
import re
import shlex
from pathlib import Path

import pytest

from tests.command import birdsaway
from tools import rule_pages

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(console|python|toml)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def run_commands(block):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *expected = example.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        assert program == "birdsaway", command
        redirect = arguments[-2:] if arguments[-2:-1] in ([">"], [">>"]) else []
        outcome = birdsaway(*arguments[: len(arguments) - len(redirect)])
        assert outcome.code == 0, f"{command}\n{outcome.err}"
        if redirect:
            with Path(redirect[1]).open(
                "a" if redirect[0] == ">>" else "w", encoding="utf-8"
            ) as file:
                file.write(outcome.out)
        shown = " ".join((outcome.out + outcome.err).split())
        for part in (part for line in expected for part in line.split("...")):
            assert " ".join(part.split()) in shown, command


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(text_of(page))], ids=lambda page: page.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    names = {"__name__": "example"}
    for language, block in BLOCK.findall(text_of(page)):
        if language == "console":
            run_commands(block)
        elif language == "python":
            exec(compile(block, page.name, "exec"), names)
        elif file := re.match(r"# (\S+\.toml)\n", block):
            Path(file[1]).write_text(block, encoding="utf-8")


def links_in(page):
    """Each as the file that it leads to, and the heading there if it names one."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / (file or page.name)).resolve(), anchor) for file, anchor in found]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links_in(page)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]
    assert broken == []


def test_the_readme_leads_to_the_contents_and_they_to_every_page():
    readme, *manual = PAGES
    contents = (ROOT / "docs" / "README.md").resolve()
    assert contents in dict(links_in(readme))
    linked = {contents, *dict(links_in(contents))}
    assert [page.name for page in manual if page.resolve() not in linked] == []


def test_the_rule_pages_are_up_to_date():
    stale = [page.name for page, text in rule_pages.pages().items() if text_of(page) != text]
    assert stale == [], "Run `make docs`."
