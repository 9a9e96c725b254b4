"""The limits of the example server's web port. A table plays on through each test."""

import http.client
import json
import socket
import struct
from contextlib import closing, suppress

import pytest
from websockets import ConnectionClosed, InvalidStatus


@pytest.fixture
def start(web_server):
    """Starts the server with a deal in progress, which must still be there to finish."""
    players = []

    def start(**settings):
        players.append(web_server.start(**settings).connect())
        players[0].open()
        players[0].act(players[0].own_turn())
        return web_server

    yield start
    assert sum(players[0].play_out()["deal"]["result"]["scores"]) == 0


def get(server, path, method="GET", **options):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, **options)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def frame(first_byte, payload=b""):
    """It is masked with zeros."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack(">BH", 0xFE, size)
    return bytes([first_byte]) + length + bytes(4) + payload


def assert_closed(client, code, status):
    assert client.until("refused")["code"] == code
    with pytest.raises(ConnectionClosed) as closed:
        client.until("state")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (status, code)


def test_only_the_page_is_served(start):
    server = start()
    status, headers, body = get(server, "/?from=friend")
    assert status == 200 and body.startswith(b"<!doctype html>")
    assert "default-src 'self'" in headers["content-security-policy"]
    assert get(server, "/main.js")[1]["content-type"].startswith("text/javascript")
    for path in ["/../config", "/../main.lua", "/..%2fmain.lua", "/../page/main.js", "/no.js"]:
        assert get(server, path)[0] == 404
    assert get(server, "/", "POST")[0] == 405
    assert get(server, "/", headers={"content-length": "1000000"})[0] == 413
    assert get(server, "/ws")[0] == 426
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as raw:
        raw.sendall(b"not a request\r\n\r\n")
        assert raw.recv(100).startswith(b"HTTP/1.1 400")


def test_the_origin_is_checked(start):
    server = start(origins="https://cards.example, https://Other.example/")
    for origin in [server.url.rstrip("/"), "https://cards.example", "https://other.example"]:
        assert server.connect(origin=origin).hello["rooms"]
    for origin in ["https://else.example", "null", "http://127.0.0.1:1", "http://cards.example"]:
        with pytest.raises(InvalidStatus, match="403"):
            server.connect(origin=origin)
    # A site that points its own domain at this machine.
    headers = {"host": "else.example", "origin": "http://else.example"}
    assert get(server, "/ws", headers=headers)[0] == 403


@pytest.mark.parametrize("length", [1025, 65_535, 300_000, 2**63])
def test_an_oversized_frame_is_refused_by_its_header(start, length):
    client = start().connect()
    size = struct.pack(">BH", 0xFE, length) if length < 2**16 else struct.pack(">BQ", 0xFF, length)
    client.socket.socket.sendall(b"\x81" + size)
    assert_closed(client, "too_large", 1009)


def test_a_client_that_is_still_sending_gets_the_refusal(start):
    """Even a server that stops reading often takes it all, so there are many tries."""
    server = start()
    for _ in range(40):
        client = server.connect(close_timeout=60)
        client.socket.socket.sendall(struct.pack(">BBQ", 0x81, 0xFF, 10**7) + bytes(10**7))
        assert client.until("refused")["code"] == "too_large"


def test_a_refused_client_that_never_stops_sending_is_dropped(start):
    raw = start().connect(close_timeout=60).socket.socket
    with pytest.raises(OSError):
        raw.sendall(struct.pack(">BBQ", 0x81, 0xFF, 10**8) + bytes(10**8))


def test_the_size_limit_is_for_a_whole_message(start):
    client = start().connect()
    client.socket.send(json.dumps({"type": "ping"}).ljust(1024))
    client.until("pong")
    client.socket.socket.sendall(frame(0x01, b" " * 600) + frame(0x80, b" " * 425))
    assert_closed(client, "too_large", 1009)


@pytest.mark.parametrize("flood", [frame(0x81, b'{"type":"ping"}'), frame(0x8A), frame(0x00)])
def test_a_flood_of_any_frames_is_refused(start, flood):
    client = start(max_rate=20).connect()
    client.socket.socket.sendall((frame(0x01) if flood == frame(0x00) else b"") + flood * 500)
    assert_closed(client, "too_fast", 1008)
    assert len(client.received) < 100


def test_frames_that_rfc_6455_forbids_close_the_connection(start):
    server, ping = start(), b'{"type":"ping"}'
    forbidden = {
        "unmasked": (b"\x81\x0f" + ping, 1002),
        "RSV1": (frame(0xC1, ping), 1002),
        "opcode 3": (frame(0x83), 1002),
        "a long ping": (frame(0x89, bytes(500)), 1002),
        "a fragmented ping": (frame(0x09), 1002),
        "a lone continuation": (frame(0x80, ping), 1002),
        "a message within a message": (frame(0x01) + frame(0x81, ping), 1002),
        "half a close code": (frame(0x88, b"\x03"), 1002),
        "a reserved close code": (frame(0x88, struct.pack(">H", 1005)), 1002),
        "invalid UTF-8": (frame(0x81, b'{"type":"ping","a":"\xff"}'), 1007),
        "invalid UTF-8 in a close": (frame(0x88, b"\x03\xe8\xed\xa0\x80"), 1007),
        "100 fragments": (frame(0x01, bytes(1000)) + frame(0x00, bytes(1000)) * 99, 1009),
    }
    clients = {name: server.connect(close_timeout=0) for name in forbidden}
    for name, (frames, _) in forbidden.items():
        clients[name].socket.socket.sendall(frames)
    for name, (_, status) in forbidden.items():
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                assert "pong" not in clients[name].socket.recv(60), name
        assert closed.value.rcvd.code == status, name


def test_a_ping_may_come_within_a_character_and_a_close_is_echoed(start):
    client, text = start().connect(), '{"type":"ping","a":"牌"}'.encode()
    client.socket.socket.sendall(frame(0x01, text[:-3]) + frame(0x89) + frame(0x80, text[-3:]))
    client.until("pong")
    client.socket.close(4321)
    assert client.socket.close_code == 4321


def test_a_handshake_may_repeat_a_header_and_a_failed_one_is_logged(start):
    server = start()
    request = b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    request += b"Connection: keep-alive\r\nConnection: Upgrade\r\nSec-WebSocket-Key: %s\r\n\r\n"
    for key, answer in [(b"A" * 22 + b"==", b"HTTP/1.1 101"), (b"=", b"")]:
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as raw:
            raw.sendall(request % key)
            assert raw.recv(12) == answer
    server.nodes[-1].wait_for("A WebSocket failed: ")


def test_too_many_tables_are_refused_until_one_closes(start):
    server = start(max_tables=2)
    bob, cat, watcher = server.connect(), server.connect(), server.connect()
    watcher.send("join", table=bob.open(ready=False)["table"])
    watcher.until("state")
    assert cat.refusal("open", room="standard", skill="strong") == "too_many_tables"
    bob.send("leave")
    assert watcher.until("refused")["code"] == "no_table"
    assert cat.open()["player"] == 1


def test_too_many_connections_are_refused(start):
    server = start(max_connections=2)
    server.connect()
    with pytest.raises(InvalidStatus, match="503"):
        server.connect()


def test_watchers_cannot_keep_a_player_out(start):
    server = start()
    seated = server.connect().open(ready=False)
    for _ in range(19):
        watcher = server.connect()
        watcher.send("join", table=seated["table"])
        watcher.until("state")
    late = server.connect()
    assert late.refusal("join", table=seated["table"]) == "too_many_watchers"
    late.send("join", table=seated["table"], token=seated["token"])
    assert late.until("state")["you"] == 1


@pytest.mark.parametrize("rest", [b"", b"Sec-WebSocket-Version: 13\r\n\r\n"])
def test_a_silent_connection_is_dropped(start, rest):
    """One never finishes its request, and the other answers no ping."""
    request = b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    request += b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    received = b""
    with socket.create_connection(("127.0.0.1", start(silence=1.5).port), timeout=60) as raw:
        raw.sendall(request + rest)
        with suppress(ConnectionResetError):
            while more := raw.recv(4096):
                received += more
    assert (b'"hello"' in received) == bool(rest)
