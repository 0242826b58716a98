"""What the referee's edits do to a TNE battle."""

from collections.abc import Mapping
from typing import cast

from birdsaway.core.data import Json
from birdsaway.core.edits import Edit
from birdsaway.core.hexes import read_hex, read_offset
from birdsaway.core.pieces import BOGEY, IDENTIFIED, UNSEEN, launch_key
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne import saving, views
from birdsaway.games.tne.engine import guidance, launch, seeker, sighting
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import learn
from birdsaway.games.tne.model.missiles import REMOVED, Missile
from birdsaway.games.tne.model.orders import Mission, profiles
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.systems import systems_of
from birdsaway.games.tne.schema.order import LaunchSheet
from birdsaway.games.tne.schema.play import MissileEdit, NewMissile, Placing
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.ruleset.editor import Editor, Seen
from birdsaway.ruleset.systems import among_systems


class TneEditor(Editor[Ship, Missile, ShipSheet, MissileEdit, NewMissile]):
    # The referee's word is no numbered rule; it is filed under the one that gives the referee all.
    rule = "T24"
    battle: BattleState
    saver = saving.SHIP
    reveal_keys = (*Editor.reveal_keys, "bogey_to")

    def apply(self, edit: Edit[ShipSheet, MissileEdit, NewMissile]) -> None:
        super().apply(edit)
        guidance.check_control(self.battle)
        guidance.fit_to_channels(self.battle)

    def make_ship(self, stored: Json) -> Ship:
        ship = saving.restore_ship(self.battle, stored)
        self.battle.welcome(ship)
        return ship

    def changed(self, stored: Json, changes: Mapping[str, object]) -> Json:
        """Apply an edit to a saved ship. T4: a velocity and a held course replace each other."""
        new = super().changed(stored, changes)
        sheet = new["sheet"]
        sheet["broken"] = among_systems(sheet.get("broken", ()), systems_of(sheet))
        if "heading" in changes or "speed" in changes:
            new["sheet"]["velocity"] = {}
        elif "velocity" in changes:
            for key in ("heading", "speed", "clockwise_next"):
                new["sheet"].pop(key, None)
        return new

    def reveal(self, ship: Ship, seats: list[str], key: str) -> None:
        if key == "hidden":
            ship.sightings = None
        else:
            learn(self.battle, ship, seats, BOGEY if key == "bogey_to" else IDENTIFIED)

    def lose_target(self, gone: Ship) -> None:
        self.battle.lose_target(gone)

    def add_missile(self, values: NewMissile) -> None:
        battle, ship = self.battle, self.ships[values["ship"]]
        order = cast(
            "LaunchSheet", {k: v for k, v in values.items() if k in LaunchSheet.__annotations__}
        )
        if "target" in order:
            self.show(self.ships[order["target"]], [ship.side])
        battle.added += 1
        # No launch is made in turn 0, so these keys are free.
        key = launch_key(ship.key, 0, battle.added)
        mission = Mission(order, profiles(order, battle.classes()))
        missile = launch.new_missile(battle, ship, mission, key)
        _place(missile, values)
        if missile.design.guided:
            guidance.take_control(battle, ship, missile, self.ships[order["target"]])
        self.tell(missile, {}, self.missile_by_seat(missile))
        if not missile.design.guided:
            launch.take_aim(battle, missile)
        missile.nose = values.get("nose", missile.nose)
        sighting.share_contacts(battle)

    def change_missile(self, missile: Missile, changes: MissileEdit) -> None:
        _place(missile, changes)
        if "target" in changes:
            self.show(self.ships[changes["target"]], [missile.side], "bogey_to")
            if missile.controlled():
                guidance.send_at(missile, self.ships[changes["target"]])
            else:
                seeker.track(missile, self.ships[changes["target"]], False)
            missile.active = missile.design.active
        missile.nose = changes.get("nose", missile.nose)
        if "asset" in changes:
            missile.believed = missile.asset = changes["asset"]
            missile.own_roll = None
        missile.asset = changes.get("true_asset", missile.asset)

    def remove_missile(self, missile: Missile) -> None:
        missile.finish(REMOVED, self.battle.turn, "")

    def ship_seen(self, ship: Ship, seat: str) -> Seen | None:
        if ship.step(seat) == BOGEY:
            return {"at": ship.at, "velocity": ship.velocity}
        return None if ship.step(seat) == UNSEEN else views.ship_sheet(ship, seat)

    def missile_seen(self, missile: Missile, seat: str) -> Seen | None:
        # A missile adrift is no longer on its owner's map.
        if seat not in (REFEREE, *missile.watchers()) and (seat != missile.side or missile.fate):
            return None
        sheet = views.missile_sheet(missile, seat)
        return {"at": missile.at, "velocity": missile.velocity, **sheet}


def _place(missile: Missile, values: Placing) -> None:
    if "at" in values:
        missile.q, missile.r = missile.from_q, missile.from_r = read_hex(values["at"])
    if "velocity" in values:
        missile.vq, missile.vr = read_offset(values["velocity"])
    missile.fuel = values.get("fuel", missile.fuel)
