"""The benchmark's rows for what a frame costs, from frame_cost.c."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

from modes import Mode, every_mode
from table import BUILD, Row

PROJECT = Path(__file__).resolve().parents[1]
SEED = 1
WHOLE_GAME = 100_000
FIVE_MINUTES = 18_000
CLASSIC_MAZE = Mode("maze", "classic", 1)
BUSIEST_BOULDER_LEVEL = 22
# Mean levels out of 255 by which SDL's picture may differ from ours, through rounding.
SAME_PICTURE = 1
REFRESH_US = 1e6 / 60


def frame_cost(mode: Mode, size: tuple[int, int] = (1920, 1080), level: int = 1,
               most_frames: int = WHOLE_GAME, settings: str = "/dev/null") -> Any:
    arguments = [*mode, *size, SEED, level, most_frames, settings]
    cost = json.loads(subprocess.check_output([BUILD / "bench/frame_cost", *map(str, arguments)]))
    if cost["difference"] > SAME_PICTURE:
        sys.exit(f"SDL2 did not draw the same picture: {cost}")
    return cost


def against_sdl(what: str, cost: Any, times: int, aim: str = "") -> Row:
    ratio = cost["sdl_us"] / cost["mean_us"]
    return Row(f"{what}, mean of {cost['frames']} frames",
               f"{cost['mean_us']:.0f} us; SDL2 {cost['sdl_us']:.0f} us; {ratio:.1f}x",
               f"{times}x", ratio >= times, aim)


def allocations(*costs: Any) -> Row:
    count = sum(cost["allocations"] for cost in costs)
    return Row("Allocations in all those frames", str(count), "0", count == 0)


def frames() -> Iterator[Row]:
    maze = frame_cost(CLASSIC_MAZE)
    yield against_sdl("Classic maze at 1080p", maze, 10)
    worst = maze["worst_us"] / maze["sdl_us"]
    yield Row("Its worst frame", f"{maze['worst_us']:.0f} us; {worst:.2f} of SDL2's mean",
              "under 2", worst < 2)
    sent = maze["changed_pixels"] / (1920 * 1080)
    yield Row("Its share of the screen that changes in a frame", f"{100 * sent:.1f}%", "10%",
              sent <= 0.1)

    large = frame_cost(CLASSIC_MAZE, (3840, 2160))
    yield against_sdl("Classic maze at 4K", large, 20)
    time_growth, area_growth = (large[key] / maze[key] for key in ("mean_us", "pixels"))
    yield Row("Growth from 1080p to 4K", f"time {time_growth:.2f}x; damage {area_growth:.2f}x",
              "time no faster", time_growth <= area_growth)

    boulders = frame_cost(Mode("boulders", "classic", 1), level=BUSIEST_BOULDER_LEVEL)
    yield against_sdl(f"Stone Rain at 1080p from level {BUSIEST_BOULDER_LEVEL}", boulders, 5)
    yield allocations(maze, large, boulders)


def modes() -> Iterator[Row]:
    costs = []
    for mode in every_mode():
        costs.append(frame_cost(mode, most_frames=FIVE_MINUTES))
        name = f"{mode.game} {mode.mode} for {mode.most_players} at 1080p"
        yield against_sdl(name, costs[-1], 10)
    yield allocations(*costs)


def art() -> Iterator[Row]:
    """The attract cycle starts a game of each kind, and shows most of the art."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "art").mkdir()
        for svg in *PROJECT.glob("assets/art/*/*.svg"), *PROJECT.glob("games/*/art/*.svg"):
            prefix = svg.parent.parent.name if svg.parent.name == "art" else svg.parent.name
            subprocess.run(["rsvg-convert", "--width=2048", "--height=2048", svg, "--output",
                            f"{folder}/art/{prefix}-{svg.stem}.png"], check=True)
        for name, settings in ("our art", "/dev/null"), ("2048-pixel art", f"{folder}/none.ini"):
            cost = frame_cost(Mode("attract", "", 0), most_frames=FIVE_MINUTES, settings=settings)
            yield Row(f"Longest frame of play in five minutes of attract cycle, with {name}",
                      f"{cost['longest_us'] / 1000:.1f} ms", "16.7 ms",
                      cost["longest_us"] <= REFRESH_US)
