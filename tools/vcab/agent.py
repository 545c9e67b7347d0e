"""Processes in the guest, run by guest/agent.c over a virtio serial port."""

import contextlib
import enum
import itertools
import re
import socket
import struct
import threading
import time
from signal import SIGTERM
from typing import Callable, Optional, TypeVar, Union

from .waiting import PATIENCE

HEADER = struct.Struct("<iiiI")
MAX_PAYLOAD = 32768

Result = TypeVar("Result")


class Kind(enum.IntEnum):
    SPAWN, INPUT, SIGNAL, READY, STARTED, STDOUT, STDERR, EXITED = range(8)


class Process:
    """`status` is None while it runs, then the exit status, or minus the signal that ended it."""

    def __init__(self, agent: "Agent", job: int, command: str) -> None:
        self._agent = agent
        self._job = job
        self.command = command
        self.pid = 0
        self.status: Optional[int] = None
        self.stdout_bytes = bytearray()
        self.stderr_bytes = bytearray()
        self._both = bytearray()
        self._searched = 0

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def stdout(self) -> str:
        return self.stdout_bytes.decode(errors="replace")

    @property
    def stderr(self) -> str:
        return self.stderr_bytes.decode(errors="replace")

    @property
    def output(self) -> str:
        """Both streams, in the order of their arrival."""
        return self._both.decode(errors="replace")

    def write(self, data: Union[str, bytes]) -> None:
        payload = data.encode() if isinstance(data, str) else data
        for start in range(0, len(payload), MAX_PAYLOAD):
            self._agent.send(Kind.INPUT, self._job, payload=payload[start:start + MAX_PAYLOAD])

    def close_input(self) -> None:
        self._agent.send(Kind.INPUT, self._job)

    def signal(self, number: int) -> None:
        self._agent.send(Kind.SIGNAL, self._job, number)

    def wait(self, timeout: float = PATIENCE) -> int:
        self._agent.wait_until(lambda: self.status is not None, timeout)
        if self.status is None:
            raise self.failure("did not end")
        return self.status

    def stop(self, number: int = SIGTERM) -> Optional[int]:
        """Signals the process and waits for its end. Harmless once it or the guest has ended."""
        if self.status is None and self._agent.connected:
            self.signal(number)
            self.wait()
        return self.status

    def wait_for(self, pattern: str, timeout: float = PATIENCE) -> re.Match[str]:
        """Waits for a line that matches, after the line that the previous call matched."""
        def search() -> Union[re.Match[str], bool]:
            while (end := self._both.find(b"\n", self._searched)) >= 0:
                line = self._both[self._searched:end].decode(errors="replace")
                self._searched = end + 1
                if match := re.search(pattern, line):
                    return match
            return self.status is not None

        found = self._agent.wait_until(search, timeout)
        if not isinstance(found, re.Match):
            raise self.failure(f"printed no line matching {pattern!r}")
        return found

    def failure(self, what: str) -> AssertionError:
        state = "still running" if self.status is None else f"status {self.status}"
        if not self._agent.connected:
            state = "the guest is off"
        return AssertionError(f"`{self.command}` {what} ({state}):\n{self.output[-6000:]}")

    def take(self, kind: Kind, value: int, payload: bytes) -> None:
        if kind == Kind.STARTED:
            self.pid = value
        elif kind == Kind.EXITED:
            self.status = value
        else:
            (self.stdout_bytes if kind == Kind.STDOUT else self.stderr_bytes).extend(payload)
            self._both.extend(payload)


class Agent:
    def __init__(self, port: socket.socket) -> None:
        self._port = port
        # A guest that has stopped reading must not hold up send(). Reading waits until QEMU ends.
        port.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", int(PATIENCE), 0))
        self._news = threading.Condition()
        self._sending = threading.Lock()
        self._job_numbers = itertools.count()
        self._processes: dict[int, Process] = {}
        self.ready = False
        self.connected = True
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def close(self) -> None:
        """For use once QEMU has ended."""
        self._listener.join(PATIENCE)
        self._port.close()

    def running(self) -> list[Process]:
        with self._news:
            return [process for process in self._processes.values() if process.status is None]

    def spawn(self, script: str, description: str) -> Process:
        job = next(self._job_numbers)
        with self._news:
            process = self._processes[job] = Process(self, job, description)
        self.send(Kind.SPAWN, job, payload=script.encode())
        if not self.wait_until(lambda: process.pid, PATIENCE):
            raise process.failure("did not start")
        return process

    def send(self, kind: Kind, job: int, value: int = 0, payload: bytes = b"") -> None:
        with self._sending:
            self._port.sendall(HEADER.pack(kind, job, value, len(payload)) + payload)

    def wait_until(self, probe: Callable[[], Result], timeout: float) -> Optional[Result]:
        """Returns the probe's first true result; None if time runs out or the guest goes off."""
        deadline = time.monotonic() + timeout
        with self._news:
            while not (result := probe()):
                if not self.connected or time.monotonic() >= deadline:
                    return None
                self._news.wait(deadline - time.monotonic())
        return result

    def _listen(self) -> None:
        with contextlib.suppress(ConnectionError), self._port.makefile("rb") as stream:
            while len(header := stream.read(HEADER.size)) == HEADER.size:
                kind, job, value, length = HEADER.unpack(header)
                payload = stream.read(length)
                with self._news:
                    if kind == Kind.READY:
                        self.ready = True
                    else:
                        self._processes[job].take(Kind(kind), value, payload)
                    self._news.notify_all()
        with self._news:
            self.connected = False
            self._news.notify_all()
