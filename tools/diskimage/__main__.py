"""Makes each partition as a file of its own, then joins them: no loop device, no root."""

import secrets
import shutil
import sys
import tempfile
import uuid
from pathlib import Path

from vcab import product
from vcab.cache import CabinetError, progress, run, run_tool

from . import boot, system
from .layout import BOOT, LAYOUT, MEBIBYTE, ROOT, SETTINGS, STATE, Partition, offset

BOOT_CODE = Path("/usr/lib/syslinux/mbr/mbr.bin")


def make_fat(file: Path, partition: Partition, label: str, tree: Path) -> None:
    run("mkfs.vfat", "-F", "16", "-n", label, "-C", file, str(partition.mebibytes * 1024))
    run("mcopy", "-s", "-i", file, *tree.iterdir(), "::")


def make_settings(work: Path) -> None:
    tree = work / "settings-files"
    for folder in ("art", "mazes"):
        (tree / folder).mkdir(parents=True)
    program = next(product.installed_tree().rglob("bin/flipcade"))
    (tree / "flipcade.ini").write_text(run(program, "check-config", "--sample"))
    make_fat(work / SETTINGS.name, SETTINGS, "FLIPCADE", tree)


def make_boot(work: Path, kernel_arguments: list[str]) -> None:
    boot.fill(work / "boot-files", kernel_arguments)
    make_fat(work / BOOT.name, BOOT, "BOOT", work / "boot-files")
    run("syslinux", "--install", work / BOOT.name)


def join(work: Path, image: Path) -> None:
    table = ["label: dos", f"label-id: 0x{secrets.token_hex(4)}"]
    with open(image, "wb") as disk:
        disk.write(BOOT_CODE.read_bytes())
        for partition in LAYOUT:
            table.append(f"start={offset(partition) // MEBIBYTE}MiB, "
                         f"size={partition.mebibytes}MiB, {partition.attributes}")
            disk.seek(offset(partition))
            with open(work / partition.name, "rb") as content:
                shutil.copyfileobj(content, disk)
    run("sfdisk", "--no-reread", "--no-tell-kernel", image, input="\n".join(table))


def main() -> int:
    image, kernel_arguments = Path(sys.argv[1]), sys.argv[2:]
    if not all(argument.isprintable() for argument in kernel_arguments):
        raise CabinetError("a kernel argument holds a line break or another control character")
    # Each image finds its own root, even beside a disk that holds another.
    root_id = str(uuid.uuid4())
    with tempfile.TemporaryDirectory(prefix="flipcade-image-") as scratch:
        work = Path(scratch)
        progress("[1/4] The system")
        system.make_root(work / ROOT.name, ROOT.mebibytes, root_id)
        progress("[2/4] The kernel and the boot loaders")
        make_boot(work, [f"cabinet=UUID={root_id}", *kernel_arguments])
        progress("[3/4] The settings and state partitions")
        make_settings(work)
        system.make_state(work / STATE.name, STATE.mebibytes)
        progress("[4/4] The image")
        join(work, image)
    print(f"Wrote {image} ({image.stat().st_size // MEBIBYTE} MiB). "
          "Copy it to a USB stick or an SD card with any image writer.")
    return 0


run_tool(main)
