"""The compiled wheel against the source that it was built from."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import birdsaway

BATTLES = """
import hashlib, json, birdsaway
print(birdsaway.compiled())
for name, scenario in birdsaway.scenarios().items():
    for seed in [*range(20 if len(scenario.ships) < 10 else 1), 2**63 - 1]:
        report = json.dumps(birdsaway.run(scenario, seed=seed))
        print(name, seed, hashlib.sha256(report.encode()).hexdigest())
"""


def battles(**environment):
    command = [sys.executable, "-c", BATTLES]
    return subprocess.check_output(command, env=os.environ | environment, text=True).splitlines()


@pytest.mark.skipif(
    not (birdsaway.compiled() or os.environ.get("BIRDSAWAY_REQUIRE_COMPILED")),
    reason="The engines are not compiled here; `make test-compiled` runs this.",
)
def test_compiled_and_interpreted_fight_the_same_battles():
    compiled = battles()
    interpreted = battles(PYTHONPATH=str(Path(__file__).parent.parent / "src"))
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1:] == interpreted[1:]
