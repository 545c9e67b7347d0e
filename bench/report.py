"""Runs the benchmarks and prints each result beside its target. Exits with 1 if one is missed."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator, NamedTuple

import latency

BUILD = Path(os.environ["FLIPCADE_BUILD"])
GAMES: dict[str, list[str]] = {
    "attract": [],
    "maze": ["--game=maze", "--demo"],
    "boulders": ["--game=boulders", "--demo"],
}
SEED = 1
WHOLE_GAME = 100_000
BUSIEST_BOULDER_LEVEL = 22
# Mean levels out of 255 by which SDL's picture may differ from ours, through rounding.
SAME_PICTURE = 1


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def frame_cost(game: str, width: int, height: int, level: int = 1) -> Any:
    arguments = [BUILD / "bench/frame_cost", game, width, height, SEED, level, WHOLE_GAME]
    cost = json.loads(subprocess.check_output([str(argument) for argument in arguments]))
    if cost["difference"] > SAME_PICTURE:
        sys.exit(f"SDL2 did not draw the same picture: {cost}")
    return cost


def against_sdl(what: str, cost: Any, times: int) -> Row:
    ratio = cost["sdl_us"] / cost["mean_us"]
    return Row(f"{what}, mean of {cost['frames']} frames to level {cost['last_level']}",
               f"{cost['mean_us']:.0f} us; SDL2 {cost['sdl_us']:.0f} us; {ratio:.1f}x",
               f"{times}x", ratio >= times)


def frames() -> Iterator[Row]:
    maze = frame_cost("maze", 1920, 1080)
    yield against_sdl("Maze at 1080p", maze, 20)
    worst = maze["worst_us"] / maze["sdl_us"]
    yield Row("Its worst frame", f"{maze['worst_us']:.0f} us; {worst:.2f} of SDL2's mean",
              "under 2", worst < 2)

    large = frame_cost("maze", 3840, 2160)
    yield against_sdl("Maze at 4K", large, 20)
    time_growth, area_growth = (large[key] / maze[key] for key in ("mean_us", "pixels"))
    yield Row("Growth from 1080p to 4K", f"time {time_growth:.2f}x; damage {area_growth:.2f}x",
              "time no faster", time_growth <= area_growth)

    boulders = frame_cost("boulders", 1920, 1080, BUSIEST_BOULDER_LEVEL)
    yield against_sdl(f"Boulders at 1080p from level {BUSIEST_BOULDER_LEVEL}", boulders, 5)
    allocations = sum(cost["allocations"] for cost in (maze, large, boulders))
    yield Row("Allocations in all those frames", str(allocations), "0", allocations == 0)


def run_headless(arguments: list[str], seconds: float) -> tuple[float, float]:
    """Returns the milliseconds from exec to the first frame, and the peak megabytes."""
    with tempfile.TemporaryDirectory() as state:
        began = time.monotonic()
        process = subprocess.Popen(
            [BUILD / "src/app/flipcade", "--display=headless:1920x1080@60", "--config=/dev/null",
             f"--state-dir={state}", f"--seed={SEED}", f"--seconds={seconds}",
             "--audio-out=/dev/null", *arguments], stderr=subprocess.PIPE, text=True)
        assert process.stderr
        moments = [time.monotonic() for line in process.stderr if "first frame" in line]
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    if status != 0:
        sys.exit(f"flipcade failed with {arguments}")
    return (moments[0] - began) * 1000, usage.ru_maxrss * 1024 / 1e6


def start() -> Iterator[Row]:
    for name, arguments in GAMES.items():
        median = statistics.median(run_headless(arguments, 0.01)[0] for _ in range(11))
        yield Row(f"Start to first frame at 1080p, {name}", f"{median:.0f} ms", "under 150 ms",
                  median < 150)


def memory() -> Iterator[Row]:
    for name, arguments in GAMES.items():
        peak = run_headless(arguments, 600)[1]
        yield Row(f"Peak memory at 1080p, {name}", f"{peak:.1f} MB", "under 48 MB", peak < 48)


def lag() -> Iterator[Row]:
    late, early = latency.compare_late_input()
    ratio = late["latency_ms"]["mean"] / early["latency_ms"]["mean"]
    yield Row(f"Input to scanout on vkms, {late['latency_ms']['samples']} inputs",
              f"{late['latency_ms']['mean']:.1f} ms (p99 {late['latency_ms']['p99']:.1f}); "
              f"late_input=off {early['latency_ms']['mean']:.1f} ms; {ratio:.2f}",
              "0.55", ratio <= 0.55)
    missed = 100 * late["missed_frames"] / (late["frames"] + late["missed_frames"])
    yield Row("Missed frames in that run", f"{late['missed_frames']} of {late['frames']}; "
              f"{missed:.2f}%", "0.5%", missed <= 0.5)


def crc() -> Iterator[Row]:
    seen, claimed, presses = latency.check_against_crcs()
    yield Row(f"Latency by vkms's CRCs, {presses} inputs",
              f"{seen:.2f} ms; by --stats {claimed:.2f} ms", "within 1 ms", abs(seen - claimed) < 1)


def main() -> int:
    parts = {part.__name__: part for part in (frames, start, memory, lag, crc)}
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *parts], default=[], metavar="PART",
                        help=", ".join(parts))
    names = parser.parse_args().parts or parts

    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{model[1] if model else os.uname().machine}, {os.cpu_count()} threads\n")
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    all_met = True
    for name in names:
        for row in parts[name]():
            print(f"| {' | '.join(row[:3])} | {'yes' if row.met else 'NO'} |", flush=True)
            all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
