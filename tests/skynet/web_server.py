"""The example server with its page, and a client of its WebSocket."""

import json
import re
from contextlib import ExitStack

import pytest
from nodes import PROJECT, free_port
from websockets.sync.client import connect

SERVICES = "tests/skynet/services"
PATIENCE = 60
DEAL = ["33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222"]
DEALT_TABLES = {}
LETTERS_BY_DIGIT = " A23456789TJQKBR"
ROOMS = re.findall(
    r'^    id = "(\w+)"', (PROJECT / "examples/skynet/web/rooms.lua").read_text(), re.MULTILINE
)


def hex_ids(letters):
    """The ids of a deal's hands and bottom, which take each rank's suits in turn."""
    taken = []
    for cards in letters:
        ids = []
        for letter in cards:
            digit = LETTERS_BY_DIGIT.index(letter)
            copies = sum(id & 15 == digit for id in [*sum(taken, []), *ids])
            ids.append(0x40 + digit if letter in "BR" else 16 * (copies % 4) + digit)
        taken.append(ids)
    return taken


def letters_of(ids):
    return "".join(LETTERS_BY_DIGIT[id & 15] for id in ids)


def is_over(state):
    return "result" in state.get("deal", {})


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.moment = {"number": 0, "step": 0}
        self.hello = self.until("hello")

    def send(self, type, **fields):
        """`act` and `ready` answer the last state read, unless `fields` name another."""
        moment = self.moment if type in ("act", "ready") else {}
        self.socket.send(json.dumps({"type": type} | moment | fields))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.received.append(message)
        if message["type"] == "state" and "deal" in message:
            self.moment = {"number": message["number"], "step": message["deal"]["step"]}
        return message

    def until(self, type, test=lambda message: True):
        while True:
            message = self.receive()
            if message["type"] == type and test(message):
                return message
            assert message["type"] != "refused", message

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.until("refused")["code"]

    def open(self, room="standard", ready=True, name="Ann", skill="strong"):
        """Returns the `seated` message."""
        self.send("open", room=room, skill=skill, name=name, ready=ready)
        return self.until("seated")

    def sit(self, table, name):
        self.send("join", table=table)
        self.send("sit", name=name)
        return self.until("seated")

    def puzzle(self, plays=(), **fields):
        self.send("puzzle", plays=plays, **fields)
        return self.until("puzzle")

    def solve(self, **name):
        """Follows a puzzle's hints to the end. Returns each position."""
        positions = [self.puzzle(hint=True, **name)]
        while "won" not in (last := positions[-1]):
            positions.append(self.puzzle([*last["plays"], last["hint"]], hint=True, **name))
        return positions

    def own_turn(self):
        """The deal, at this player's next turn or at its end."""

        def is_due(state):
            deal = state.get("deal", {})
            return "result" in deal or deal.get("turn") == state["you"]

        return self.until("state", is_due)["deal"]

    def act(self, deal):
        """Makes the highest bid and the first hint's play, so that a deal is never passed out."""
        if deal.get("hints"):
            self.send("act", action=deal["hints"][0])
        else:
            self.send("act", action=deal["choices"][-1]["action"])

    def play_out(self):
        """Lets the robot finish the deal. Returns the last state."""
        self.send("auto", on=True)
        return self.until("state", is_over)


class WebServer:
    def __init__(self, start_node, folder, closing):
        self.start_node, self.folder, self.closing = start_node, folder, closing
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.nodes = []

    def start(self, **settings):
        """Starts it, or starts it again on the same port and saves. None leaves a setting out."""
        usual = {"web_port": self.port, "saves": self.folder}
        usual |= {"pace": 0, "patience": 600, "countdown": 600, "max_rate": 10_000, "services": 2}
        given = {name: value for name, value in (usual | settings).items() if value is not None}
        self.nodes.append(self.start_node("examples/skynet/main.lua", **given))
        self.nodes[-1].wait_for(f"Play at {self.url}")
        return self

    def kill(self):
        self.nodes[-1].kill()

    def connect(self, language="en", **options):
        address = f"ws://127.0.0.1:{self.port}/ws?language={language}"
        options = {"proxy": None, "max_queue": None, "close_timeout": 1} | options
        return Client(self.closing.enter_context(connect(address, **options)))

    def full_table(self, room="standard"):
        """A person in every seat and a watcher, with the deal begun."""
        players, watcher = [self.connect()], self.connect()
        table = players[0].open(room, ready=False)["table"]
        watcher.send("join", table=table)
        for number in range(2, len(watcher.until("state")["seats"]) + 1):
            players.append(self.connect())
            assert players[-1].sit(table, f"P{number}")["player"] == number
        for player in players:
            player.send("ready")
        return table, players, watcher

    def rejoin(self, table, token):
        client = self.connect()
        client.send("join", table=table, token=token)
        return client

    def save_of(self, table):
        return self.folder / f"{table}.jsonl"

    def archive(self):
        """The finished deals."""
        files = sorted(self.folder.glob("deals-*.jsonl"))
        return [json.loads(line) for file in files for line in file.read_text().splitlines()]

    def whole_deal(self, table):
        """The referee's own events of the table's last finished deal, with every hand."""
        out = self.folder.parent / "whole_deal.out"
        self.start_node(f"{SERVICES}/whole_deal.lua", saves=self.folder, id=table, out=out).passes()
        return json.loads(out.read_text())

    def save_table(self, room, tokens=("ann",), skill="strong", **game):
        """Saves a table where the tokens hold the seats from 1, the landlord's. Returns its id."""
        table, options = "0123456789ab", json.dumps({"bidding": "none"} | game)
        settings = {"saves": self.folder, "id": table, "room": room, "game": options}
        settings |= {"skill": skill, "tokens": ",".join(tokens)}
        key = room, tuple(tokens), skill, options
        if key not in DEALT_TABLES:
            self.start_node(f"{SERVICES}/dealt_table.lua", **settings).passes()
            DEALT_TABLES[key] = self.save_of(table).read_text()
        self.save_of(table).write_text(DEALT_TABLES[key])
        return table


@pytest.fixture
def web_server(node, tmp_path):
    (tmp_path / "saves").mkdir()
    with ExitStack() as closing:
        server = WebServer(node, tmp_path / "saves", closing)
        yield server
    for started in server.nodes:
        assert "stack traceback" not in started.output()
