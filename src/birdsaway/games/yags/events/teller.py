"""Y22: what happens in a turn, told to each seat as far as it may know.

Movement, gunfire and damage are seen by all, and so is everything about a missile that attacks,
but for its design's name. Orders, and what became of them, go to their own side alone.
"""

from birdsaway.core.data import Json
from birdsaway.core.events import Log
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.yags.labels import hull_state, system_name
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.battle import Battle
from birdsaway.games.yags.model.booster import Booster
from birdsaway.games.yags.model.damage import is_minor, multiple, soak_total
from birdsaway.games.yags.model.guns import gun_damage, range_modifier
from birdsaway.games.yags.model.missiles import FLYING, Missile
from birdsaway.games.yags.model.orders import Fire, Launch, Order, Pair
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tasks import MISS, crowding, size_modifier

# The number to beat before modifiers, and the dodge's score and face; the face is 0 for no dodge.
Defence = tuple[int, int, int]
_QUALITY = ("miss", "standard", "good", "excellent")


class Teller:
    def __init__(self, battle: Battle, log: Log) -> None:
        self._battle = battle
        self._rules = battle.rules
        self._log = log
        sides = dict.fromkeys([*battle.game.sides, *(ship.side for ship in battle.ships.values())])
        self._seats = [REFEREE, SPECTATOR, *sides]

    def everyone(self, rule: str, kind: str, facts: Json) -> None:
        self._log.tell(self._seats, rule, kind, facts)

    def owner(self, side: str, rule: str, kind: str, facts: Json) -> None:
        self._log.tell([REFEREE, side], rule, kind, facts)

    def others(self, side: str, rule: str, kind: str, facts: Json) -> None:
        self._log.tell([s for s in self._seats if s not in (REFEREE, side)], rule, kind, facts)

    def secret(self, missile: Missile, rule: str, kind: str, facts: Json) -> None:
        self.owner(missile.side, rule, kind, {"missile": missile.known_as(REFEREE), **facts})

    def seen(self, missile: Missile, rule: str, kind: str, facts: Json) -> None:
        """The same facts for everyone, each under the name that it has for the missile."""
        self.secret(missile, rule, kind, facts)
        self.others(missile.side, rule, kind, {"missile": missile.known_as(SPECTATOR), **facts})

    def unheeded(self, order: Order, ship: Ship | None) -> None:
        if order.burn or order.launches or order.fire or order.engage:
            disabled = ship is not None and ship.side == order.side
            self.owner(order.side, "Y20", "unheeded", {"ship": order.ship, "disabled": disabled})

    def unsteered(self, side: str, missile: str) -> None:
        self.owner(side, "Y20", "unsteered", {"missile": missile})

    def launch(self, ship: Ship, line: Launch, count: int) -> None:
        """The last `count` missiles on the table are the ones that went."""
        facts = {"ship": ship.name, "target": line.target}
        if count:
            missiles = self._battle.missiles[-count:]
            laser = missiles[0].design.effect.stands_off
            settings = {
                "missiles": [missile.known_as(REFEREE) for missile in missiles],
                "dodge": line.dodge,
                "standoff": missiles[0].standoff if laser else None,
                "arrive": line.arrive or None,
            }
            self.owner(ship.side, "Y6", "launch", facts | settings)
        if count < line.count:
            cause = self._no_target(ship, line.target) or (
                "launchers" if ship.magazine.get(line.design) else "magazine"
            )
            short = {"design": line.design, "ordered": line.count, "count": count, "cause": cause}
            self.owner(ship.side, "Y20", "short launch", facts | short)

    def _no_target(self, ship: Ship, name: str) -> str:
        target = self._battle.ships.get(name)
        return "target" if target is None or target.side == ship.side else ""

    def contacts(self, ship: Ship, count: int) -> None:
        """One line for a ship's whole launch: a line for each order would tell designs apart."""
        names = [missile.known_as(SPECTATOR) for missile in self._battle.missiles[-count:]]
        self.others(ship.side, "Y6", "contacts", {"ship": ship.name, "missiles": names})

    def moved(self, ship: Ship) -> None:
        facts = {"ship": ship.name, "at": [ship.x, ship.y], "velocity": [ship.vx, ship.vy]}
        self.everyone("Y2", "moved", facts)

    def burn(self, ship: Ship, ordered: Pair, made: Pair) -> None:
        if any(made):
            facts = {"ship": ship.name, "burn": list(made), "velocity": [ship.vx, ship.vy]}
            self.everyone("Y2", "burn", facts)
        if made != ordered:
            short = {"ship": ship.name, "ordered": list(ordered), "thrust": ship.thrust}
            self.owner(ship.side, "Y20", "short burn", short)

    def steered(self, missile: Missile, ordered: Pair, made: Pair) -> None:
        self.secret(missile, "Y21", "steered", {"ordered": list(ordered), "burn": list(made)})

    def off_schedule(self, missile: Missile) -> None:
        facts = {"arrive": missile.arrive or None, "due": missile.due or None}
        self.secret(missile, "Y21", "off schedule", facts)

    def ignition(self, missile: Missile, booster: Booster) -> None:
        self.secret(missile, "Y5", "ignition", {"boost": [booster.x, booster.y]})

    def jettison(self, missile: Missile) -> None:
        """Others see only the change of size, in their view."""
        if missile.spent < 0:
            self.secret(missile, "Y5", "jettison", {"size": missile.design.size})

    def spent(self, missile: Missile) -> None:
        cause = "reach" if agility_used(missile.design, missile.fuel) else "fuel"
        self.secret(missile, "Y21", "spent", {"cause": cause if missile.target else "target"})

    def declare(self, missile: Missile, target: Ship, closed: float) -> None:
        laser = missile.design.effect.stands_off
        facts = {
            "target": target.name,
            "warhead": missile.design.warhead,
            "dodge": missile.dodge,
            "closed": closed,
            "distance": missile.distance if laser else None,
        }
        self.seen(missile, "Y13" if laser else "Y8", "declare", facts)

    def short_of_guns(self, ship: Ship, line: Fire, laid: int) -> None:
        cause = self._no_target(ship, line.target) or "guns"
        facts = {"ship": ship.name, "target": line.target, "count": laid, "cause": cause}
        self.owner(ship.side, "Y20", "short fire", facts)

    def _against(self, defence: Defence, needed: int, aims_as: int, size: int) -> Json:
        return {
            "needed": needed,
            "defence": defence[0],
            "dodge_score": defence[1],
            "dodge_face": defence[2] or None,
            "size_modifier": size_modifier(self._rules, aims_as, size),
        }

    def _crowding(self, ship: Ship) -> Json:
        return {"crowding": crowding(self._rules, len(ship.dodging))}

    def _gunnery(self, ship: Ship, weapon: int, distance: float, face: int, hit: int) -> Json:
        gun = ship.hull.weapons[weapon]
        return {
            "ship": ship.name,
            "weapon": system_name(ship.hull, weapon),
            "gunnery": ship.hull.gunnery,
            "hull_modifier": ship.modifier,
            "bonus": gun.attack,
            "face": face,
            "distance": distance,
            "range_modifier": range_modifier(self._rules, gun, distance),
            "hit": hit != MISS,
            "from_xy": [ship.x, ship.y],
        }

    def shot(
        self,
        ship: Ship,
        weapon: int,
        missile: Missile,
        distance: float,
        defence: Defence,
        needed: int,
        face: int,
        hit: int,
        faces: tuple[int, int],
    ) -> None:
        gun, size = ship.hull.weapons[weapon], missile.size(self._rules)
        destroyed = missile.fate != FLYING
        facts = {
            **self._gunnery(ship, weapon, distance, face, hit),
            **self._against(defence, needed, gun.aims_as, size),
            "point_defence": missile.attacking,
            "jamming": missile.jamming(),
            "destroyed": destroyed,
            "mark": "kill" if destroyed else "beam",
            "xy": [missile.x, missile.y],
        }
        if any(faces):
            damage, gap = gun_damage(self._rules, gun, distance), gun.attack_size - size
            facts["roll"] = self._damage(damage, gun.damage, missile.design.soak, 0, faces, gap)
        self.seen(missile, "Y17" if gun.is_damper else "Y16", "shot", facts)

    def bombard(
        self,
        ship: Ship,
        weapon: int,
        target: Ship,
        distance: float,
        defence: Defence,
        needed: int,
        face: int,
        hit: int,
    ) -> None:
        facts = {
            **self._gunnery(ship, weapon, distance, face, hit),
            **self._against(defence, needed, ship.hull.weapons[weapon].aims_as, target.hull.size),
            **self._crowding(target),
            "target": target.name,
            "mark": "beam",
            "xy": [target.x, target.y],
        }
        self.everyone("Y15", "bombard", facts)

    def attack(
        self,
        missile: Missile,
        target: Ship,
        defence: Defence,
        needed: int,
        score: int,
        face: int,
        hit: int,
    ) -> None:
        design = missile.design
        facts = {
            "target": target.name,
            "agility": missile.agility,
            "skill": design.skill,
            "warhead": design.warhead,
            "bonus": design.attack_bonus,
            "dodging": self._rules.missile_attack if missile.dodge else 0,
            "range_penalty": design.effect.attack_loss(missile.distance),
            "face": face,
            "total": score + face,
            **self._against(defence, needed, design.aims_as, target.hull.size),
            **self._crowding(target),
            "quality": _QUALITY[hit],
            "mark": "miss" if hit == MISS else "hit",
            "xy": [target.x, target.y],
            "from_xy": [missile.x, missile.y],
        }
        self.seen(missile, "Y10", "attack", facts)

    def _damage(
        self, damage: int, base: int, soak: int, armour: int, faces: tuple[int, int], gap: int
    ) -> Json:
        return {
            "base": base,
            "damage": damage,
            "damage_face": faces[0],
            "soak": soak,
            "armour": armour,
            "soak_face": faces[1],
            "soak_total": soak_total(self._rules, soak + armour + faces[1], gap),
            "size_gap": gap,
        }

    def harm(
        self,
        ship: Ship,
        damage: int,
        base: int,
        armour: int,
        faces: tuple[int, int],
        gap: int,
        levels: int,
        before: int,
    ) -> None:
        hull = ship.hull
        facts = {
            "ship": ship.name,
            "roll": self._damage(damage, base, hull.soak, armour, faces, gap),
            "pierced": armour != hull.armour,
            "multiple": multiple(self._rules, gap),
            "minor": is_minor(self._rules, gap),
            "levels": levels,
            "boxes": ship.damage - before,
            "marked": ship.damage,
            "hull": hull.boxes,
        }
        self.everyone("Y18", "damage", facts)
        state = hull_state(hull.boxes, ship.damage)
        if state not in ("superficial", hull_state(hull.boxes, before)):
            self.everyone("Y19", "band", {"ship": ship.name, "band": state})

    def shut_down(self, missile: Missile, ship: Ship, systems: list[int], until: int) -> None:
        names = [system_name(ship.hull, system) for system in systems]
        facts = {"target": ship.name, "systems": names, "until": until}
        self.seen(missile, "Y14", "shut down", facts)

    def restarted(self, ship: Ship) -> None:
        back = [n for n, until in enumerate(ship.down) if until == self._battle.turn]
        if back and not ship.disabled:
            names = [system_name(ship.hull, system) for system in back]
            self.everyone("Y14", "restarted", {"ship": ship.name, "systems": names})
