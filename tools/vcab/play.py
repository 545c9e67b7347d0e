"""tools/play where flipcade cannot have a real screen: in a QEMU window, or as screenshots."""

import os
import sys
import time
from pathlib import Path

from . import product, root
from .agent import Process
from .cache import CabinetError, progress, run_tool
from .guest import Guest
from .waiting import wait_until

SCREEN = "VGA,xres=1024,yres=768"
DEMOS: dict[str, list[str]] = {
    "attract": [],
    "maze": ["--game", "maze", "--demo", "--seed", "1"],
    "boulders": ["--game", "boulders", "--demo", "--seed", "1"],
}
DEMO_SECONDS = 8


def user_folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default)


def start_flipcade(guest: Guest, arguments: list[str]) -> Process:
    return guest.start(["sh", "-c", 'exec flipcade "$@" </dev/tty1', "sh", *arguments])


def desktop_guest() -> Guest:
    """A guest with the desktop's sound and pads, and scores that outlive the window."""
    accelerator = os.environ.get("FLIPCADE_ACCEL") or (
        "kvm" if os.access("/dev/kvm", os.R_OK | os.W_OK) else "tcg")
    options = ["-name", "flipcade", "-accel", accelerator,
               "-display", "gtk,show-menubar=off"]
    devices = [SCREEN, "qemu-xhci", "usb-tablet"]
    if (user_folder("XDG_RUNTIME_DIR", ".cache") / "pulse/native").exists():
        options += ["-audiodev", "pa,id=speaker"]
        devices += ["intel-hda", "hda-output,audiodev=speaker,mixer=off"]
    devices += [f"virtio-input-host-pci,evdev={pad.resolve()}"
                for pad in Path("/dev/input/by-path").glob("*-event-joystick")
                if os.access(pad, os.R_OK | os.W_OK)]
    state = user_folder("XDG_STATE_HOME", ".local/state") / "flipcade/virtual-cabinet.ext4"
    if not state.exists():
        state.parent.mkdir(parents=True, exist_ok=True)
        root.state_disk(state)
    return Guest(list(dict.fromkeys(devices)), state_disk=state, cpus=2, host_options=options)


def play_in_window(arguments: list[str]) -> int:
    with desktop_guest() as guest:
        progress("Starting the virtual cabinet. 5 is a coin, Enter starts, arrows steer, "
                 "Ctrl fires, Esc quits.")
        guest.boot()
        flipcade = start_flipcade(guest, arguments)
        while guest.running():
            time.sleep(0.2)
        print(flipcade.stdout, end="")
        print(flipcade.stderr, end="", file=sys.stderr)
        return flipcade.status or 0


def take_screenshots(arguments: list[str]) -> int:
    folder = product.build_folder() / "screenshots"
    folder.mkdir(exist_ok=True)
    with Guest([SCREEN]) as guest:
        progress("There is no screen here, so a short demo runs in the virtual cabinet...")
        guest.boot()
        for name, demo in ({"flipcade": arguments} if arguments else DEMOS).items():
            with start_flipcade(guest, demo) as flipcade:
                wait_until(lambda: flipcade.status is not None or guest.screenshot().lit_box(),
                           "a picture")
                time.sleep(DEMO_SECONDS)
                if flipcade.status is not None:
                    raise CabinetError(f"flipcade ended before the screenshot:\n{flipcade.output}")
                guest.screenshot().save(folder / f"{name}.png")
            print(f"Screenshot: {folder / name}.png", flush=True)
    return 0


def main() -> int:
    how, *arguments = sys.argv[1:]
    return play_in_window(arguments) if how == "window" else take_screenshots(arguments)


if __name__ == "__main__":
    run_tool(main)
