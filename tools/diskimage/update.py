"""The file that updates a card in place. helper/update.sh in files/root reads it."""

from pathlib import Path

from vcab.cache import run


def write(root: Path, about: str, update: Path) -> None:
    """The folder of the root's file is used for the parts."""
    (root.parent / "about").write_text(f"{about}bytes={root.stat().st_size}\n")
    run("zstd", "-q", "-f", "-9", "-T0", "--check", root, "-o", root.parent / "root.zst")
    run("tar", "--create", "--owner=0", "--group=0", "--file", update, "--directory", root.parent,
        "about", "root.zst")
