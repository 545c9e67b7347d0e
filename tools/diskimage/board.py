"""What differs between the kinds of machine that an image can be for."""

from pathlib import Path
from typing import Callable, NamedTuple, Sequence

from vcab.cache import run
from vcab.kernel import Kernel, kernel

from .layout import Partition

FILES = Path(__file__).parent / "files"
SYSTEMS_SCRIPT = FILES / "root/usr/local/lib/flipcade/systems.sh"


class Board(NamedTuple):
    """A driver is given by its module's name, or by a folder of the kernel's source."""

    name: str
    architecture: str
    series: str
    partitions: list[Partition]
    disk_drivers: Callable[[Kernel], list[str]]  # Enough to find the root.
    drivers: Callable[[Kernel], list[str]]
    # Adds to the root's /boot, which has the kernel and its initial file system.
    fill_boot_folder: Callable[[Kernel, Path], None]
    # Given the work folder and the kernel's arguments, makes the boot partition or adds to
    # settings-files/, and returns the bytes that the disk starts with.
    make_bootable: Callable[[Path, list[str]], bytes]
    firmware_drivers: Sequence[str] = ()  # Of no use without files from `firmware_packages`.
    firmware_packages: Sequence[str] = ()
    firmware_folders: Sequence[str] = ()

    @property
    def linux(self) -> Kernel:
        return kernel(self.series, self.architecture)


def make_fat(work: Path, partition: Partition, label: str) -> None:
    """Makes the partition's file in the work folder, from the folder NAME-files beside it."""
    file = work / partition.name
    run("mkfs.vfat", "-F", "16", "-n", label, "-C", file, str(partition.mebibytes * 1024))
    run("mcopy", "-s", "-i", file, *(work / f"{partition.name}-files").iterdir(), "::")
