"""CPU time and size of maps, logs and replays. Run: python -m benchmarks.maps"""

import io
from functools import partial
from time import process_time

from rich.console import Console

from birdsaway.render.map import map_svg, report_svg
from tests.render.views import event, melee, print_report, report, report_html, report_markdown

LINE = "Dart 3 attacks Ship 7: Agility 6 × skill 6 + 10 nuclear + d20 (14) = 60 against −39. Hit."


def log(battle):
    out = io.StringIO()
    print_report(Console(file=out, width=80), battle)
    return out.getvalue()


def measure(label, work):
    times = []
    for _ in range(3):
        start = process_time()
        written = work()
        times.append(process_time() - start)
    print(f"  {label:18}{min(times) * 1000:9.1f} ms{len(written) / 1000:9.0f} kB")


for ships, missiles, turns in ((4, 10, 12), (20, 200, 12), (20, 200, 120), (200, 5000, 4)):
    print(f"{ships} ships, {missiles} scattered missiles, {turns} turns")
    views = melee("hex", ships, missiles, turns)
    for view in views[1:]:
        view["events"] = [event(LINE)] * missiles
    battle = report(views, "hex")
    measure("one turn's map", partial(map_svg, "hex", battle["sides"], views, bare=True))
    focused = partial(map_svg, "hex", battle["sides"], views, bare=True, focus="Ship 1")
    measure("one ship's traffic", focused)
    measure("whole battle's map", partial(report_svg, battle))
    measure("terminal log", partial(log, battle))
    measure("Markdown", partial(report_markdown, battle))
    measure("replay", partial(report_html, battle))
