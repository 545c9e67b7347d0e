"""The benchmark's rows for flashing, from flash_share.c. docs/playing.md gives the method."""

import itertools
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import Iterator

from modes import Mode, every_mode
from table import BUILD, Row

ALLOWED = 0.25
TEN_MINUTES = 600
HANDS = {"alone": "the fewest autopilots", "skilled": "the most autopilots",
         "random": "random input", "crowding": "crowding one corner"}
SIZES = (640, 480), (426, 240), (240, 320)
# Seeds and first levels. A demo from the first level may end before the busiest ones.
GAMES = (1, 1), (2, 10), (3, 20)


def flashing_share(mode: Mode, hands: str, size: tuple[int, int], game: tuple[int, int]) -> float:
    arguments = map(str, [mode.game, mode.mode, hands, *size, *game, TEN_MINUTES])
    return float(subprocess.check_output([BUILD / "bench/flash_share", *arguments]))


def flashes() -> Iterator[Row]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mode, hands in itertools.product(every_mode(), HANDS):
            trials = itertools.product([mode], [hands], SIZES, GAMES)
            worst = max(pool.map(lambda trial: flashing_share(*trial), trials))
            yield Row(f"Most of a field that flashes: {mode.game} {mode.mode}, {HANDS[hands]}",
                      f"{worst:.0%}", f"{ALLOWED:.0%}", worst <= ALLOWED)
