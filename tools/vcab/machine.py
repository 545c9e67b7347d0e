"""One QEMU process, worked from outside: its screen, its keyboard and its power cable."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Optional, Sequence, TextIO, TypeVar

from .cache import Argument, CabinetError, run
from .picture import Picture
from .waiting import PATIENCE

# Plain emulation behaves alike on every host, and no guest has any use for a network.
EMULATED = ["-display", "none", "-nodefaults", "-no-reboot", "-nic", "none"]

OVMF = Path("/usr/share/OVMF")
# For each kind of UEFI: the board, the firmware's code, and its settings as they leave the factory.
UEFI = {
    "uefi": ("pc", "OVMF_CODE_4M.fd", "OVMF_VARS_4M.fd"),
    "uefi32": ("q35,smm=on", "OVMF32_CODE_4M.secboot.fd", "OVMF32_VARS_4M.fd"),
    "secure-boot": ("q35,smm=on", "OVMF_CODE_4M.ms.fd", "OVMF_VARS_4M.ms.fd"),
}

Self = TypeVar("Self", bound="Machine")


class Machine:
    """`firmware` is "bios" or one of UEFI. "pi", a Raspberry Pi 3, and "arm64" have none."""

    def __init__(self, firmware: str = "bios") -> None:
        self.firmware = firmware
        # Linux patches its own code as it starts. With a thread for each processor, QEMU 7.2 now
        # and then runs a stale copy of it, and the kernel dies of "Oops: int3".
        self.emulator = "tcg,thread=single"
        self._scratch = tempfile.TemporaryDirectory(prefix="flipcade-guest-")
        self.folder = Path(self._scratch.name)
        self._qemu: Optional[subprocess.Popen[bytes]] = None
        self._monitor: Optional[TextIO] = None

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.pull_plug()
        self._scratch.cleanup()

    def _board(self) -> list[str]:
        if self.firmware == "pi":
            return ["qemu-system-aarch64", "-M", "raspi3b", "-serial", "null", "-serial", "stdio"]
        if self.firmware == "arm64":
            return ["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a76", "-serial", "stdio"]
        pc = ["qemu-system-x86_64", "-serial", "stdio"]
        if self.firmware == "bios":
            return pc
        board, code, settings = UEFI[self.firmware]
        shutil.copyfile(OVMF / settings, self.folder / "uefi-settings")
        guarded = "on" if "smm" in board else "off"
        return [*pc, "-M", board, "-global", f"driver=cfi.pflash01,property=secure,value={guarded}",
                "-drive", f"if=pflash,format=raw,readonly=on,file={OVMF / code}",
                "-drive", f"if=pflash,format=raw,file={self.folder / 'uefi-settings'}"]

    def power_on(self, options: Sequence[Argument], descriptors: Sequence[int] = ()) -> None:
        ours, theirs = socket.socketpair()
        with ours, theirs, open(self.folder / "console.log", "w") as log:
            self._qemu = subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", *self._board(), *EMULATED,
                 "-accel", self.emulator,
                 "-chardev", f"socket,id=qmp,fd={theirs.fileno()}", "-mon", "qmp,mode=control",
                 *options],
                stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                pass_fds=[theirs.fileno(), *descriptors])
            ours.settimeout(PATIENCE)
            self._monitor = ours.makefile("rw")
        self.qmp("qmp_capabilities")

    def dedicate_processors(self) -> None:
        """For measuring time. Each of the guest's processors gets one of the host's, or the host
        can stop one for a whole time slice to run the other. And QEMU's main thread, which stands
        for the timer chips, comes before both."""
        assert self._qemu, "the machine is off"
        for processor, host in zip(self.qmp("query-cpus-fast"), sorted(os.sched_getaffinity(0))):
            os.sched_setaffinity(processor["thread-id"], {host})
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        run(*as_root, "chrt", "--fifo", "--reset-on-fork", "--pid", "1", str(self._qemu.pid))

    def pull_plug(self) -> None:
        """Loses all that the guest has not yet written to its disks."""
        if self._qemu and self._monitor:
            self._qemu.kill()
            self._qemu.wait(PATIENCE)
            with contextlib.suppress(OSError):
                self._monitor.close()
        self._qemu = self._monitor = None

    def wait_for_power_off(self, timeout: float = PATIENCE) -> None:
        assert self._qemu, "the machine is off"
        self._qemu.wait(timeout)

    def console(self) -> str:
        """What this boot wrote to the serial port, with QEMU's own complaints."""
        return (self.folder / "console.log").read_text(errors="replace")

    def qmp(self, command: str, /, **arguments: Any) -> Any:
        assert self._monitor, "the machine is off"
        with contextlib.suppress(ConnectionError):
            print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor,
                  flush=True)
            for reply in map(json.loads, iter(self._monitor.readline, "")):
                if "error" in reply:
                    raise CabinetError(f"{command}: {reply['error']['desc']}")
                if "return" in reply:
                    return reply["return"]
        raise CabinetError(f"QEMU has ended:\n{self.console()}")

    def screenshot(self, device: Optional[str] = None, head: int = 0) -> Picture:
        """The first adapter's screen, or that of the adapter with this QEMU id."""
        file = self.folder / "screen.ppm"
        which = {"device": device, "head": head} if device else {}
        self.qmp("screendump", filename=str(file), **which)
        return Picture.from_ppm(file.read_bytes())

    def device_add(self, driver: str, name: str, **properties: Any) -> None:
        self.qmp("device_add", driver=driver, id=name, **properties)

    def device_del(self, name: str) -> None:
        self.qmp("device_del", id=name)

    def _send_input(self, kind: str, *events: dict[str, Any]) -> None:
        self.qmp("input-send-event", events=[{"type": kind, "data": data} for data in events])

    def key(self, name: str, down: bool) -> None:
        """Works the newest keyboard. Names are QEMU's: ret, esc, spc, left, ctrl, f2, 5."""
        self._send_input("key", {"down": down, "key": {"type": "qcode", "data": name}})

    def tap_keys(self, *names: str, hold: float = 0.06) -> None:
        """Presses the keys together, then lets go."""
        for name in names:
            self.key(name, True)
        time.sleep(hold)
        for name in reversed(names):
            self.key(name, False)

    def point(self, x: float, y: float) -> None:
        """Moves the USB tablet's pointer; 0 to 1 spans the screen."""
        self._send_input("abs", {"axis": "x", "value": round(x * 32767)},
                         {"axis": "y", "value": round(y * 32767)})

    def button(self, down: bool, name: str = "left") -> None:
        self._send_input("btn", {"down": down, "button": name})
