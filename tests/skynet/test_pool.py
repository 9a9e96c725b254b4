"""The robot pool, on one node and across two."""

from nodes import WEIGHTS, free_port

SERVICES = "tests/skynet/services"


def test_each_promise(node):
    node(f"{SERVICES}/pool_rules.lua", thread=4).passes()


def test_arguments_are_read_as_in_a_direct_call(node):
    node(f"{SERVICES}/pool_arguments.lua").passes()


def test_games_of_every_kind_are_answered_as_in_a_direct_call(node):
    node(f"{SERVICES}/pool_games.lua").passes()


def test_reviews_and_puzzles_are_as_in_a_direct_call(node):
    node(f"{SERVICES}/pool_reviews.lua").passes()


def test_a_pool_of_another_version(node, tmp_path):
    client = node(f"{SERVICES}/other_version.lua", seen=tmp_path / "seen")
    client.wait_for(", and the client 0.0.7")
    (tmp_path / "seen").touch()
    client.passes()


def test_weight_file_deleted_or_replaced(node, tmp_path):
    node(f"{SERVICES}/pool_weights.lua", path=tmp_path / "robot.weights", **WEIGHTS).passes()


def test_nodes_that_cannot_be_reached(node, port):
    # skynet's cluster logs a traceback for each refused connection.
    client = node(f"{SERVICES}/unreachable_nodes.lua", port=port, closed_port=free_port())
    client.passes(allow_tracebacks=True)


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
