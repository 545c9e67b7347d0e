"""Host commands, and slow build steps that are done once and shared by all of a user's checkouts.

Nothing here waits for ever: a command and the wait for another process's step have deadlines.
"""

import contextlib
import fcntl
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Callable, Iterator, NoReturn, Sequence, Union

from .waiting import wait_until

PROJECT = Path(__file__).resolve().parents[2]

# In seconds. Enough for a download on a slow line, or a build on a slow machine.
LONGEST_STEP = 3600

Argument = Union[str, Path]


class CabinetError(Exception):
    """A failure whose message tells the user all that is known."""


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: Argument, timeout: float = LONGEST_STEP, **options: Any) -> str:
    """Runs a host command and returns its output, which is shown only if it fails."""
    # mke2fs, depmod and sfdisk need no privilege here, but are not on a user's path.
    environment = {**os.environ, "LC_ALL": "C.UTF-8", **options.pop("env", {})}
    environment["PATH"] += ":/usr/sbin:/sbin"
    line = shlex.join(map(str, command))
    try:
        done = subprocess.run(command, capture_output=True, text=True, env=environment,
                              timeout=timeout, **options)
    except FileNotFoundError as error:
        raise CabinetError(f"{error.filename} is missing; tools/test installs it") from error
    except subprocess.TimeoutExpired as error:
        raise CabinetError(f"{line} did not end within {timeout:g} s") from error
    if done.returncode != 0:
        raise CabinetError(f"{line} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return str(done.stdout)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "flipcade"


@contextlib.contextmanager
def locked(name: str, timeout: float = LONGEST_STEP) -> Iterator[None]:
    """Keeps other processes away from the part of the cache that has this name."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    with open(cache_folder() / f"{name}.lock", "w") as lock:
        def take() -> bool:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            return True

        wait_until(take, f"another process to let go of {lock.name}", timeout)
        yield


def cached(name: str, inputs: Sequence[object], build: Callable[[Path], None], doing: str) -> Path:
    """Returns the folder that `build` filled for these inputs, building it if need be."""
    key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
    folder = cache_folder() / f"{name}-{key}"
    if not folder.exists():
        with locked(folder.name):
            if not folder.exists():
                _build_atomically(folder, build, doing)
    return folder


def _build_atomically(folder: Path, build: Callable[[Path], None], doing: str) -> None:
    partial = folder.with_name(folder.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    progress(f"{doing} (cached afterwards)...")
    start = time.monotonic()
    build(partial)
    partial.rename(folder)
    progress(f"{doing}: done in {time.monotonic() - start:.0f} s")


def run_tool(main: Callable[[], int]) -> NoReturn:
    """Runs a command-line tool, and turns the failures that users meet into plain messages."""
    try:
        sys.exit(main())
    except (CabinetError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
