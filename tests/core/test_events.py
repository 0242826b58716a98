from birdsaway.core.events import Event, Log, MissileEvent


class Dart:
    """Stands in for a piece, which cannot be subclassed once it is compiled."""

    def known_as(self, seat):
        return "Dart 1" if seat in ("Red", "referee") else "Contact 1"


class Burn(MissileEvent):
    rule = "T23"

    def text(self):
        return f"{self.missile} burns."


class NearMiss(MissileEvent):
    rule = "T14"
    secrets = ("roll",)
    roll = None

    def __init__(self, missile, seats):
        super().__init__(missile, seats)
        self.roll, self.dodge = 17, None

    def text(self):
        return f"{self.missile} misses{f' with {self.roll}' if self.roll else ''}."


def told(kind):
    log = Log()
    log.add(kind(Dart(), ["referee", "Red", "Blue", "spectator"]))
    return [(event.seats, event.facts, event.text()) for event in log.events]


def test_seats_with_one_name_for_a_missile_share_a_version():
    assert told(Burn) == [
        (["referee", "Red"], {"missile": "Dart 1"}, "Dart 1 burns."),
        (["Blue", "spectator"], {"missile": "Contact 1"}, "Contact 1 burns."),
    ]


def test_a_secret_is_in_the_referees_facts_and_sentence_alone():
    assert told(NearMiss) == [
        (["referee"], {"missile": "Dart 1", "roll": 17, "dodge": None}, "Dart 1 misses with 17."),
        (["Red"], {"missile": "Dart 1", "dodge": None}, "Dart 1 misses."),
        (["Blue", "spectator"], {"missile": "Contact 1", "dodge": None}, "Contact 1 misses."),
    ]


def test_an_events_kind_is_its_class_name_unless_it_gives_another():
    class ShortLaunch(Event):
        kind = "short launch"

    assert (NearMiss.kind, ShortLaunch.kind) == ("near_miss", "short launch")
