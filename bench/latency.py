"""Experiments on lag in the virtual cabinet. lag.py turns their results into the table."""

import json
import re
from typing import Any, Callable, NamedTuple, Sequence

from vcab import KEYBOARD, PAD, Guest, Process, wait_until
from vcab.display_faults import install_faults, with_faults

STEERING = ["KEY_LEFT", "KEY_UP", "KEY_RIGHT", "KEY_DOWN"]
# Twenty seconds of them, at 20 to 80 ms apart.
EDGES = 400
PLUGS = 5
STATS = "/var/lib/flipcade/stats.json"
MAZE = ["--game=maze", "--seed=1", "--set=game.lives=9"]
# vkms lists 1024x768 at 60 Hz, and the kernel adds this.
ALSO_120_HZ = "video=Virtual-1:1024x768@120"
AT_60_HZ = "display.mode=1024x768@60"
# An emulated processor paints this whole screen about as fast as a real one paints 1080p.
SMALL_MODE = "6.7 320 336 368 426 240 244 247 262"


class Setup(NamedTuple):
    settings: Sequence[str] = (AT_60_HZ,)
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


def ordinary_guest(modules: Sequence[str] = (), **options: Any) -> Guest:
    guest = Guest(modules=["vkms", *modules], ordinary=True, **options).boot()
    guest.dedicate_processors()
    guest.run("systemd-sysusers; systemctl is-system-running --wait", check=False)
    return guest


def steer_mazes(setups: dict[str, Setup], runs: int) -> dict[str, list[Any]]:
    """Plays each setup in turn, `runs` times over, and returns the statistics of each game."""
    results: dict[str, list[Any]] = {name: [] for name in setups}
    with ordinary_guest(kernel_arguments=[ALSO_120_HZ]) as guest:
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
