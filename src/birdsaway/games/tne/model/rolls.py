"""Every roll in the game. T24 makes secret any that would give away an asset or a missile."""

from typing import Final

from birdsaway.core.dice import Lots, Why
from birdsaway.games.tne.schema.tables import Tables

D6: Final = 6

LAUNCH_LOTS: Final = Lots("T22", "launch")
CONTACT_LOTS: Final = Lots("T18", "contact")
ATTACKER_LOTS: Final = Lots("T19", "attacker")
BOGEY_LOTS: Final = Lots("T25", "bogey")
SYSTEM_LOTS: Final = Lots("T33", "system")


class Rolls:
    def __init__(self, tables: Tables) -> None:
        task, faults = tables["tasks"]["die"], tables["misguided"]
        self.detection: Final = Why("T11", "detection", task, "{who} looks for {against}", True)
        self.regain: Final = Why("T13", "regain", task, "{who} tries to regain its track", True)
        self.attack: Final = Why("T14", "attack", task, "{who} attacks {against}", True)
        self.hits: Final = Why(
            "T14", "hits", tables["attack"]["hits_die"], "Laser hits by {who} on {against}"
        )
        self.programming: Final = Why("T16", "programming", task, "{who} programs a missile")
        self.check: Final = Why(
            "T16", "check", task, "The referee's roll for programming aboard {against}", True
        )
        self.increase: Final = Why(
            "T16", "increase", D6, "The increase programmed aboard {against}"
        )
        self.penalty: Final = Why(
            "T16", "penalty", D6, "Asset lost to a programming slip aboard {against}", True
        )
        self.misguided: Final = Why(
            "T17", "misguided", faults["die"], "How the missile aboard {against} is misguided", True
        )
        self.runaway: Final = Why(
            "T17", "runaway", faults["runaway_die"], "Turns until {who} runs away", True
        )
        self.erratic: Final = Why("T17", "erratic", D6, "The erratic burn of {who}", True)
        self.fuse: Final = Why(
            "T17", "fuse", faults["fuse_die"], "Hexes until {who} explodes", True
        )
        self.turnabout: Final = Why(
            "T17", "turnabout", faults["turnabout_die"], "Turns until {who} turns about", True
        )
        self.sighting: Final = Why("T18", "sighting", task, "{who} looks for {against}", True)
        self.search: Final = Why("T25", "search", task, "{who} looks for {against}", True)
        self.damper: Final = Why("T19", "damper", task, "Damper {nth} of {who} fires at {against}")
        self.laser: Final = Why("T19", "laser", task, "Laser {nth} of {who} fires at {against}")
        self.fire: Final = Why("T21", "fire", task, "Laser {nth} of {who} fires at {against}")
        self.pilot: Final = Why("T29", "pilot", task, "The pilot of {who} evades")
        self.sand: Final = Why("T30", "sand", task, "Sandcaster {nth} of {who} throws sand")
        self.location: Final = Why(
            "T33", "location", tables["systems"]["die"], "Where the hits on {who} land"
        )
        self.repair: Final = Why("T34", "repair", task, "The engineer of {who} makes a repair")


def lost_profile(profiles: int) -> Why:
    return Why("T17", "profile", profiles, "Which profile {who} loses, in the order loaded", True)


def random_ship(ships: int) -> Why:
    return Why("T17", "victim", ships, "Which ship {who} turns on, in order of name", True)
