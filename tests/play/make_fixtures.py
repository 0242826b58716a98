"""Write a battle of each rule set in the current format, with what it should show.

Run `python -m tests.play.make_fixtures` once for each new format. Old files are never remade.
"""

import json
from pathlib import Path

from birdsaway.play.storage.file import FORMAT
from tests.play.battles import GAMES, play, roll_up_to, scenario, seats, start

FOLDER = Path(__file__).parent / "fixtures"
PIECE = ("name", "side", "at", "velocity", "damage", "disabled", "fate")


def facts(battle):
    """What no later version may show differently. Labels and drawing aids are free to change."""
    return {
        seat: {
            "status": battle.status(seat),
            "turns": [
                {
                    "events": [[event["rule"], event["text"]] for event in view["events"]],
                    "pieces": [
                        {key: piece[key] for key in PIECE if key in piece}
                        for piece in view["ships"] + view["missiles"]
                    ],
                    "sheets": [ship["sheet"] for ship in view["ships"]],
                }
                for view in battle.views(seat)
            ],
        }
        for seat in seats(battle)
    }


def make(game, folder):
    """Some turns, an edit and an undo; then orders in, and a roll waiting."""
    path = folder / f"format-{FORMAT}-{scenario(game).rules}.sqlite"
    battle = play(start(game, path), 2)
    battle.edit(game.damage)
    play(battle, 1).undo()
    battle.set_real_dice(game.us, True)
    roll_up_to(battle, game.us)
    battle.undo()
    battle.give_orders(game.us, battle.template(game.us))
    assert battle.run_turn()["roll"]
    path.with_suffix(".json").write_text(json.dumps(facts(battle)) + "\n", encoding="utf-8")
    return path


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in GAMES:
        print(make(each, FOLDER))
