from birdsaway.play.kept import KeptViews


def test_the_least_lately_used_view_makes_room():
    kept, made = KeptViews(most=10), []

    def get(key, ships=4):
        def make():
            made.append(key)
            return {"ships": [key] * ships, "missiles": [], "events": []}

        return kept.get(key, make)["ships"]

    for key in "abacab":
        assert get(key) == [key] * 4
    assert made == list("abcb")
    assert get("huge", ships=50) == ["huge"] * 50
