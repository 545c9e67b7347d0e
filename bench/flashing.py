"""The benchmark's rows for flashing, from flash_share.c. docs/playing.md gives the method."""

import itertools
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import Iterable, Iterator

from modes import Mode, every_mode
from table import BUILD, Row

ALLOWED = 0.25
TEN_MINUTES = 600
HANDS = {"alone": "the fewest autopilots", "skilled": "the most autopilots",
         "random": "random input", "crowding": "crowding one corner"}
SIZES = (640, 480), (426, 240), (240, 320)
# Seeds and first levels. A demo from the first level may end before the busiest ones.
GAMES = (1, 1), (2, 10), (3, 20)
Trial = tuple[Mode, str, tuple[int, int], tuple[int, int]]


def flashing_share(mode: Mode, hands: str, size: tuple[int, int], game: tuple[int, int]) -> float:
    arguments = map(str, [mode.game, mode.mode, hands, *size, *game, TEN_MINUTES])
    return float(subprocess.check_output([BUILD / "bench/flash_share", *arguments]))


def twists_of(mode: Mode) -> list[Mode]:
    manifest = (BUILD / "assets/games" / mode.game / "game.ini").read_text()
    count = manifest.split(f"[mode {mode.mode}]")[1].split("[mode ")[0].count("[twist]")
    return [mode._replace(mode=f"{mode.mode}/{place + 1}") for place in range(count)]


def worst_row(what: str, trials: Iterable[Trial]) -> Row:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        worst = max(pool.map(lambda trial: flashing_share(*trial), trials))
    return Row(f"Most of a field that flashes: {what}", f"{worst:.0%}", f"{ALLOWED:.0%}",
               worst <= ALLOWED)


def flashes() -> Iterator[Row]:
    for mode, hands in itertools.product(every_mode(), HANDS):
        yield worst_row(f"{mode.game} {mode.mode}, {HANDS[hands]}",
                        itertools.product([mode], [hands], SIZES, GAMES))
    for mode in filter(twists_of, every_mode()):
        yield worst_row(f"{mode.game} {mode.mode}, its twists",
                        itertools.product(twists_of(mode), ["skilled"], SIZES, GAMES[:1]))
