"""The module itself inside skynet. Each scenario is a service that makes its own assertions."""

import pytest


@pytest.mark.parametrize("scenario", ["shared", "memlimit", "memlimit_changes", "churn"])
def test_scenario(node, scenario, monkeypatch):
    # With an arena for each thread, resident memory depends on which thread ran which service.
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")
    node(f"tests/skynet/services/{scenario}.lua", thread=8).passes()


def test_a_node_whose_service_cannot_start_ends(node):
    assert node("tests/skynet/services/missing.lua").process.wait(60) == 1
