"""Thousands of WebSockets and their timers in one thread, for clients.py.

The clients share the server's cores, and asyncio would double their CPU time. A WebSocket library
would add as much again.
"""

import heapq
import itertools
import select
import socket
import struct
import time
from collections.abc import Callable

TEXT, PING, PONG = 0x81, 0x89, 0x8A
MASKED, LENGTH_IN_2_BYTES = 0x80, 126
MASK = bytes(4)
READ_BYTES = 16384
HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Loop:
    def __init__(self) -> None:
        self.poll = select.epoll()
        self.sockets: dict[int, WebSocket] = {}
        self.timers: list[tuple[float, int, Callable[[], object]]] = []
        self.order = itertools.count()

    def call_at(self, moment: float, call: Callable[[], object]) -> None:
        """`moment` is by `time.monotonic`."""
        heapq.heappush(self.timers, (moment, next(self.order), call))

    def run_once(self) -> None:
        """Waits for data or the next timer, of which there must be one."""
        for fd, _ in self.poll.poll(max(self.timers[0][0] - time.monotonic(), 0)):
            self.sockets[fd].read()
        now = time.monotonic()
        while self.timers[0][0] <= now:
            heapq.heappop(self.timers)[2]()

    def close(self) -> None:
        for each in self.sockets.values():
            each.socket.close()
        self.poll.close()


class WebSocket:
    """A client's. It answers pings, and raises if the connection is lost."""

    def __init__(self, loop: Loop, port: int, on_text: Callable[[bytes], None]) -> None:
        self.on_text, self.unread, self.is_open = on_text, b"", False
        self.heard = time.monotonic()
        self.socket = socket.socket()
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.connect(("127.0.0.1", port))
        self.socket.sendall(HANDSHAKE)
        loop.sockets[self.socket.fileno()] = self
        loop.poll.register(self.socket, select.EPOLLIN)

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        if len(payload) < LENGTH_IN_2_BYTES:
            header = bytes([kind, MASKED | len(payload)])
        else:
            header = struct.pack(">BBH", kind, MASKED | LENGTH_IN_2_BYTES, len(payload))
        self.socket.sendall(header + MASK + payload)

    def read(self) -> None:
        data, self.heard = self.socket.recv(READ_BYTES), time.monotonic()
        assert data, "a connection was lost"
        if not self.is_open:
            assert data.startswith(b"HTTP/1.1 101"), data
            self.is_open, data = True, data.partition(b"\r\n\r\n")[2]
        self.unread += data
        while len(self.unread) >= 2:
            start, (kind, length) = 2, self.unread[:2]
            if length == LENGTH_IN_2_BYTES:
                start, length = 4, int.from_bytes(self.unread[2:4])
            end = start + length
            if len(self.unread) < end:
                return
            payload, self.unread = self.unread[start:end], self.unread[end:]
            if kind == PING:
                self.send(payload, PONG)
            else:
                assert kind == TEXT, payload
                self.on_text(payload)
