"""flipcade as `meson install` lays it out, ready to be copied into a guest."""

import atexit
import functools
import json
import os
import shutil
import tempfile
from pathlib import Path

from .cache import PROJECT, run


def build_folder() -> Path:
    return Path(os.environ.get("FLIPCADE_BUILD") or PROJECT / "build").resolve()


@functools.cache
def installed_tree() -> Path:
    """Brings the installed files up to date, without building the tests, and installs them."""
    build = build_folder()
    if not (build / "build.ninja").exists():
        run("meson", "setup", build, PROJECT)
    run("ninja", "-C", build, "build.ninja")
    targets = json.loads((build / "meson-info/intro-targets.json").read_text())
    files = [file for target in targets if target["installed"] for file in target["filename"]]
    run("ninja", "-C", build, *(os.path.relpath(file, build) for file in files))

    tree = Path(tempfile.mkdtemp(prefix="flipcade-installed-"))
    atexit.register(shutil.rmtree, tree)
    run("meson", "install", "-C", build, "--no-rebuild", "--destdir", tree)
    return tree
