"""Weights, coroutines, services and the node come to an end without a crash.

The first two scenarios can fail only in an upstream skynet built with jemalloc.
"""

import pytest
from nodes import WEIGHTS


@pytest.mark.parametrize(
    "scenario", ["dropped_weights", "shutdown", "late_require", "exiting_service"]
)
def test_scenario(node, scenario, tmp_path):
    service = f"tests/skynet/services/{scenario}.lua"
    node(service, thread=8, report=tmp_path / "report", **WEIGHTS).passes()
