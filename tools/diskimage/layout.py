"""The image's partitions."""

from typing import NamedTuple

MEBIBYTE = 1 << 20


class Partition(NamedTuple):
    name: str
    mebibytes: int
    attributes: str


# Some desktops show only a stick's first partition. files/initramfs-init relies on this order.
SETTINGS = Partition("settings", 32, "type=0e")
BOOT = Partition("boot", 32, "type=ef, bootable")
ROOT = Partition("root", 256, "type=83")
STATE = Partition("state", 64, "type=83")
LAYOUT = [SETTINGS, BOOT, ROOT, STATE]


def offset(partition: Partition) -> int:
    """In bytes. The first mebibyte holds the partition table and the BIOS boot code."""
    return MEBIBYTE * (1 + sum(earlier.mebibytes for earlier in LAYOUT[:LAYOUT.index(partition)]))
