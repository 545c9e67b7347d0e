"""What differs between the kinds of machine that an image can be for."""

from pathlib import Path
from typing import Callable, NamedTuple

from vcab.cache import run

from .layout import Partition

FILES = Path(__file__).parent / "files"


class Board(NamedTuple):
    """A driver is given by its module's name, or by a folder of the kernel's source."""

    architecture: str
    partitions: list[Partition]
    disk_drivers: list[str]  # Enough to find the root.
    drivers: list[str]
    firmware_drivers: list[str]  # Of no use without files from `firmware_packages`.
    firmware_packages: list[str]
    firmware_folders: list[str]
    # Given the work folder, the initial file system and the kernel's arguments, makes the boot
    # partition or adds to settings-files/, and returns the bytes that the disk starts with.
    make_bootable: Callable[[Path, Path, list[str]], bytes]


def make_fat(work: Path, partition: Partition, label: str) -> None:
    """Makes the partition's file in the work folder, from the folder NAME-files beside it."""
    file = work / partition.name
    run("mkfs.vfat", "-F", "16", "-n", label, "-C", file, str(partition.mebibytes * 1024))
    run("mcopy", "-s", "-i", file, *(work / f"{partition.name}-files").iterdir(), "::")
