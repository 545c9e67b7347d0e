"""The image's partitions."""

from typing import NamedTuple

MEBIBYTE = 1 << 20


class Partition(NamedTuple):
    name: str
    number: int
    start: int  # In mebibytes. The first one holds the partition table and the BIOS boot code.
    mebibytes: int
    attributes: str

    @property
    def offset(self) -> int:
        return self.start * MEBIBYTE


# Some desktops show only a card's first partition, and a Raspberry Pi starts from it.
# files/initramfs-init relies on these numbers.
SETTINGS = Partition("settings", 1, 1, 160, "type=0e")
BOOT = Partition("boot", 2, 161, 32, "type=ef, bootable")
ROOT = Partition("root", 3, 193, 384, "type=83")
STATE = Partition("state", 4, 577, 64, "type=83")
