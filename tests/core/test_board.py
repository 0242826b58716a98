from hypothesis import given
from hypothesis import strategies as st

from birdsaway.core import hexes
from birdsaway.core.board import BOARDS

HEX = BOARDS["hex"]
pairs = st.tuples(st.integers(-300, 300), st.integers(-300, 300))


def test_even_columns_sit_half_a_hex_lower():
    assert HEX.place_xy("0610")[1] - HEX.place_xy("0510")[1] == 0.5


def test_the_neighbours_of_a_hex_by_clock_hour():
    q, r = hexes.read_hex("0510")
    around = {hour: hexes.write_hex((q + dq, r + dr)) for hour, (dq, dr) in hexes.STEPS.items()}
    assert around == {12: "0509", 2: "0609", 4: "0610", 6: "0511", 8: "0410", 10: "0409"}


def test_distances():
    assert HEX.distance(HEX.place_xy("0510"), HEX.place_xy("1908")) == 14
    assert BOARDS["inch"].distance((1, 1), (4, 5)) == 5


def test_hexes_off_the_numbered_map_are_pairs():
    assert hexes.write_hex(hexes.hex_at(-1, 3)) == [-1, 3]
    assert hexes.write_hex(hexes.hex_at(100, 3)) == [100, 3]


@given(pairs)
def test_a_hex_survives_writing_and_drawing(at):
    assert hexes.read_hex(hexes.write_hex(at)) == at
    x, y = hexes.to_xy(at)
    assert hexes.nearest_hex(x + 0.3, y - 0.3) == at


@given(pairs)
def test_an_offset_is_written_the_shortest_way(offset):
    clock = hexes.write_offset(offset)
    assert hexes.read_offset(clock) == offset
    assert sum(clock.values()) == hexes.length(*offset)
