"""A Raspberry Pi 3 or 4. Its firmware starts Debian's kernel from the first partition."""

import shutil
from pathlib import Path

from vcab import debian
from vcab.kernel import kernel

from .board import FILES, Board
from .layout import ROOT, SETTINGS, STATE

# The first three are for a Pi 3, and the others for a Pi 4.
FIRMWARE_FILES = ["bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat"]


def _make_bootable(work: Path, initrd: Path, kernel_arguments: list[str]) -> bytes:
    tree, linux = work / "settings-files", kernel(architecture="arm64")
    firmware = debian.unpacked(["raspi-firmware"], "arm64") / "usr"
    for name in FIRMWARE_FILES:
        shutil.copy(firmware / "lib/raspi-firmware" / name, tree)
    shutil.copy(firmware / "share/doc/raspi-firmware/copyright", tree / "firmware-licence.txt")
    for device_tree in linux.folder.glob("usr/lib/linux-image-*/broadcom/bcm*-rpi-*.dtb"):
        shutil.copy(device_tree, tree)
    shutil.copy(linux.image, tree / "vmlinuz")
    shutil.copy(initrd, tree / "initrd.gz")
    shutil.copy(FILES / "config.txt", tree)
    (tree / "cmdline.txt").write_text(" ".join(["console=tty1", *kernel_arguments]) + "\n")
    return b""


PI = Board(
    architecture="arm64",
    partitions=[SETTINGS, ROOT, STATE],
    disk_drivers=["bcm2835", "sdhci_iproc", "fixed", "gpio_regulator", "dwc2", "phy_generic",
                  "reset_raspberrypi", "xhci_plat_hcd"],
    drivers=["vc4", "i2c_bcm2835", "snd_soc_hdmi_codec", "snd_bcm2835", "raspberrypi_cpufreq",
             "cpufreq_dt", "bcm2835_thermal", "bcm2711_thermal", "bcm2835_rng", "iproc_rng200",
             "bcm2835_wdt"],  # The last one also switches the board off.
    firmware_drivers=[],
    firmware_packages=[],
    firmware_folders=[],
    make_bootable=_make_bootable,
)
