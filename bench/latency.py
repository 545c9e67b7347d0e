"""Experiments on lag in the virtual cabinet. lag.py turns their results into the table."""

import bisect
import json
import re
import statistics
from pathlib import Path
from typing import Any, Callable, NamedTuple, Sequence

from vcab import KEYBOARD, PAD, Guest, Process, wait_until
from vcab.display_faults import install_faults, with_faults

STEERING = ["KEY_LEFT", "KEY_UP", "KEY_RIGHT", "KEY_DOWN"]
# Twenty seconds of them, at 20 to 80 ms apart.
EDGES = 400
CRC_EDGES = 600
PLUGS = 5
STATS = "/var/lib/flipcade/stats.json"
MAZE = ["--game=maze", "--seed=1", "--set=game.lives=9"]
AT_120_HZ = "130 1024 1048 1184 1344 768 771 777 806"
# vkms blends every pixel to get a CRC, which an emulated processor can do for a tiny mode only.
TINY_MODE = "1.8 160 168 184 200 120 125 130 150"
# An emulated processor paints this whole screen about as fast as a real one paints 1080p.
SMALL_MODE = "6.7 320 336 368 426 240 244 247 262"


class Setup(NamedTuple):
    settings: Sequence[str] = ()
    under_unit: bool = True
    busy: bool = False


class Cabinet:
    """flipcade in a guest, started by the shipped unit or from a shell."""

    def __init__(self, guest: Guest, arguments: Sequence[str], under_unit: bool = True) -> None:
        self.guest = guest
        self.process: Process | None = None
        guest.run("rm -rf /var/lib/flipcade/*")
        command = ["flipcade", "--kiosk", f"--stats={STATS}", *arguments]
        if under_unit:
            quoted = " ".join(f'"{word}"' for word in command)
            guest.write("/run/systemd/system/flipcade.service.d/bench.conf",
                        f"[Service]\nExecStart=\nExecStart={quoted}\n")
            guest.run("systemctl daemon-reload && systemctl start flipcade")
            # The unit is ready before its first frame, and a press must not wait for that.
            wait_until(lambda: " on vkms" in self.status(), "the first frame")
        else:
            self.process = guest.start(command)
            self.process.wait_for("first frame")

    def status(self) -> str:
        return self.guest.run("systemctl show -p StatusText flipcade").stdout

    def stop(self) -> Any:
        """Returns what --stats wrote."""
        if self.process:
            self.process.stop()
        else:
            self.guest.run("systemctl stop flipcade")
        return json.loads(self.guest.read(STATS))


def ordinary_guest() -> Guest:
    guest = Guest(modules=["vkms"], ordinary=True).boot()
    guest.dedicate_processors()
    guest.run("systemd-sysusers; systemctl is-system-running --wait", check=False)
    return guest


def steer_mazes(setups: dict[str, Setup], runs: int) -> dict[str, list[Any]]:
    """Plays each setup in turn, `runs` times over, and returns the statistics of each game."""
    results: dict[str, list[Any]] = {name: [] for name in setups}
    with ordinary_guest() as guest:
        keyboard = guest.plug(KEYBOARD)
        for name, setup in [*setups.items()] * runs:
            processors = int(guest.run("nproc").stdout) if setup.busy else 0
            loops = [guest.start(["sh", "-c", "while :; do :; done"]) for _ in range(processors)]
            cabinet = Cabinet(guest, [*MAZE, *(f"--set={text}" for text in setup.settings)],
                              setup.under_unit)
            keyboard.press_at_random(STEERING, EDGES)
            results[name].append(cabinet.stop())
            for loop in loops:
                loop.stop()
    return results


def longest_frames(runs: int) -> dict[str, list[float]]:
    """The longest frame, in milliseconds, of each run in which each of these things happens.

    QEMU translates code when it first meets it, which the first run's frames pay for. Later runs
    load the program at the same addresses, so that the translation is kept.
    """
    def plug_pads(guest: Guest) -> None:
        for _ in range(PLUGS):
            guest.plug(PAD).unplug()

    def probe_monitors(guest: Guest) -> None:
        guest.run(f"sleep 3; for n in $(seq {PLUGS}); do "
                  "udevadm trigger --settle -c change -s drm -y 'card?'; sleep 1; done")
        probes = guest.run("journalctl -o cat _PID=$(systemctl show -P MainPID flipcade)").stdout
        assert probes.count("probing") >= PLUGS, "the probes were not slowed down"

    def start_game(guest: Guest) -> None:
        def has_started() -> bool:
            guest.tap_keys("1")
            return "playing" in guest.run("systemctl show -p StatusText flipcade").stdout

        wait_until(has_started, "a game")
        guest.run("sleep 3")

    events: dict[str, tuple[list[str], Callable[[Guest], object]]] = {
        "nothing happens": (MAZE, lambda guest: guest.run("sleep 8")),
        "a pad is plugged in": (MAZE, plug_pads),
        "a monitor is probed": (MAZE, probe_monitors),
        "a game starts": ([], start_game),
    }
    longest: dict[str, list[float]] = {name: [] for name in events}
    with ordinary_guest() as guest:
        install_faults(guest)
        guest.run("install -m 644 /tmp/faults.so /usr/lib/ && "
                  "echo 0 >/proc/sys/kernel/randomize_va_space")
        guest.write("/run/systemd/system/flipcade.service.d/faults.conf",
                    "[Service]\nEnvironment=LD_PRELOAD=faults.so DRIVER_FAULT=slow-probe\n")
        for name, (arguments, happen) in [*events.items()] * runs:
            cabinet = Cabinet(guest, [*arguments, f"--set=display.modeline={SMALL_MODE}"])
            happen(guest)
            longest[name].append(cabinet.stop()["longest_frame_ms"])
    return longest


def uploaded_share(modeline: str) -> float:
    """The bytes sent to virtio-gpu in a maze demo, as a share of sending every frame whole."""
    with Guest(devices=["virtio-gpu-pci"]) as guest:
        install_faults(guest.boot())
        trace = guest.run(f"{with_faults('trace')} flipcade --game=maze --demo --seed=1 "
                          f"--seconds=20 --stats=stats.json '--set=display.modeline={modeline}'")
        stats = json.loads(guest.read("/tmp/stats.json"))
    sent = int(re.findall(r"bytes sent: (\d+)", trace.output)[0])
    return float(sent / (4 * stats["width"] * stats["height"] * stats["frames"]))


def check_against_crcs() -> tuple[float, float, int]:
    """Moves the cursor of the pause menu, the only thing on that screen that changes.

    Returns the mean milliseconds from a press to a new CRC, flipcade's own figure for the same
    run, and the number of presses.
    """
    with Guest(modules=["vkms"]) as guest:
        keyboard = guest.boot().plug(KEYBOARD)
        guest.put_program(Path(__file__).with_name("crc_watch.c"), "libdrm")
        guest.run("mountpoint -q /sys/kernel/debug || mount -t debugfs none /sys/kernel/debug")
        cabinet = Cabinet(guest, [*MAZE, f"--set=display.modeline={TINY_MODE}"], under_unit=False)
        assert cabinet.process
        keyboard.tap("KEY_P")
        cabinet.process.wait_for("screen: paused")
        watch = guest.start("crc_watch")
        watch.wait_for(r"^\d+ ")
        edges = keyboard.press_at_random(["KEY_DOWN", "KEY_UP"], CRC_EDGES, min_ms=40, max_ms=100)
        watch.stop()
        claimed = cabinet.stop()["latency_ms"]["mean"]

    changes = [int(line.split()[0]) for line in watch.stdout.splitlines()]
    presses = [edge.microseconds for edge in edges if edge.value == 1]
    waits = [changes[bisect.bisect(changes, press)] - press for press in presses[:-1]]
    return statistics.mean(waits) / 1000, claimed, len(waits)
