"""How many cases a seeded sweep tries.

Each sweep states its full count, and BIRDSAWAY_SWEEP multiplies them all. By default it is 1 on
the compiled engines and a quarter on the source, which is far slower. A larger number searches
further.
"""

import os
from math import ceil

import pytest

import birdsaway

SHARE = float(os.environ.get("BIRDSAWAY_SWEEP", 1 if birdsaway.compiled() else 0.25))
full_sweep_only = pytest.mark.skipif(
    SHARE < 1, reason="Runs in `make test-compiled`, or with BIRDSAWAY_SWEEP=1."
)


def cases(full):
    return ceil(full * SHARE)


def seeds(full):
    return range(cases(full))
