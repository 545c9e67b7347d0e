"""Initial file systems of a static busybox, a few drivers and a shell script."""

import lzma
import shutil
from pathlib import Path

from . import debian
from .cache import run


def busybox(architecture: str = "amd64") -> Path:
    return debian.Archive(architecture).unpacked("busybox-static")


def fill(tree: Path, init: Path, drivers: list[Path], architecture: str = "amd64") -> None:
    """Lays out busybox, the script, and the drivers named so that they sort in loading order."""
    for folder in ("bin", "dev", "modules", "root", "sys"):
        (tree / folder).mkdir(parents=True, exist_ok=True)
    shutil.copy(busybox(architecture) / "bin/busybox", tree / "bin")
    shutil.copy(init, tree / "init")
    for position, driver in enumerate(drivers):
        content = driver.read_bytes()
        (tree / "modules" / f"{position:03}-{driver.name.removesuffix('.xz')}").write_bytes(
            lzma.decompress(content) if driver.suffix == ".xz" else content)


def pack(tree: Path, archive: Path) -> None:
    names = "".join(f"{path.relative_to(tree)}\0" for path in sorted(tree.rglob("*")))
    run("cpio", "--create", "--null", "--format=newc", "--owner=0:0", "--file", archive,
        input=names, cwd=tree)
