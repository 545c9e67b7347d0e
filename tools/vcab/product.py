"""flipcade as `meson install` lays it out, ready to be copied into a guest or an image."""

import atexit
import functools
import json
import os
import shutil
import tempfile
from pathlib import Path

from . import debian
from .cache import PROJECT, Argument, run
from .toolchain import Toolchain


def build_folder() -> Path:
    """The build for the host itself."""
    return Path(os.environ.get("FLIPCADE_BUILD") or PROJECT / "build").resolve()


def _configured_build(architecture: str) -> Path:
    native = debian.is_host(architecture)
    build = build_folder() if native else PROJECT / f"build-{debian.OLDEST_RELEASE}-{architecture}"
    options: list[Argument] = []
    if not native:
        cross_file, made_with = Toolchain(architecture).cross_file(), "meson-private/cmd_line.txt"
        options = ["--cross-file", cross_file, "--buildtype=release", "-Dtests=false"]
        # A new library makes a new cross file, which meson takes only for a new folder.
        if (build / made_with).exists() and str(cross_file) not in (build / made_with).read_text():
            shutil.rmtree(build)
    if not (build / "build.ninja").exists():
        run("meson", "setup", *options, build, PROJECT)
    return build


def installed_tree(architecture: str = "amd64") -> Path:
    """Brings the installed files up to date, without building the tests, and installs them."""
    return _install_once(architecture)


@functools.cache
def _install_once(architecture: str) -> Path:
    build = _configured_build(architecture)
    run("ninja", "-C", build, "build.ninja")
    targets = json.loads((build / "meson-info/intro-targets.json").read_text())
    files = [file for target in targets if target["installed"] for file in target["filename"]]
    run("ninja", "-C", build, *(os.path.relpath(file, build) for file in files))

    tree = Path(tempfile.mkdtemp(prefix="flipcade-installed-"))
    atexit.register(shutil.rmtree, tree)
    run("meson", "install", "-C", build, "--no-rebuild", "--destdir", tree)
    for program in list(tree.rglob("bin/flipcade-window")):
        program.unlink()  # A cabinet has no desktop.
    return tree


def run_on_host(*arguments: Argument, architecture: str = "amd64") -> str:
    """Runs a command of the installed flipcade here, and returns its output."""
    launcher = [] if debian.is_host(architecture) else Toolchain(architecture).launcher
    return run(*launcher, next(installed_tree(architecture).rglob("bin/flipcade")), *arguments)
