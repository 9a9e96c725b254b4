"""The module itself inside skynet. Each scenario is a service that makes its own assertions."""

import pytest


@pytest.mark.parametrize("scenario", ["shared", "memlimit", "churn"])
def test_scenario(node, scenario):
    node(f"tests/skynet/services/{scenario}.lua", thread=8).passes()
