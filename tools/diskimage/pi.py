"""The Raspberry Pis. Their firmware starts Debian's kernel from the first partition.

Their drivers are found from their device trees, so that no clock or regulator is forgotten.
"""

import fnmatch
import functools
import re
import shutil
from pathlib import Path

from vcab import debian
from vcab.cache import run
from vcab.kernel import USUAL_SERIES, Kernel

from .board import FILES, Board
from .layout import ROOT, ROOTS, SETTINGS, SPARE_ROOT, STATE

# The first three are for a Zero 2 W and a Pi 3, and the others for a Pi 4. A Pi 5 has its own.
FIRMWARE_FILES = ["bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat"]
TREES = {"pi": ["bcm2837-rpi-[3z]*", "bcm2837-rpi-cm3*", "bcm2711-rpi-*"], "pi5": ["bcm2712-*"]}
COMPOSITE_NODES = ["/soc/vec@7ec13000", "/soc/pixelvalve@7ec12000"]

UNWANTED_FOLDERS = ("drivers/bluetooth", "drivers/media/platform", "drivers/net",
                    "drivers/gpu/drm/v3d")
# These are slow to load, and no disk needs them.
LATE_FOLDERS = ("drivers/gpu", "drivers/staging", "drivers/platform/raspberrypi", "sound")
# No device tree names these: other drivers make their devices.
DISK_DRIVERS = ["mmc_block", "nvme", "xhci_plat_hcd"]
DRIVERS = ["bcm2835_wdt",  # It also restarts the board, and switches it off.
           "cpufreq_dt", "raspberrypi_cpufreq", "snd_bcm2835", "snd_soc_hdmi_codec"]


def device_trees(linux: Kernel, board: str) -> list[Path]:
    return sorted(tree for name in TREES[board]
                  for tree in linux.folder.glob(f"usr/lib/**/broadcom/{name}.dtb"))


def enabled_devices(tree: Path) -> set[str]:
    """The names by which a device tree's nodes ask for drivers."""
    # A node's properties come before its children.
    nodes = re.findall(r"\{([^{}]*)", run("dtc", "-q", "-I", "dtb", "-O", "dts", tree))
    return {name for node in nodes if 'status = "disabled"' not in node
            for names in re.findall(r'compatible = "(.*)";', node)
            for name in re.split(r'\\0|", "', names)}


@functools.cache
def _tree_drivers(linux: Kernel, board: str) -> dict[str, str]:
    """Each module's name, with its place in the kernel's source."""
    devices = {name for tree in device_trees(linux, board) for name in enabled_devices(tree)}
    aliases = re.findall(r"^alias of:N\*T\*C(\S+) (\S+)$",
                         (linux.modules / "modules.alias").read_text(), re.MULTILINE)
    wanted = {module for alias, module in aliases if fnmatch.filter(devices, alias)}
    wanted |= {"rp1_pci"} if board == "pi5" else set()  # The chip that has its USB and its pins.
    places = {file.name.partition(".")[0].replace("-", "_"):
              str(file.relative_to(linux.modules / "kernel"))
              for file in (linux.modules / "kernel").rglob("*.ko*")}
    return {module: places[module] for module in sorted(wanted)
            if not places[module].startswith(UNWANTED_FOLDERS)}


def _fill_boot_folder(board: str, linux: Kernel, folder: Path) -> None:
    for tree in device_trees(linux, board):
        shutil.copy(tree, folder)
    if board == "pi":
        composite = folder / "bcm2711-rpi-4-b-composite.dtb"
        shutil.copy(folder / "bcm2711-rpi-4-b.dtb", composite)
        for node in COMPOSITE_NODES:
            run("fdtput", "--type", "s", composite, node, "status", "okay")
    else:
        (folder / "overlays").mkdir()
        (folder / "overlays/README").write_text("The firmware needs this file to look here.\n")
        run("dtc", "-q", "-o", folder / "overlays/bcm2712d0.dtbo", FILES / "bcm2712d0.dts")


def _make_bootable(board: str, work: Path, kernel_arguments: list[str]) -> bytes:
    tree = work / "settings-files"
    if board == "pi":
        firmware = debian.Archive("arm64").unpacked("raspi-firmware") / "usr"
        for name in FIRMWARE_FILES:
            shutil.copy(firmware / "lib/raspi-firmware" / name, tree)
        shutil.copy(firmware / "share/doc/raspi-firmware/copyright", tree / "firmware-licence.txt")
    shutil.copytree(work / "root-files/boot", tree / "system-a")
    shutil.copy(FILES / f"config-{board}.txt", tree / "config.txt")
    (tree / "cmdline.txt").write_text(" ".join(["console=tty1", *kernel_arguments]) + "\n")
    return b""


def _board(name: str, series: str) -> Board:
    return Board(
        name=name,
        architecture="arm64",
        series=series,
        partitions=[SETTINGS, ROOTS, STATE, ROOT, SPARE_ROOT],
        disk_drivers=lambda linux: DISK_DRIVERS + [
            module for module, place in _tree_drivers(linux, name).items()
            if not place.startswith(LATE_FOLDERS)],
        drivers=lambda linux: DRIVERS + list(_tree_drivers(linux, name)),
        fill_boot_folder=functools.partial(_fill_boot_folder, name),
        make_bootable=functools.partial(_make_bootable, name),
    )


PI = _board("pi", USUAL_SERIES)
# The release's own kernel has neither its HDMI nor its USB.
PI_5 = _board("pi5", "backport")
