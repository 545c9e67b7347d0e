"""Writes a disk image that boots straight into the cabinet. tools/image checks the arguments.

Each partition is made as a file of its own, and then they are joined: no loop device, no root.
"""

import os
import secrets
import shutil
import sys
import tempfile
from pathlib import Path

from vcab import product
from vcab.cache import CabinetError, progress, run, run_tool

from . import system, update
from .board import SYSTEMS_SCRIPT, Board, make_fat
from .layout import MEBIBYTE, ROOT, SETTINGS, SPARE_ROOT
from .pc import PC
from .pi import PI, PI_5

BOARDS = {board.name: board for board in (PC, PI, PI_5)}
SILENT = ["quiet", "loglevel=0", "systemd.show_status=false", "vt.global_cursor_default=0",
          "consoleblank=0", "panic=5"]


def fill_settings(tree: Path, board: Board) -> None:
    for folder in ("art", "art-to-start-from", "fonts", "games", "languages", "mazes", "pictures"):
        (tree / folder).mkdir(parents=True)
    # Under the names that replace them, once they are in art/.
    for picture in product.installed_tree(board.architecture).glob("**/art/*.png"):
        game = picture.parents[1]
        if "@" not in picture.name and "starter" not in picture.parts:
            prefix = f"{game.name}-" if game.parent.name == "games" else ""
            shutil.copy(picture, tree / "art-to-start-from" / f"{prefix}{picture.name}")
    run("sh", "-c", '. "$0" && write_choice "$1" system-a/ system-a/ no', SYSTEMS_SCRIPT, tree)
    (tree / "flipcade.ini").write_text(
        product.run_on_host("check-config", "--sample", architecture=board.architecture))


def join(work: Path, board: Board, boot_code: bytes, identity: str, image: Path) -> None:
    table = ["label: dos", f"label-id: 0x{identity}"]
    image.write_bytes(boot_code)
    os.truncate(image, SPARE_ROOT.offset + SPARE_ROOT.mebibytes * MEBIBYTE)
    for partition in board.partitions:
        table.append(f"part{partition.number}: start={partition.start}MiB, "
                     f"size={partition.mebibytes}MiB, {partition.attributes}")
        if (work / partition.name).exists():
            run("dd", f"if={work / partition.name}", f"of={image}", "bs=1M",
                f"seek={partition.start}", "conv=notrunc,sparse")
    run("sfdisk", "--no-reread", "--no-tell-kernel", "--wipe=never", image, input="\n".join(table))


def main() -> int:
    board_name, firmware, file, *kernel_arguments = sys.argv[1:]
    board, image = BOARDS[board_name], Path(file)
    if not all(argument.isprintable() for argument in kernel_arguments):
        raise CabinetError("a kernel argument holds a line break or another control character")
    # Each image finds its own disk, even beside one that holds another.
    identity, update_file = secrets.token_hex(4), image.with_suffix(".update")
    with tempfile.TemporaryDirectory(prefix="flipcade-image-") as scratch:
        work = Path(scratch)
        progress("[1/4] The system")
        system.make_root(work, board, firmware == "yes")
        progress("[2/4] The kernel and what starts it")
        fill_settings(work / "settings-files", board)
        boot_code = board.make_bootable(work, [*SILENT, f"cabinet={identity}", *kernel_arguments])
        progress("[3/4] The settings and state partitions")
        make_fat(work, SETTINGS, "FLIPCADE")
        system.make_state(work)
        progress("[4/4] The image and the update")
        join(work, board, boot_code, identity, image)
        update.write(work / ROOT.name, system.about(board), update_file)
    print(f"Wrote {image} ({image.stat().st_size // MEBIBYTE} MiB). "
          "Copy it to a USB stick or an SD card with any image writer.\n"
          f"Wrote {update_file} ({update_file.stat().st_size // MEBIBYTE} MiB), "
          "which updates a card that is in use.")
    return 0


run_tool(main)
