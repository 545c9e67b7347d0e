"""Slow build steps, done once and shared by every checkout of one user."""

import fcntl
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Callable, NoReturn, Sequence, Union

PROJECT = Path(__file__).resolve().parents[2]

Argument = Union[str, Path]


class CabinetError(Exception):
    """A failure whose message tells the user all that is known."""


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: Argument, **options: Any) -> str:
    """Runs a host command and returns its output, which is shown only if it fails."""
    # mke2fs, depmod and sfdisk need no privilege here, but are not on a user's path.
    environment = {**os.environ, "LC_ALL": "C.UTF-8", **options.pop("env", {})}
    environment["PATH"] += ":/usr/sbin:/sbin"
    try:
        done = subprocess.run(command, capture_output=True, text=True, env=environment, **options)
    except FileNotFoundError as error:
        raise CabinetError(f"{error.filename} is missing; tools/test installs it") from error
    if done.returncode != 0:
        line = shlex.join(map(str, command))
        raise CabinetError(f"{line} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return str(done.stdout)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "flipcade"


def cached(name: str, inputs: Sequence[object], build: Callable[[Path], None], doing: str) -> Path:
    """Returns the folder that `build` filled for these inputs, building it if need be."""
    key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
    folder = cache_folder() / f"{name}-{key}"
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(folder.parent / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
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
