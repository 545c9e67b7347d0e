"""Writes a disk image that boots straight into the cabinet. tools/image checks the arguments.

Each partition is made as a file of its own, and then they are joined: no loop device, no root.
"""

import secrets
import shutil
import sys
import tempfile
import uuid
from pathlib import Path

from vcab import product
from vcab.cache import CabinetError, progress, run, run_tool

from . import system
from .board import Board, make_fat
from .layout import MEBIBYTE, SETTINGS
from .pc import PC
from .pi import PI

SILENT = ["quiet", "loglevel=0", "systemd.show_status=false", "vt.global_cursor_default=0",
          "consoleblank=0", "panic=5"]


def fill_settings(tree: Path, board: Board) -> None:
    for folder in ("art", "games", "mazes"):
        (tree / folder).mkdir(parents=True)
    (tree / "flipcade.ini").write_text(
        product.run_on_host("check-config", "--sample", architecture=board.architecture))


def join(work: Path, board: Board, boot_code: bytes, image: Path) -> None:
    table = ["label: dos", f"label-id: 0x{secrets.token_hex(4)}"]
    with open(image, "wb") as disk:
        disk.write(boot_code)
        for partition in board.partitions:
            table.append(f"part{partition.number}: start={partition.start}MiB, "
                         f"size={partition.mebibytes}MiB, {partition.attributes}")
            disk.seek(partition.offset)
            with open(work / partition.name, "rb") as content:
                shutil.copyfileobj(content, disk)
    run("sfdisk", "--no-reread", "--no-tell-kernel", "--wipe=never", image, input="\n".join(table))


def main() -> int:
    board_name, firmware, file, *kernel_arguments = sys.argv[1:]
    board, image = {"pc": PC, "pi": PI}[board_name], Path(file)
    if not all(argument.isprintable() for argument in kernel_arguments):
        raise CabinetError("a kernel argument holds a line break or another control character")
    # Each image finds its own root, even beside a disk that holds another.
    root_id = str(uuid.uuid4())
    with tempfile.TemporaryDirectory(prefix="flipcade-image-") as scratch:
        work = Path(scratch)
        progress("[1/4] The system")
        system.make_root(work, board, firmware == "yes", root_id)
        progress("[2/4] The kernel and what starts it")
        fill_settings(work / "settings-files", board)
        boot_code = board.make_bootable(work, system.initial_file_system(board),
                                        [*SILENT, f"cabinet=UUID={root_id}", *kernel_arguments])
        progress("[3/4] The settings and state partitions")
        make_fat(work, SETTINGS, "FLIPCADE")
        system.make_state(work)
        progress("[4/4] The image")
        join(work, board, boot_code, image)
    print(f"Wrote {image} ({image.stat().st_size // MEBIBYTE} MiB). "
          "Copy it to a USB stick or an SD card with any image writer.")
    return 0


run_tool(main)
