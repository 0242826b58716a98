"""What the referee's edits do to a YAGS battle."""

from collections.abc import Mapping

from birdsaway.core.data import Json
from birdsaway.core.pieces import name_key, witnesses
from birdsaway.core.seats import SPECTATOR
from birdsaway.games.yags import saving, views
from birdsaway.games.yags.engine import flight
from birdsaway.games.yags.engine.launch import arm
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import REMOVED, Missile
from birdsaway.games.yags.model.orders import Launch, pair
from birdsaway.games.yags.model.ships import Hull, Ship
from birdsaway.games.yags.schema.play import MissileEdit, NewMissile, Placing
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.ruleset.editor import Editor, Seen

# The autopilot works these out afresh, so a change in them is no news.
_REWORKED = ("agility", "due")


class YagsEditor(Editor[Ship, Missile, ShipSheet, MissileEdit, NewMissile]):
    rule = "Y20"
    battle: BattleState
    saver = saving.SHIP

    def make_ship(self, stored: Json) -> Ship:
        return saving.restore_ship(self.battle, stored)

    def changed(self, stored: Json, changes: Mapping[str, object]) -> Json:
        """Apply an edit to a saved ship. Y14: systems stay broken or shut down through a refit."""
        game, sheet = self.battle.game, stored["sheet"]
        ship = self.ships[sheet["name"]]
        refitted = Hull(game.tables, game.rules, {**sheet, **changes})  # type: ignore[typeddict-item]
        names, was = refitted.system_names, _same_systems(ship.hull, refitted)
        broken = [names[new] for new, old in was.items() if ship.lost[old]]
        stored = super().changed({**stored, "sheet": {**sheet, "broken": broken}}, changes)
        restart, broken = stored["sheet"].pop("restart", False), stored["sheet"]["broken"]
        stored["down"] = [
            0 if restart or name in broken or n not in was else ship.down[was[n]]
            for n, name in enumerate(names)
        ]
        return stored

    def reveal(self, ship: Ship, seats: list[str], key: str) -> None:
        if key == "hidden":
            ship.sightings = None
        for seat in seats:
            for side in self.battle.game.alliances.team(seat):
                ship.sight(side)
        looking = witnesses(self.battle.in_order, self.battle.sides, ship.side)
        if looking and all(ship.step(side) for side in looking):
            ship.sight(SPECTATOR)

    def lose_target(self, gone: Ship) -> None:
        for missile in self.battle.missiles:
            if missile.target is gone:
                flight.lose_target(self.battle, missile)

    def add_missile(self, values: NewMissile) -> None:
        """Add a missile as if launched in the turn just played, at no cost to its ship."""
        battle = self.battle
        ship, number = self.ships[values["ship"]], battle.contacts + 1
        design, key = battle.game.designs[values["missile"]], name_key(f"added {number}")
        missile = Missile(ship.side, key, number, design, ship.name, battle.turn)
        _place(missile, {"at": ship.at, "velocity": ship.velocity})
        _place(missile, values)
        # Its launch keys are those of an order, and `Launch` reads no others.
        launch = Launch({**values, "boost_at_launch": True})  # type: ignore[typeddict-item]
        arm(battle, missile, self.ships[launch.target], launch, battle.turn + 1)
        battle.add(missile)
        self.show(ship, self.seats, "hidden")
        self.show(self.ships[launch.target], [ship.side])
        self.tell(missile, {}, self.missile_by_seat(missile))

    def change_missile(self, missile: Missile, changes: MissileEdit) -> None:
        _place(missile, changes)
        if "target" in changes:
            missile.target = self.ships[changes["target"]]
            self.show(missile.target, [missile.side])
        if changes.get("jettison"):
            missile.booster = None
        missile.standoff = float(changes.get("standoff", missile.standoff))
        missile.dodge = changes.get("dodge", missile.dodge)
        missile.arrive = changes.get("arrive", missile.arrive)
        missile.due = 0
        # The change may give a spent missile another chance. If not, its next move gives it up.
        missile.spent = -1

    def remove_missile(self, missile: Missile) -> None:
        missile.fate = REMOVED
        self.battle.missiles.remove(missile)

    def ship_seen(self, ship: Ship, seat: str) -> Seen | None:
        if not ship.step(seat):
            return None
        shut_down = list(views.shut_down(ship, self.battle.turn + 1))
        return {**views.ship_sheet(ship, seat), "shut_down": shut_down}

    def missile_seen(self, missile: Missile, seat: str) -> Seen:
        sheet = views.missile_sheet(self.battle, missile, seat)
        return {key: value for key, value in sheet.items() if key not in _REWORKED}


def _same_systems(hull: Hull, refitted: Hull) -> dict[int, int]:
    """Return the old number of each system that a refit keeps, by its new number."""
    by_kind: dict[object, list[int]] = {}
    for old, kind in enumerate(hull.system_kinds()):
        by_kind.setdefault(kind, []).append(old)
    kinds = enumerate(refitted.system_kinds())
    return {new: by_kind[kind].pop(0) for new, kind in kinds if by_kind.get(kind)}


def _place(missile: Missile, values: Placing) -> None:
    if "at" in values:
        missile.place(*pair(values["at"]))
    if "velocity" in values:
        missile.vx, missile.vy = pair(values["velocity"])
    missile.fuel = float(values.get("fuel", missile.fuel))
