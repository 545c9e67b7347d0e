"""The benchmark's rows for a machine about as slow as a Raspberry Pi Zero 2 W."""

import json
from typing import Any, Iterator

from modes import every_mode
from table import Row, spread
from vcab import Guest

# The guest's clock counts 2 ns for each instruction, and skips the time in which it idles.
SLOW = ["-icount", "shift=1,sleep=off"]
SEEDS = range(1, 6)
SECONDS = 20


def play(guest: Guest, size: str, *arguments: str) -> Any:
    """The frame and sound threads have the priorities that the unit gives them."""
    game = guest.start(["chrt", "--fifo", "--reset-on-fork", "1",
                        "flipcade", "--demo", f"--seconds={SECONDS}", "--stats=stats.json",
                        f"--set=display.mode={size}@60", "--set=sound.device=plughw:CARD=Dummy",
                        *arguments])
    game.wait_for("display: ")
    guest.run(f"cd /proc/{game.pid}/task && chrt -f -p 2 $(dirname $(grep -lx sound */comm))")
    if game.wait() != 0:
        raise game.failure("failed")
    return json.loads(guest.read("/tmp/stats.json"))


def slow() -> Iterator[Row]:
    with Guest(modules=["vkms", "snd_dummy"], qemu_options=SLOW) as guest:
        guest.boot()
        for size in "1280x720", "1920x1080":
            for game, mode, players in every_mode():
                runs = [play(guest, size, f"--game={game}", f"--mode={mode}",
                             f"--players={players}", f"--seed={seed}") for seed in SEEDS]
                rate, text = spread((run["frames"] / run["seconds"] for run in runs), 1)
                lead = spread((run["lead_ms"] for run in runs), 1)[0]
                queue = max(run["sound_queue_ms"] for run in runs)
                # To the nearest frame: the first ones paint the whole screen.
                yield Row(f"Frames a second on the slow guest at {size}, {game} {mode}",
                          f"{text}; a lead of {lead:.1f} ms; at most {queue:.0f} ms of sound",
                          "60" if size == "1280x720" else "",
                          round(rate) >= 60 or size != "1280x720", "60")
