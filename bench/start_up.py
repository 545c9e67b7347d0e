"""The benchmark's rows for start-up time and peak memory, headless at 1080p, and for size."""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator, NamedTuple

from modes import every_mode
from table import BUILD, Row
from vcab.package import footprint

STARTS = 11
MEMORY_SECONDS = 600
WHOLE_CYCLE_SECONDS = 2400  # The attract cycle has then shown all of thirty games.


class Run(NamedTuple):
    first_frame_ms: float  # From exec.
    peak_mb: float


def run_headless(arguments: list[str], seconds: float) -> Run:
    with tempfile.TemporaryDirectory() as state:
        began = time.monotonic()
        process = subprocess.Popen(
            [BUILD / "src/app/flipcade", "--display=headless:1920x1080@60", "--config=/dev/null",
             f"--state-dir={state}", "--seed=1", f"--seconds={seconds}",
             "--audio-out=/dev/null", *arguments], stderr=subprocess.PIPE, text=True)
        assert process.stderr
        moments = [time.monotonic() for line in process.stderr if "first frame" in line]
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    if status != 0:
        sys.exit(f"flipcade failed with {arguments}")
    return Run((moments[0] - began) * 1000, usage.ru_maxrss * 1024 / 1e6)


def first_frames(*cases: list[str]) -> list[float]:
    """The cases take turns, so that all meet the same load."""
    rounds = [[run_headless(case, 0.01).first_frame_ms for case in cases] for _ in range(STARTS)]
    return [statistics.median(times) for times in zip(*rounds)]


@contextlib.contextmanager
def thirty_games() -> Iterator[list[str]]:
    """The arguments for a cabinet with copies of one of our games, to make thirty."""
    with tempfile.TemporaryDirectory() as home:
        for number in range(27):
            shutil.copytree(BUILD / "assets/games/pearls", f"{home}/games/copy-{number}")
        Path(home, "flipcade.ini").touch()
        yield [f"--config={home}/flipcade.ini"]


def start() -> Iterator[Row]:
    with thirty_games() as arguments:
        three, thirty = first_frames([], arguments)
    yield Row("Start to first frame at 1080p, thirty games over three",
              f"{thirty / three:.2f} ({thirty:.0f} ms, {three:.0f} ms)", "1.1",
              thirty <= 1.1 * three)


def memory() -> Iterator[Row]:
    cases: dict[str, list[str]] = {"attract": []}
    for game, mode, players in every_mode():
        cases[f"{game} {mode} for {players}"] = [f"--game={game}", f"--mode={mode}",
                                                 f"--players={players}", "--demo"]
    for name, arguments in cases.items():
        peak = run_headless(arguments, MEMORY_SECONDS).peak_mb
        yield Row(f"Peak memory at 1080p, {name}", f"{peak:.1f} MB", "42 MB", peak <= 42, "32 MB")
    with thirty_games() as arguments:
        thirty = run_headless(arguments, WHOLE_CYCLE_SECONDS).peak_mb
    three = run_headless([], WHOLE_CYCLE_SECONDS).peak_mb
    yield Row("Peak memory at 1080p, thirty games over three", f"{thirty / three:.2f}", "1.1",
              thirty <= 1.1 * three)


def package() -> Iterator[Row]:
    megabytes = footprint()[1]
    yield Row("The package with its dependencies", f"{megabytes:.1f} MB", "28 MB", megabytes <= 28,
              "25 MB")
