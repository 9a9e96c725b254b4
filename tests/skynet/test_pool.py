"""The robot pool, on one node and across two."""

SERVICES = "tests/skynet/services"


def test_each_promise(node):
    node(f"{SERVICES}/pool_rules.lua", thread=4).passes()


def test_one_thread(node):
    node(f"{SERVICES}/one_thread.lua", thread=1).passes()


def test_ten_thousand_tables_while_workers_are_killed(node):
    node(f"{SERVICES}/killed_workers.lua", thread=4).passes()


def test_robot_node_killed_and_restarted(node, port):
    robots = node(f"{SERVICES}/robot_node.lua", port=port)
    robots.wait_for("robots ready")
    tables = node(f"{SERVICES}/table_node.lua", port=port, robots_pid=robots.process.pid)
    tables.wait_for("restart the robots")
    assert robots.process.wait(60) == -9
    node(f"{SERVICES}/robot_node.lua", port=port)
    tables.passes()
