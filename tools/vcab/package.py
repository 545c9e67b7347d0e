"""The Debian package, built once for all the tests that need it."""

import shutil
from pathlib import Path

from .cache import PROJECT, cached, run


def built_package() -> Path:
    """The package of the last commit. Its source tree is deleted before any test sees it."""
    def build(folder: Path) -> None:
        shutil.copy(run(PROJECT / "tools/package").strip(), folder / "flipcade.deb")

    commit = run("git", "-C", PROJECT, "rev-parse", "HEAD^{tree}")
    return cached("package", [commit], build, "Building the Debian package") / "flipcade.deb"
