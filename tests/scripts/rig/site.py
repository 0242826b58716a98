"""The other end of site.js: a real server for each test, and the means to set battles up in it.

Each line of input is a call of a `Stage` method, and is answered with one line.
"""

import gc
import json
import shutil
import sys
import tempfile
import traceback
from dataclasses import asdict, replace
from pathlib import Path

from pytest import MonkeyPatch

from birdsaway.games import game
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.scripts.rig.scenarios import SCENARIOS, marked
from tests.web.seats import links
from tests.web.short_forecasts import shorten_forecasts
from tests.web.site import Site


class Stage:
    def open(self):
        self.site = Site(Path(tempfile.mkdtemp()))
        return {"url": self.site.url, "key": self.site.host.key, "folder": str(self.site.folder)}

    def close(self):
        self.site.stop()
        shutil.rmtree(self.site.folder)

    def stop(self):
        self.site.stop()

    def start(self):
        self.site.start()

    def sent(self, who):
        return self.site.sent[who].decode()

    def text(self, name):
        return built_in()[name].read_text("utf-8")

    def game_title(self, rules):
        return game(rules).title

    def place(self, rules, name):
        return game(rules).board.place_xy(name)

    def parse(self, text):
        return asdict(parse_scenario(text)) | {"defaults": None}

    def marked(self, name, turns):
        return marked(name, turns)

    def lay(self, source, changes, settings):
        if "\n" in source:
            scenario = parse_scenario(source)
        else:
            scenario = SCENARIOS[source]() if source in SCENARIOS else load_scenario(source)
        return links(self.site.host, replace(scenario, **changes), **settings)

    def battle(self, file, method, arguments, named):
        path = self.site.folder / file
        before = path.read_bytes()
        answer = getattr(Battle(path), method)(*arguments, **named)
        if path.read_bytes() != before:
            self.site.host.notifier.notify()
        return answer


def main():
    shorten_forecasts(MonkeyPatch())
    gc.freeze()
    gc.set_threshold(20_000)
    stage = Stage()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        try:
            reply = json.dumps({"answer": getattr(stage, method)(*arguments)})
        except Exception:
            reply = json.dumps({"error": traceback.format_exc()})
        print(reply, flush=True)


if __name__ == "__main__":
    main()
