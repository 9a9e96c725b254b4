"""The example server, played through its socket."""

import socket

import pytest


class Player:
    def __init__(self, port, *lines):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.stream = self.socket.makefile("r", errors="replace")
        for line in lines:
            self.say(line)

    def say(self, line):
        self.socket.sendall(f"{line}\r\n".encode())

    def until(self, *words):
        """The next line that starts with one of the words, split."""
        for line in self.stream:
            if line.split()[0] in words:
                return line.split()
        raise AssertionError(f"the server hung up before {words}")

    def refusal(self, line):
        self.say(line)
        return self.until("refused")[1]

    def play_out(self):
        """Leads the lowest card and never follows. Returns the scores."""
        while (line := self.until("turn", "result", "refused"))[0] == "turn":
            _, phase, hand, last, _ = line
            self.say(hand[0] if phase == "playing" and last == "-" else "pass")
        assert line[0] == "result", line
        return [int(score) for score in line[1:]]


@pytest.fixture
def server(node, port, tmp_path):
    def start(**settings):
        settings = {"port": port, "saves": tmp_path, "pace": 0, "patience": 600} | settings
        started = node("examples/skynet/main.lua", **settings)
        started.wait_for(f"Listening on 127.0.0.1:{port}")
        return started

    return start


def test_a_person_plays_a_deal_against_robots(server, port, tmp_path):
    running = server()
    scores = Player(port, "join t1 ann").play_out()
    assert sum(scores) == 0 and 0 not in scores
    assert not list(tmp_path.glob("*.game"))
    assert "stack traceback" not in running.output()


def test_a_silent_player_is_played_for(server, port):
    server(patience=0.02)
    assert sum(map(int, Player(port, "join t1 ann").until("result")[1:])) == 0


def moves_until_result(player):
    moves = []
    while (line := player.until("move", "result"))[0] == "move":
        moves.append((int(line[1]), line[2]))
    return moves


def assert_idle(player, moves):
    """After the bidding, the player led single cards and never followed."""
    actions = [action for _, action in moves]
    turns = [at for at, (mover, _) in enumerate(moves) if mover == player]
    assert turns
    for at in turns:
        leads = at == 0 or actions[at - 2 : at] == ["pass", "pass"]
        assert len(actions[at]) == 1 if leads else actions[at] == "pass", moves


@pytest.fixture
def saved_table(node, tmp_path):
    """Table t1, where ann is the landlord, to lead, and bob holds the second seat."""
    node("tests/skynet/services/saved_table.lua", saves=tmp_path).passes()


def test_absent_players_are_idle_and_an_empty_seat_is_not(saved_table, server, port):
    server(patience=0.02)
    moves = moves_until_result(Player(port, "join t1 ann"))
    assert_idle(1, moves)
    assert_idle(2, moves)
    assert any(mover == 3 and len(action) > 1 and action != "pass" for mover, action in moves)


def test_auto_asks_the_real_robot(saved_table, server, port):
    server()
    _, mover, cards = Player(port, "join t1 ann", "auto").until("move")
    assert mover == "1" and cards != "3", "idle would lead the 3"


def test_moves_made_for_a_person_are_marked(node):
    node("tests/skynet/services/marked_moves.lua").passes()


def test_a_player_rejoins_after_the_server_is_killed(server, port):
    first = server()
    ann = Player(port, "join t1 ann", "3")
    ann.until("move")
    ann.until("turn")
    ann.say("auto")
    before = ann.until("turn")
    first.kill()

    server()
    ann = Player(port, "join t1 ann")
    assert ann.until("seat") == ["seat", "1", before[2]]
    assert ann.until("landlord")[1] == "1"
    assert ann.until("turn") == before
    ann.say("auto")
    assert sum(ann.play_out()) == 0


def test_a_game_goes_on_while_it_cannot_be_saved(server, port, tmp_path):
    folder = tmp_path / "saves"
    folder.mkdir()
    running = server(saves=folder)
    folder.rmdir()
    ann = Player(port, "join t1 ann", "3")
    assert ann.until("move") == ["move", "1", "3"]
    ann.until("turn")
    running.wait_for("Cannot save table t1")

    folder.mkdir()
    ann.say("auto")
    ann.until("turn")
    assert (folder / "t1.game").read_text().startswith("ann\n")
    ann.say("auto")
    assert sum(ann.play_out()) == 0
    assert ann.stream.read() == ""
    assert "stack traceback" not in running.output()


def test_a_full_disk_leaves_the_last_save(server, port, tmp_path):
    running = server(pace=600)
    ann = Player(port, "join t1 ann")
    ann.until("turn")
    saved = (tmp_path / "t1.game").read_text()
    (tmp_path / "t1.game.new").symlink_to("/dev/full")
    ann.say("1")
    assert ann.until("move") == ["move", "1", "1"]
    running.wait_for("Cannot save table t1")
    assert [file.name for file in tmp_path.glob("t1.*")] == ["t1.game"]
    assert (tmp_path / "t1.game").read_text() == saved


def test_a_save_that_cannot_be_opened_is_not_replaced(server, port, tmp_path):
    server()
    (tmp_path / "t1.game").symlink_to("t1.game")
    assert Player(port).refusal("join t1 ann") == "bad_save"
    assert (tmp_path / "t1.game").is_symlink()


def test_bad_input_is_refused(server, port, tmp_path):
    running = server(pace=600)
    ann = Player(port)
    assert ann.refusal("hello") == "bad_command"
    assert ann.refusal("join ../t1 ann") == "bad_command"
    (tmp_path / "cut.game").write_text("ann\nnonsense")
    assert ann.refusal("join cut ann") == "bad_save"

    ann.say("join t1 ann")
    assert ann.refusal("4") == "bad_bid"
    bob, cat = Player(port, "join t1 bob"), Player(port)
    assert bob.refusal("1") == "not_your_turn"
    cat.say("join t1 cat")
    assert cat.until("seat")[1] == "3"
    assert Player(port).refusal("join t1 dan") == "table_full"

    ann.say("3")
    hand = ann.until("turn")[2]
    assert len(hand) == 20
    assert ann.refusal("pass") == "must_lead"
    assert ann.refusal("33333") == "bad_card"
    assert ann.refusal("\0é?") == "bad_card"
    assert ann.refusal(hand[0] + hand[10]) == "not_a_group"

    # A second connection takes over the seat, and the first is closed.
    again = Player(port, "join t1 ann")
    assert again.until("turn")[2] == hand
    assert ann.stream.read() == ""

    again.say(f" ♠{hand[-1].lower()}, ")
    cat.until("landlord")
    assert cat.until("move") == ["move", "1", hand[-1]]
    assert "stack traceback" not in running.output()


@pytest.mark.parametrize("setting", ["level", "pace", "port", "saves"])
def test_a_bad_setting_stops_the_server(node, port, tmp_path, setting):
    settings = {"port": port, "saves": tmp_path, setting: "nonsense"}
    started = node("examples/skynet/main.lua", **settings)
    assert started.process.wait(60) == 1
    assert ("nonsense" if setting == "saves" else setting) in started.output()
