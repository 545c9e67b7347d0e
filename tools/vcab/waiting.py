"""Waiting for things that announce themselves by no event."""

import time
from typing import Callable, Optional, TypeVar

# Long, because it only runs out when a test fails, and a loaded machine must not cause that.
PATIENCE = 120.0

Result = TypeVar("Result")


def wait_until(probe: Callable[[], Optional[Result]], what: str, timeout: float = PATIENCE,
               interval: float = 0.2) -> Result:
    """Calls `probe` until it returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout:.0f} s in vain for {what}")
        time.sleep(interval)
    return result
