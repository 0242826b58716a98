"""The YAGS missile rules in our own words, each statement with its standing."""

from birdsaway.ruleset.rulebook import Rule

CREDIT = (
    "YAGS (Yet Another Game System) and its missile rules are by Samuel Penn. "
    "This is an unofficial fan aid: the figures are his, and the wording and rulings are ours."
)

# fmt: off
RULES = (
    Rule("Y1", "Checks", "Score + d20 against a target number; 10 over is good, 20 excellent.", (
        ("parent", "Add a d20 and any modifiers to a score, which is an attribute times a skill. "
            "Equalling the target number is enough, but a 1 on the die always fails."),
        ("parent", "A success by 10 or more is good, and by 20 or more excellent. "
            "A 1 means nothing special on a damage or soak die."),
    )),
    Rule("Y2", "Movement", 'Burn, then move by your velocity; 1 g is 1" a turn.', (
        ("parent", 'An inch stands for a kilometre and a turn for ten seconds. Each g burned '
            'alters velocity by 1" a turn and uses 1 of delta-v.'),
        ("ruling", "The table is flat and endless, and fractions of an inch count. A unit burns "
            "and then moves. Something exactly at a limit is inside it."),
        ("ruling", "The referee can place a ship with move_to. The step it took becomes its "
            "velocity, whatever its thrust and even if it is disabled."),
    )),
    Rule("Y3", "Missiles", "Light or heavy, TL9 to TL12, with three turns of fuel.", (
        ("text", "A missile is light or heavy, and can burn at full thrust for three turns."),
        ("parent", "From TL9 to TL12 its skill is 4, 5, 6, 7; light thrust is 6, 9, 12, 15 g; and "
            "heavy thrust is 4, 6, 8, 10 g."),
        ("parent", "Either class has Agility 6 and soak 15. A light missile is a size 8 target "
            "and aims as size 10; a heavy one is a size 10 target and aims as size 15."),
    )),
    Rule("Y4", "Drives", "Standard, fast (strikes in its launch turn) or long-range.", (
        ("text", "A standard drive's delta-v is three times its thrust."),
        ("text", "A fast drive has twice the thrust, one turn of fuel and 1 less Agility. It can "
            "strike in the turn it is launched, and nothing but point defence can shoot at it."),
        ("text", "A long-range drive has half the thrust, rounded down, and a delta-v of five "
            "times the standard thrust."),
        ("ruling", "Any other missile flies in its launch turn and can attack from the next. "
            "A missile may burn less than its thrust, or not at all, and keep the fuel."),
    )),
    Rule("Y5", "NERV boosters", "A fixed extra burn for a light missile, from the next turn.", (
        ("text", "Only a light missile takes a booster, and it is then stored and launched as a "
            "heavy one. The booster's heading and thrust are set at launch. It usually lights a "
            "turn later, and runs until empty or dropped. The missile's own drive works as well."),
        ("ruling", "It gives up to twice the Y3 thrust, has a delta-v of six times that Y3 "
            "thrust, and helps with neither Y8 nor Y9. It makes the missile size 10. Dropping it "
            "costs nothing and cannot be undone. An order can light it at launch."),
        ("ruling", "Given no setting, the autopilot sets it before ships move. A booster is "
            "dropped when it is empty, when the missile declares its attack, and when the "
            "autopilot does better without it."),
    )),
    Rule("Y6", "Launchers", "Each mount has a rate and a capacity, for one class in a turn.", (
        ("text", "A light missile goes from a hardpoint, a light turret or anything larger. "
            "A heavy one needs a heavy turret or larger."),
        ("parent", "Rate/capacity for light and then heavy missiles: light turret 1/1; heavy "
            "turret 2/4 and 1/2; barbette 3/18 and 2/8; small bay 10/40 and 4/20; large bay "
            "10/90 and 4/40. A ton of magazine takes two light missiles or one heavy."),
        ("ruling", "A hardpoint is 1/1, light only. In any one turn a mount fires a single "
            "class. All of a ship's room is pooled: the share of it that its light missiles fill "
            "and the share that its heavy ones fill must come to 1 or less. Reloads take no time."),
        ("ruling", "A missile begins where its ship is, at the velocity that the ship had before "
            "burning this turn."),
    )),
    Rule("Y7", "Warheads", "Nuclear, kinetic, pumped laser, ECM or antimatter.", (
        ("text", "Damage and attack size, light then heavy. Nuclear: 150 at 30, 250 at 40, with "
            "+10 to hit. Kinetic: 125 at 15, 175 at 20. Both pierce armour (YAGS calls this "
            "heavy damage). Pumped laser: 150 at 20, 250 at 30, not piercing."),
        ("parent", "A kinetic warhead has no attack bonus. Antimatter is for heavy missiles: +15 "
            "to hit, size 40, and 300 damage at TL11 or 350 at TL12."),
        ("ruling", "ECM has no attack bonus. Antimatter pierces. Dampers do nothing to either."),
    )),
    Rule("Y8", "Reaching the target", 'After moving, close 1" for each g still available.', (
        ("text", "When its move is done, a missile can attack a target no more inches away than "
            "it has g available, and burns that many to get there. If it misses it is gone."),
        ("ruling", "The g available is what is left of this turn's thrust, or its delta-v if that "
            "is less. Passing the target in the middle of a move counts for nothing."),
    )),
    Rule("Y9", "Agility costs thrust", "Agility is capped by thrust, and by delta-v in hand.", (
        ("text", "Each point of Agility used in an attack takes a g of thrust. Thrust spent "
            "correcting course counts towards it."),
        ("ruling", "A missile attacks with the lowest of its Agility, its thrust, and the delta-v "
            "it began the turn with, rounded down. If that is 0 it cannot attack."),
    )),
    Rule("Y10", "Attack roll", "Agility × skill + bonus + d20 against 15 or a dodge, + size.", (
        ("text", "The roll comes from the missile's Agility and skill. It must reach 15, or the "
            "target's dodge, with the size modifier added."),
        ("parent", "Roll Agility × skill + the warhead's bonus + d20. The size modifier is 3 for "
            "each point by which the aiming size exceeds the target's, and has no lower limit."),
        ("parent", "A dodge is evasion + d20. It counts as 15 if it is less, or if the die shows "
            "1. Dodging two to six ships in a turn is at −10, −20, −40, −60 and −80."),
        ("ruling", "That penalty touches only dodges, all of them in the turn, and never passes "
            "−80. A ship counts if its guns fire at the dodger or one of its missiles gets through "
            "point defence. A ship with evasion and a working drive dodges each attack afresh."),
    )),
    Rule("Y11", "Dodging missiles", "It dodges point defence, at −10 to dodge and attack.", (
        ("text", "A missile can be set to dodge point defence and dampers. Its dodge and its "
            "attack are then both at −10."),
        ("ruling", "The choice is made at launch. Against each shot it rolls the Agility of Y9 × "
            "skill − 10 + d20, read as a ship's dodge is. This uses no fuel."),
    )),
    Rule("Y12", "Nuclear hits", "+50 damage for a good hit, +100 for an excellent one.", (
        ("text", "A nuclear warhead does 50 more damage with a good hit, and 100 more with an "
            "excellent one."),
        ("ruling", "An excellent hit adds 100, not 150. No other warhead gains."),
    )),
    Rule("Y13", "Pumped lasers", "Fire from a standoff: −5 an increment, −25 a short range.", (
        ("text", "A pumped laser fires from a distance, losing 5 from its attack for each "
            "increment and 25 damage for each short range."),
        ("parent", 'The first of each costs nothing. Attack, increment and short range are +10, '
            '1" and 2" at TL10; +15, 2" and 3" at TL11; and +20, 2" and 4" at TL12.'),
        ("ruling", "Its standoff is set at launch, or is its short range. It fires as soon as "
            "closing (Y8) brings it that near, from the standoff or from where it already is if "
            "that is nearer. If it can never get so near, it fires at its nearest."),
    )),
    Rule("Y14", "ECM", "A hit shuts down 1, 2 or 3 systems for 3 turns.", (
        ("text", "An ECM warhead goes for the target's systems."),
        ("ruling", "It rolls to hit like a kinetic warhead and does no damage. A hit stops one "
            "working gun, damper, launcher or drive, chosen at random, for the three turns that "
            "follow; a good hit stops two, and an excellent one three."),
        ("ruling", "The pick is a die with a face for each working system, counting dampers, "
            "guns, launchers and then the drive. Everyone sees what has stopped."),
        ("ruling", "As it attacks it jams point defence, which shoots at it at −20."),
    )),
    Rule("Y15", "Guns", "Gunnery + attack + d20; +5 to hit an increment, −25 a short range.", (
        ("parent", "Roll the ship's gunnery + the gun's attack + d20 against 15 or a dodge, with "
            "the size modifier. After the first of each, an increment adds 5 to the target "
            "number and a short range takes 25 from the damage."),
        ("parent", "Pulse lasers fit hardpoints and turrets, and beam lasers turrets, from TL9 to "
            "TL12. House rules can add others."),
        ("ruling", "A ship whose gunnery is not given has 12."),
        ("ruling", "A ship shares out its guns, the strongest first, to fire orders that give a "
            "count and then to the rest. Lots are drawn between like orders."),
    )),
    Rule("Y16", "Shooting missiles", "Any damage kills one; light turrets are point defence.", (
        ("text", "A missile that takes any damage is destroyed."),
        ("ruling", "Damage is rolled by Y18. A gun has one shot a turn. Point defence is a light "
            "turret firing at a missile that attacks its own ship, at no range, or at the range "
            "from which a pumped laser fires. Nothing else can shoot an attacking missile."),
        ("ruling", "Dampers shoot and then turrets, the weakest first, one by one. Each takes, "
            "of the attackers left that it could stop, the one whose warhead could do the ship "
            "most harm, supposing the highest tech level. ECM comes after any warhead that could "
            "do damage."),
        ("ruling", "Guns with a shot left take the nearest enemy missile in flight that their "
            "best dice would destroy. It cannot dodge. The computer draws lots among equal "
            "missiles, and for which ship shoots first."),
        ("ruling", "Guns told to fire at a ship do not defend. With no orders a ship coasts and "
            "defends itself. An order can put chosen missiles first, or hold all other fire."),
    )),
    Rule("Y17", "Nuclear dampers", 'A +30 shot out to 3" that kills nuclear warheads.', (
        ("text", "A damper can stop a nuclear warhead. It cannot defend against a pumped laser, "
            "whose purpose is to fire from out of its range."),
        ("ruling", 'It rolls gunnery + 30 + d20, aims as a light turret does, and reaches 3". A '
            'nuclear missile that attacks is at no range at all. A hit kills without a damage '
            'roll.'),
        ("ruling", "With a shot left it tries the nearest enemy missile in flight within range, "
            "fast ones apart, whatever that carries. There is no dodge, and only a nuclear or "
            "pumped-laser missile is harmed."),
    )),
    Rule("Y18", "Damage roll", "Damage + d20 against soak + armour + d20; a level each 5.", (
        ("parent", "Damage + d20 is set against soak + armour + d20. A piercing attack faces half "
            "the armour, rounded down, unless it is heavy armour. Equalling the soak total is one "
            "level, and each full 5 beyond is another."),
        ("parent", "Take the target's size from the attack's. At −16 or below there is no harm; "
            "from −15 to −11 the levels are minor; from +10 the soak total is halved and levels "
            "doubled; from +20 it is 0 and levels are tripled, from +30 quadrupled, and so on."),
    )),
    Rule("Y19", "Hull", "size² / 20 + 2 boxes: superficial, moderate, critical, disabled.", (
        ("parent", "A hull has size² / 20 boxes, rounded, and 2 more. The last disables the ship. "
            "The others are shared among three bands, earlier ones taking any spare: superficial; "
            "moderate, −10 to gunnery and evasion; critical, −25 and half thrust. One marked box "
            "puts a ship in a band."),
        ("parent", "Each level marks a box. It takes 2 minor levels to mark a superficial box, 3 a "
            "moderate one and 5 any other, and a hit's odd levels are lost."),
        ("ruling", "A disabled ship drifts and does nothing, but is still a target, and its "
            "missiles fly on. Crew hits, criticals and the penalty on outsize guns are left out."),
    )),
    Rule("Y20", "The turn", "Orders, launches, ships, missiles, point defence, guns, attacks.", (
        ("ruling", "Orders are given in secret. Missiles are launched; ships move; missiles "
            "move, seeing where the ships went, and declare attacks; point defence fires; other "
            "guns fire; missiles attack. Hull damage and ECM begin to tell when the turn is "
            "over."),
        ("ruling", "An order that can never be legal is refused at once, as is one to attack your "
            "own side. One that events have spoiled is followed as far as possible, and only its "
            "own side hears of it."),
        ("ruling", "The order in which ships, guns and launches are written never matters. "
            "Gunfire and then missiles hit a ship from the weakest to the strongest. If not all "
            "of a ship's launches can be made, lots are drawn for which are."),
    )),
    Rule("Y21", "Autopilot", "The earliest attack with fuel in hand; arrive times a salvo.", (
        ("ruling", "A missile steers itself in any turn for which its owner gives no burn, "
            "expecting the target to coast. It picks the earliest attack whose last turn it can "
            "begin with delta-v for its full Agility plus the target's thrust; if there is none, "
            "the earliest of any. It flies that attack on the least fuel. It looks 200 turns on."),
        ("ruling", "With arrive it attacks in the turn named, so that several launches can land "
            "at once. If it cannot, it takes a later turn, or else the latest before."),
        ("ruling", "A missile that cannot reach its target coasts, in case the target turns back. "
            "It is spent once it has no Agility, or its target is gone, or is out of reach and "
            "can never manoeuvre. A ship placed with move_to in that turn still can. Its owner's "
            "map drops a spent missile; to the enemy it flies on."),
    )),
    Rule("Y22", "Secrets", "Positions are public; orders, magazines and warheads are not.", (
        ("ruling", "Everyone sees where everything is. Enemy orders and magazines are never seen. "
            "An enemy missile is a numbered contact, showing its size and whether guns can engage "
            "it. Its warhead, target, fuel and dodging show when it attacks, its design's name "
            "never. Automatic fire knows no more than its side does."),
        ("ruling", "Missiles are numbered in one run for all sides, as they are launched. Those "
            "that leave a ship together take their contact numbers at random, so a missile's own "
            "side may know it by another number. A ship's other figures, its damage and all dice "
            "are public."),
    )),
)
# fmt: on
