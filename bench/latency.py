"""Input-to-scanout latency in the virtual cabinet, on vkms at 60 Hz."""

import bisect
import json
import statistics
from pathlib import Path
from typing import Any

from vcab import KEYBOARD, Guest, Process

STEERING = ["KEY_LEFT", "KEY_UP", "KEY_RIGHT", "KEY_DOWN"]
# A minute of them, at 20 to 80 ms apart.
EDGES = 1200
CRC_EDGES = 600
# vkms blends every pixel to get a CRC, which an emulated processor can do for a tiny mode only.
TINY_MODE = "1.8 160 168 184 200 120 125 130 150"


def start(guest: Guest, *arguments: str) -> Process:
    flipcade = guest.start(["flipcade", "--game=maze", "--stats=stats.json", *arguments])
    flipcade.wait_for("first frame")
    return flipcade


def stop(guest: Guest, flipcade: Process) -> Any:
    flipcade.stop()
    return json.loads(guest.read("/tmp/stats.json"))


def compare_late_input() -> list[Any]:
    """Returns the statistics of a game with late input and of one without."""
    results = []
    with Guest(modules=["vkms"]) as guest:
        keyboard = guest.boot().plug(KEYBOARD)
        for setting in "on", "off":
            flipcade = start(guest, "--seed=1", "--set=game.lives=9",
                             f"--set=timing.late_input={setting}")
            keyboard.press_at_random(STEERING, EDGES)
            results.append(stop(guest, flipcade))
    return results


def check_against_crcs() -> tuple[float, float, int]:
    """Moves the cursor of the pause menu, the only thing on that screen that changes.

    Returns the mean milliseconds from a press to a new CRC, flipcade's own figure for the same
    run, and the number of presses.
    """
    with Guest(modules=["vkms"]) as guest:
        keyboard = guest.boot().plug(KEYBOARD)
        guest.put_program(Path(__file__).with_name("crc_watch.c"), "libdrm")
        guest.run("mountpoint -q /sys/kernel/debug || mount -t debugfs none /sys/kernel/debug")
        flipcade = start(guest, f"--set=display.modeline={TINY_MODE}")
        keyboard.tap("KEY_P")
        flipcade.wait_for("screen: paused")
        watch = guest.start("crc_watch")
        watch.wait_for(r"^\d+ ")
        edges = keyboard.press_at_random(["KEY_DOWN", "KEY_UP"], CRC_EDGES, min_ms=40, max_ms=100)
        watch.stop()
        claimed = stop(guest, flipcade)["latency_ms"]["mean"]

    changes = [int(line.split()[0]) for line in watch.stdout.splitlines()]
    presses = [edge.microseconds for edge in edges if edge.value == 1]
    waits = [changes[bisect.bisect(changes, press)] - press for press in presses[:-1]]
    return statistics.mean(waits) / 1000, claimed, len(waits)
