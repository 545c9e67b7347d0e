"""Lag as the kernel sees it from outside: by vkms's CRCs, and at a loopback sound card."""

import statistics
from pathlib import Path
from typing import Any, NamedTuple

from latency import MAZE, SMALL_MODE, Cabinet, ordinary_guest
from table import BUILD
from vcab import KEYBOARD, Guest, InputDevice, Process, root, wait_until
from vcab.cache import cached, run
from vcab.kernel import USUAL_SERIES

HERE = Path(__file__).parent
# vkms blends every pixel to get a CRC, which an emulated processor can do for a tiny mode only.
TINY_MODE = "1.8 160 168 184 200 120 125 130 150"
WESTON_SETTINGS = f"""[core]
backend=drm
renderer=pixman
shell=kiosk
idle-time=0
%s
[output]
name=Virtual-1
mode={TINY_MODE} +hsync +vsync
[autolaunch]
path=/usr/local/bin/start-peer
"""
SOUND = ["--set=sound.device=plughw:CARD=Loopback,DEV=0", f"--set=display.modeline={SMALL_MODE}"]


class Round(NamedTuple):
    """Mean milliseconds from a press to a new CRC."""
    ours: float
    claimed: float  # By --stats, in the same run.
    weston: float
    tuned_weston: float


def mean_wait(watch: Process, keyboard: InputDevice, edges: int, least_ms: int) -> float:
    """Milliseconds from each press to the next moment that `watch` prints."""
    sent = keyboard.press_at_random(["KEY_DOWN", "KEY_UP"], edges, min_ms=least_ms,
                                    max_ms=least_ms + 60)
    watch.stop()
    moments = [int(line.split()[0]) for line in watch.stdout.splitlines() if line[0].isdigit()]
    presses = [edge.microseconds for edge in sent if edge.value == 1]
    waits = [min(answers) - press for press, following in zip(presses, presses[1:])
             if (answers := [moment for moment in moments if press < moment < following])]
    assert len(waits) > 0.9 * len(presses), "presses went unanswered"
    return statistics.mean(waits) / 1000


def paused_cabinet(guest: Guest, keyboard: InputDevice, arguments: list[str]) -> Cabinet:
    """Its cursor is the only thing that changes the picture or makes a sound."""
    cabinet = Cabinet(guest, [*MAZE, *arguments])
    keyboard.tap("KEY_P")
    wait_until(lambda: "paused" in cabinet.status(), "the pause")
    return cabinet


def wait_by_crcs(guest: Guest, keyboard: InputDevice, least_ms: int = 40) -> float:
    watch = guest.start("crc_watch")
    watch.wait_for(r"^\d+ ")
    return mean_wait(watch, keyboard, 200, least_ms)


def weston_by_crcs(guest: Guest, keyboard: InputDevice, setting: str) -> float:
    """Weston and its client get the priority that the unit gives flipcade."""
    guest.write("/tmp/weston.ini", WESTON_SETTINGS % setting)
    weston = guest.start("chrt --fifo 1 weston --config=/tmp/weston.ini",
                         {"XDG_RUNTIME_DIR": "/run", "LIBSEAT_BACKEND": "seatd"})
    weston.wait_for("^focused")
    wait = wait_by_crcs(guest, keyboard)
    weston.stop()
    return wait


def weston_disk() -> Path:
    """Debian's Weston with all that it depends on, which is too much for the guest's root."""
    def build(folder: Path) -> None:
        run("mke2fs", "-q", "-t", "ext4", "-L", "weston", "-d", files, folder / "disk", "2G")

    files = root.files_of(["weston", "seatd"], USUAL_SERIES)
    return cached("weston", [files], build, "Making Weston's disk") / "disk"


def beside_weston(runs: int) -> list[Round]:
    rounds = []
    disk = ["-drive", f"file={weston_disk()},format=raw,snapshot=on,if=none,id=weston",
            "-device", "virtio-blk-pci,drive=weston,addr=1f"]
    with ordinary_guest(["overlay"], qemu_options=disk, state_disk=True) as guest:
        guest.put_program(HERE / "crc_watch.c", "libdrm")
        guest.put(BUILD / "bench/weston_peer", "/usr/local/bin/weston_peer")
        guest.write("/usr/local/bin/start-peer", "#!/bin/sh\nexec chrt -f 1 weston_peer 160 120\n")
        guest.run("chmod +x /usr/local/bin/*peer; mount -o ro LABEL=weston /mnt && "
                  "mount -t overlay -o lowerdir=/usr:/mnt/usr overlay /usr")
        keyboard = guest.plug(KEYBOARD)
        guest.run("ldconfig")
        guest.start("seatd -l info", {"SEATD_VTBOUND": "0"}).wait_for("started")
        for _ in range(runs):
            cabinet = paused_cabinet(guest, keyboard, [f"--set=display.modeline={TINY_MODE}"])
            ours = wait_by_crcs(guest, keyboard, 150)  # Our menus refuse to flash any faster.
            rounds.append(Round(ours, cabinet.stop()["latency_ms"]["mean"],
                                weston_by_crcs(guest, keyboard, ""),
                                weston_by_crcs(guest, keyboard, "repaint-window=3")))
    return rounds


def to_first_sample(runs: int) -> list[tuple[float, float]]:
    """Mean milliseconds from a press to its sound: by default, and with a queue of 30 ms."""
    def measure(arguments: list[str]) -> float:
        cabinet = paused_cabinet(guest, keyboard, [*SOUND, *arguments])
        watch = guest.start("sound_watch")
        watch.wait_for("listening")
        guest.run("sleep 1")  # The pause has a sound of its own.
        wait = mean_wait(watch, keyboard, 100, 100)
        cabinet.stop()
        return wait

    with ordinary_guest(["snd_aloop"]) as guest:
        keyboard = guest.plug(KEYBOARD)
        guest.put_program(HERE / "sound_watch.c", "alsa")
        return [(measure([]), measure(["--set=sound.queue_ms=30"])) for _ in range(runs)]


def underruns_in_play(minutes: int) -> tuple[int, Any]:
    """How often the kernel started the stream again after the first minute, and the statistics.

    The kernel is asked every ten seconds, so underruns that are closer than that count as one.
    """
    def play_ten_seconds() -> str:
        # Fire starts the next game whenever one has ended.
        keyboard.press_at_random(["KEY_LEFT", "KEY_SPACE", "KEY_RIGHT", "KEY_UP"], 200)
        return guest.run("grep trigger_time /proc/asound/Loopback/pcm0p/sub0/status").stdout

    with ordinary_guest(["snd_aloop"]) as guest:
        keyboard = guest.plug(KEYBOARD)
        cabinet = Cabinet(guest, [*SOUND, "--set=game.lives=9", "--set=scores.initials=off"])
        starts = [play_ten_seconds() for _ in range(6 * minutes)]
        return len(set(starts[5:])) - 1, cabinet.stop()
