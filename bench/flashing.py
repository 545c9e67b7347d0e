"""The benchmark's rows for flashing, from flash_share.c. docs/playing.md gives the method."""

import itertools
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import Iterator

from modes import Mode, every_mode
from table import BUILD, Row

ALLOWED = 0.25
TEN_MINUTES = 36_000
SIZES = (640, 480), (426, 240), (240, 320)
# Seeds and first levels. A demo from the first level may end before the busiest ones.
GAMES = (1, 1), (2, 10), (3, 20)


def flashing_share(mode: Mode, size: tuple[int, int], game: tuple[int, int]) -> float:
    arguments = map(str, [*mode, *size, *game, TEN_MINUTES, "/dev/null"])
    return float(subprocess.check_output([BUILD / "bench/flash_share", *arguments]))


def flashes() -> Iterator[Row]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mode in every_mode():
            trials = itertools.product([mode], SIZES, GAMES)
            worst = max(pool.map(lambda trial: flashing_share(*trial), trials))
            yield Row(f"Most of a field that flashes: {mode.game} {mode.mode} for "
                      f"{mode.most_players}", f"{worst:.0%}", f"{ALLOWED:.0%}", worst <= ALLOWED)
