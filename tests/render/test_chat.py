"""A turn as chat messages, and a drawing as a PNG."""

import re
import struct
from functools import partial

import pytest
import resvg_py
from hypothesis import given, settings
from hypothesis import strategies as st

import birdsaway
from birdsaway.render.drawing.svg import FONT
from birdsaway.render.story.markdown import story_chat
from tests.command import birdsaway as command
from tests.render.views import story_of
from tests.sweep import cases

SIGNATURE = b"\x89PNG\r\n\x1a\n"
REPORT = birdsaway.run("first-shot", seed=1)


def told(*lines):
    events = [{"rule": "", "kind": "notice", "text": line, "facts": {}} for line in lines]
    turns = [{**REPORT["turns"][0], "events": events}]
    return story_chat(story_of({**REPORT, "turns": turns}))["messages"]


def unescaped(messages):
    return re.sub(r"\\(.)", r"\1", "\n".join(messages)).replace("\u200b", "")


@pytest.fixture(params=[("convoy", "Raiders"), ("duel", "Blue")], ids=lambda each: each[0])
def battle(request, tmp_path):
    """Three turns into a battle, and a side."""
    name, side = request.param
    made = birdsaway.new_battle(name, tmp_path / "night.battle", seed=1)
    for _ in range(3):
        made.run_turn()
    return made, side


def test_a_side_is_given_its_latest_turn_and_nothing_that_it_was_not_told(battle):
    saved, side = battle
    exported = command("export", saved.path, "--format", "chat", "--side", side, "--json").json
    assert exported == saved.chat(side)
    text = unescaped(exported["messages"])
    assert re.findall(r"Turn \d", text) == ["Turn 3"]
    own = {event["text"] for event in saved.view(side)["events"]}
    secret = {event["text"] for event in saved.view()["events"]} - own
    assert own and all(f"- {line}" in text for line in own)
    assert secret and not any(f"- {line}\n" in text for line in secret)
    assert all(ship["name"] in text for ship in saved.view(side)["ships"])


def test_earlier_turns_can_be_asked_for(battle):
    saved, side = battle
    printed = command("export", saved.path, "--format", "chat", "--side", side, "--since", 2).out
    assert re.findall(r"\*\*Turn (\d)", printed) == ["2", "3"]
    assert re.findall(r"\*\*Turn (\d)", "".join(saved.chat(side, 1)["messages"])) == ["1"]


@settings(max_examples=cases(25))
@given(st.lists(st.tuples(st.sampled_from("x@*🚀"), st.integers(1, 2500)), max_size=6))
def test_every_message_fits_and_no_letter_is_lost(runs):
    lines = [f"¡{letter * count}!" for letter, count in runs]
    messages = told(*lines)
    assert all(0 < len(message.encode("utf-16-le")) <= 4000 for message in messages)
    joined = re.sub(r"\s", "", unescaped(messages))
    assert re.findall("¡.*?!", joined) == lines


def test_a_name_can_neither_ring_anyone_nor_format_anything():
    (message,) = told("@everyone ||hides|| <@123> https://table.example")
    assert not re.search(r"@\w|\|\||s://", message)


def test_the_map_comes_as_a_png_wherever_there_is_an_svg(battle, tmp_path):
    saved, side = battle
    svg, png = tmp_path / "map.svg", tmp_path / "map.png"
    assert command("show", saved.path, "--side", side, "--svg", svg, "--png", png).code == 0
    size = re.search(r'width="(\d+)" height="(\d+)"', svg.read_text("utf-8")).groups()
    assert png.read_bytes()[:8] == SIGNATURE
    assert struct.unpack(">II", png.read_bytes()[16:24]) == tuple(2 * int(each) for each in size)
    assert "saved battle" in command("show", saved.path, "--png", saved.path).err


def test_a_run_and_a_sweep_come_as_a_png(tmp_path):
    sweep = ("simulate", "convoy", "--trials", 2, "--jobs", 1, "--vary", "Warden.armour=20,40")
    for number, arguments in enumerate([("run", "first-shot"), sweep]):
        assert command(*arguments, "--png", tmp_path / f"{number}.png").code == 0
        assert (tmp_path / f"{number}.png").read_bytes()[:8] == SIGNATURE


def test_text_is_drawn_on_a_computer_with_no_fonts(monkeypatch):
    no_fonts = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", no_fonts)
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">{}</svg>'
    pictures = {
        birdsaway.png(drawing.format(f'<text y="15" font-family="{FONT}">{letter}</text>'))
        for letter in ("", "A", "B", "Ж", "Ю", "″")
    }
    assert len(pictures) == 6


def test_a_bogey_is_listed_with_no_side(tmp_path):
    path = tmp_path / "ambush.battle"
    command("new", "ambush", path)
    command("edit", path, "--ship", "Lamprey", "bogey_to=Traders")
    assert "- Bogey 1: " in command("export", path, "--format", "chat", "--side", "Traders").out
