"""The benchmark's rows for start-up time and peak memory, from headless runs at 1080p."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator, NamedTuple

from releases import every_mode, old_build
from table import BUILD, Row

STARTS = 11
MEMORY_SECONDS = 600


class Run(NamedTuple):
    first_frame_ms: float  # From exec.
    peak_mb: float


def run_headless(build: Path, arguments: list[str], seconds: float) -> Run:
    with tempfile.TemporaryDirectory() as state:
        began = time.monotonic()
        process = subprocess.Popen(
            [build / "src/app/flipcade", "--display=headless:1920x1080@60", "--config=/dev/null",
             f"--state-dir={state}", "--seed=1", f"--seconds={seconds}",
             "--audio-out=/dev/null", *arguments], stderr=subprocess.PIPE, text=True)
        assert process.stderr
        moments = [time.monotonic() for line in process.stderr if "first frame" in line]
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    if status != 0:
        sys.exit(f"flipcade failed with {arguments}")
    return Run((moments[0] - began) * 1000, usage.ru_maxrss * 1024 / 1e6)


def start() -> Iterator[Row]:
    for name in "attract", "maze", "boulders":
        arguments = [] if name == "attract" else [f"--game={name}", "--demo"]
        # In turns, so that both meet the same load.
        pairs = [[run_headless(build, arguments, 0.01).first_frame_ms
                  for build in (BUILD, old_build())] for _ in range(STARTS)]
        new, old = (statistics.median(times) for times in zip(*pairs))
        yield Row(f"Start to first frame at 1080p, {name}",
                  f"{new:.0f} ms; release 1.0 {old:.0f} ms; {new / old:.2f}", "0.5",
                  new / old <= 0.5, "0.25")


def memory() -> Iterator[Row]:
    cases: dict[str, list[str]] = {"attract": []}
    for game, mode, players in every_mode():
        cases[f"{game} {mode} for {players}"] = [f"--game={game}", f"--mode={mode}",
                                                 f"--players={players}", "--demo"]
    for name, arguments in cases.items():
        peak = run_headless(BUILD, arguments, MEMORY_SECONDS).peak_mb
        yield Row(f"Peak memory at 1080p, {name}", f"{peak:.1f} MB", "40 MB", peak <= 40, "32 MB")
