"""Audits on the nodes of a cluster."""

from nodes import PROJECT, free_port

SERVICES = "tests/skynet/services"
DEALS = PROJECT / "tests/data/audited-deals.jsonl"


def test_the_nodes_audits_merge_to_the_audit_of_the_whole(node):
    ports = {"first_port": free_port(), "second_port": free_port()}
    for part, port in enumerate(ports.values(), 1):
        node(f"{SERVICES}/audit_node.lua", deals=DEALS, part=part, port=port).wait_for("audited")
    node(f"{SERVICES}/audit_merger.lua", deals=DEALS, **ports).passes()
