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


# Some desktops show only a card's first partition, and a Raspberry Pi starts from it. The scripts
# in files/ rely on these numbers. All of it fits a card that is sold as 2 GB.
SETTINGS = Partition("settings", 1, 1, 384, "type=0e")
BOOT = Partition("boot", 2, 385, 16, "type=ef, bootable")
STATE = Partition("state", 4, 401, 256, "type=83")
# A partition table has room for four, so this one holds the two roots.
ROOTS = Partition("roots", 3, 657, 1154, "type=05")
ROOT = Partition("root", 5, 658, 576, "type=83")
SPARE_ROOT = Partition("spare-root", 6, 1235, 576, "type=83")
