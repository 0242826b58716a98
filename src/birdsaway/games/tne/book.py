"""The TNE rules in brief, each statement with its standing."""

from birdsaway.ruleset.rulebook import Rule, Standing

CREDIT = (
    "Fully independent missiles are a fan's rule, author unknown, for Traveller: The New Era and "
    "Brilliant Lances (GDW, 1993). The parent game is given as public fan sources report it; no "
    "rulebook was consulted. This is an unofficial fan aid."
)

Part = tuple[Standing, str]


def _text(words: str) -> Part:
    return "text", " ".join(words.split())


def _parent(words: str) -> Part:
    return "parent", " ".join(words.split())


def _ours(words: str) -> Part:
    return "ruling", " ".join(words.split())


def _rule(number: int, title: str, gist: str, *parts: Part) -> Rule:
    return Rule(f"T{number}", title, gist, parts)


# fmt: off
RULES = (
    _rule(1, "Tasks", "Roll a d20 at or under the asset, scaled by difficulty.",
        _parent("""The target number is the asset × 4 (Easy), × 2 (Average), × 1 (Difficult),
            × ½ (Formidable) or × ¼ (Impossible), rounded down. Roll it or less on a d20. A 1 is
            always a success and a 20 always a failure. Failing by 10 or more is catastrophic."""),
        _ours("""Easy is the floor. A task harder than Impossible is a plain failure, and no die
            is thrown.""")),
    _rule(2, "Map", "Hexes of 30,000 km, turns of 30 minutes, directions by the clock.",
        _parent("One hex spans 30,000 km and one turn lasts 30 minutes. Directions number twelve."),
        _ours("""Hexes have flat tops, and even columns lie half a hex lower. "0510" is column 5,
            row 10, with rows running down; [column, row] reaches any hex of the endless map.
            Directions are clock hours, the even ones through hex sides.""")),
    _rule(3, "Movement", "Burn first, then move by your velocity.",
        _ours("""Movement is by vectors, as in Mayday and Battle Rider, rather than by heading and
            speed. Each G-turn of burn changes the velocity by one hex. Thrust limits a turn's
            burn, and fuel pays for it. The unit then moves by its new velocity. A ship whose fuel
            is not given has enough for 200 turns of full thrust.""")),
    _rule(4, "Moving by hand", "The referee may put a ship in any hex.",
        _ours("""With move_to the referee places a ship, and that move becomes its velocity. It
            needs no thrust or fuel, and works on a disabled ship. Any evasion is still paid for.
            A scenario's orders count as the referee's.""")),
    _rule(5, "Control packages", "The tech level gives a missile its attack asset and memory.",
        _text("""Packages run from TL8 (asset 5, memory 4) to TL16 (asset 16, memory 14). Each has
            its own volume, mass and price.""")),
    _rule(6, "A missile", "An airframe, a warhead, a control package and at least one sensor.",
        _text("Besides its package a missile needs sensors, active or passive."),
        _ours("""It carries the package of its own TL and no part of a higher one. Everything must
            fit in the airframe's bay, and mass and price are added exactly. The airframes,
            warheads and sensors are our samples; house rules add others.""")),
    _rule(7, "Memory", "Profiles and programming share the package's memory slots.",
        _text("""A class profile fills one slot, and an extended profile, which picks out a single
            ship, fills two. Every point of programmed attack fills one more."""),
        _ours("""One slot holds an IFF list, a general description or a silent run. An order that
            overfills the memory is refused.""")),
    _rule(8, "Launch", "One missile a launcher; it can attack in the same turn.",
        _ours("""Each launcher fires once a turn. The missile takes the ship's hex and velocity
            before the ship burns, and flies at once."""),
        _text("Once away, it does not depend on the ship that launched it.")),
    _rule(9, "Targeting", "Send it at a ship, a priority list, IFF codes, or any ship.",
        _text("""A missile is given an identified ship, a priority list of profiles, IFF codes, or
            a general description. IFF takes an active sensor, and finds only transponders that
            are on. It chooses by priority, then nearness, then (on a description) size."""),
        _ours("""Size, then name, settles every tie. It matches only ships in its cone and sensor
            range, friends included, but never its launcher. A target in range at launch is
            tracked at once; one farther off is sought where its course at launch would take it,
            and is preferred to its twins, though by class profile it takes a twin if it sees only
            that. A track is kept if the transponder then goes off."""),
        _ours("""Other missiles fly at toward, by default the nearest enemy's hex at launch, with
            the nose on that hex and afterwards along their velocity. face fixes the nose instead.
            Finding nothing, a missile goes on looking.""")),
    _rule(10, "Silent run", "It flies dark to a hex, and only then searches.",
        _text("A missile can fly to a position with its active sensor off, and search there."),
        _ours("""It has no track at launch. It wakes, and searches, in the turn that takes it within
            half a hex of that position or as close as it will get.""")),
    _rule(11, "Detection", "A task on the missile's asset, harder with range.",
        _text("Detection is a task that depends on the missile's asset and its sensor's range."),
        _ours("""Take the longest short range among its sensors. The task is Average within that,
            Difficult within twice, Formidable within four times and Impossible within eight
            times, which is its sensor range. A searcher rolls for its best match after each move,
            and tracks it on a success.""")),
    _rule(12, "Cone", "A target that leaves the 60° cone is lost.",
        _text("To track a ship, a missile must have its nose towards it."),
        _ours("""The nose points at a clock hour, and the cone spreads 30° to each side, counting
            its edges and the missile's hex. A tracker turns its nose to the target as each turn
            ends. Unless its next move reaches the target, the target must then still be in that
            cone and in sensor range, or the track is lost.""")),
    _rule(13, "Regaining track", "A task decides who moves a missile that has lost its track.",
        _text("""Before its next move it rolls an Average task. On a failure the defender moves it
            and it tries no more. On a success the attacker moves it, and it rolls detection if
            the target is then in its cone. Each further try is a level harder. A missile seeking
            a class takes the nearest of that class."""),
        _ours("""The mover also sets the nose. The owner, and a defender who has seen it, may give a
            steer order in advance; the autopilot fills in the rest. Other missiles look only for
            the ship that they lost. A new track makes the next try Average again. A missile lost
            for good drifts and does no harm.""")),
    _rule(14, "Attack", "Pass within half a hex, then roll an Average task for 1D6 hits.",
        _text("The missile attacks with its own asset."),
        _parent("Success gives 1D6 laser hits."),
        _ours("""It attacks if it is tracking and its path, seen from the target, comes within half
            a hex at any moment, or if it gains a track in the target's hex. Guns treat it as
            being in that hex. The task is Average, plus a level for each full 2 G-turns of evasion
            and the ship's size levels. Either way the missile is used up.""")),
    _rule(15, "Twins", "Without an extended profile, a sister ship confuses the attack.",
        _text("""If it was sent at one ship by class profile and another of the class is in its
            cone, the attack is a level harder, and a catastrophic failure sends it at the wrong
            ship."""),
        _ours("""This holds for every attack, not only after a regained track. The cone and range
            are those before the turn's movement. The missile flies on, tracking the nearest twin
            other than its launcher, and from the next turn can attack it with no penalty.""")),
    _rule(16, "Programming", "Risk a Robotics task to raise the asset of next turn's missile.",
        _text("""A turn before launch, the player chooses a difficulty. The player and, secretly,
            the referee both roll it. Easy adds 1. Otherwise roll a D6 per skill level and add the
            highest (Average), highest and lowest (Difficult), two highest (Formidable), or two
            highest and lowest (Impossible)."""),
        _text("""A single failure costs 1, 2, 2, 3 or 4 D6, from Easy to Impossible. Two failures
            halve the asset (Easy), cut it to 1 (Average), or leave the missile misguided, at +0,
            +1 or +2."""),
        _parent("The asset for the task is Robotics skill plus Education."),
        _ours("""A ship with skill 1 or better programs one missile a turn, using each die once. The
            increase must fit the memory outside keep, and the launch must fit inside keep. The
            owner believes in the whole increase; the true asset, used for every task, is never
            below 1 after one failure, and gains nothing after two. Next turn's first launch of
            that design is the programmed missile; if there is none, it is discarded.""")),
    _rule(17, "Misguided missiles", "Eight ways for a badly programmed missile to go wrong.",
        _text("""Roll 1D6 plus the modifier. 1: it stays in the launcher and must be defused. 2: it
            never arms. 3: after 1D3 turns it loses track and burns until dry. 4: it forgets a
            profile. 5: every burn is 2D6 G. 6: one hit fewer. 7: it blows up after 1D6 hexes.
            8: after 1D3 turns it turns round and attacks a random ship, its profiles first."""),
        _ours("""1: a defuse order takes a turn and frees every blocked launcher. 2: it still draws
            fire. 3: it burns flat out along its nose. 4: the profile is random, and with none left
            it refuses its first match. 5: thrust and fuel cap the burn. 6: no hits is possible.
            7: the blast is harmless, and an attack that comes no later still happens. 8: it at once
            tracks any ship in sensor range, even its launcher, or coasts until there is one.""")),
    _rule(18, "Seeing missiles", "Ships are always seen; missiles must be detected.",
        _ours("""Every turn each side's best-placed ship rolls for each unseen enemy missile, on
            T11's bands for its own sensor: a level harder, but a level easier if the missile's
            active sensor is on. An attacker is in its target's hex. Once seen, always seen.
            Contacts that are new in one turn are numbered at random.""")),
    _rule(19, "Defence", "Dampers, then lasers, each fire once at a seen missile.",
        _ours("""Ships fire in order of name, a shot at a time: dampers before lasers, and of each
            the shortest range first, then the highest asset. A ship first deals with missiles that
            its order picks, then with those attacking it. It cannot tell attackers apart, so they
            come in a random order, drawn by the computer's own dice. A ship that picks any other
            missile waits until the rest have defended themselves. Guns left over then fire at the
            nearest enemy missile, the lower contact number on a tie."""),
        _ours("""Lasers use T11's bands; dampers are Average out to their range, and reach no
            farther. A missile is a level harder to hit, and one hit destroys it. Ships defend
            themselves unless told to hold fire.""")),
    _rule(20, "Damage", "Each hit does (x × y − armour) ÷ x points.",
        _parent("""A hit rated 1/x-y does (x × y − armour) ÷ x points, rounded down and never less
            than 0. Rated 1/9-36 against armour 20, that is 33."""),
        _ours("""When its points reach its structure a ship is disabled: it drifts and takes no
            action, but is still a target, and its transponder stays as it was. Every hit is
            logged, for those who roll locations.""")),
    _rule(21, "Direct fire", "A laser can fire at a ship instead of defending.",
        _ours("""The task uses T11's bands for the laser, with evasion and size as in T14. Success
            is one hit. A laser given this order does not defend in that turn. Entries that name a
            battery are served first, then those with a count, which take the lasers that would do
            most damage on average. The working is public, and so shows the levels that the
            target's evasion added.""")),
    _rule(22, "Order of the turn", "Launch, move, search, fire, attack, program.",
        _ours("""Orders are secret. Then come launches, ship moves, regain tasks and missile moves,
            cone checks and searches, sighting, gunfire, attacks and programming. Damage counts
            from the end of the turn. Burn and evasion share thrust and fuel, the burn first."""),
        _ours("""An order that cannot ever be legal is refused. One that has since become
            impossible is followed as far as may be, and only its own side hears of it. If
            launchers or missiles run short, a programmed missile goes, and the rest are drawn at
            random.""")),
    _rule(23, "Autopilot", "The earliest intercept that keeps a third of the tank.",
        _ours("""A missile steers itself, supposing that its target will coast. It prefers the
            earliest intercept that leaves a third of a tank, then the earliest at any cost, and
            among equals the cheapest, if it can one that keeps its track. With none, it coasts.
            Getting to a hex may use its budget, a third of the tank by default. Moved for a
            defender, it burns straight away."""),
        _ours("""A missile with no track is given up once every ship but its launcher is out of
            sensor range, leaving faster than its fuel could make up, and without the thrust to
            come back before the scenario's last turn. Its owner sees it no more; an enemy who saw
            it watches it drift.""")),
    _rule(24, "Secrets", "Each side sees only what it could know.",
        _ours("""Hidden from a side are the enemy's orders, fuel, magazines, memory loads and unseen
            missiles; the referee's programming roll; true assets, and faults that have not shown;
            and the working of any task on a missile's asset. Enemy missiles are numbered contacts,
            of no known design. Secret dice are the referee's, who sees everything.""")),
)
# fmt: on
