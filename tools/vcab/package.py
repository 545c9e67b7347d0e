"""The Debian package, built once for all the tests that need it.

As a program, this puts the packages for both processors into the folder that is named.
"""

import hashlib
import re
import shutil
import sys
import tempfile
from pathlib import Path

from . import debian
from .cache import PROJECT, cached, run, run_tool


CROSS_BUILD = """
    mkdir source && tar --extract --touch --file source.tar --directory source && cd source
    dpkg --add-architecture arm64 && apt-get update
    apt-get install --yes --no-install-recommends crossbuild-essential-arm64
    apt-get build-dep --yes --no-install-recommends -a arm64 --build-profiles cross,nocheck ./
    DEB_BUILD_OPTIONS="nocheck noautodbgsym parallel=$(nproc)" dpkg-buildpackage --build=binary \\
        --no-sign --host-arch arm64 --build-profiles=cross,nocheck
    cp ../*.deb ../out
"""


def _archive_sources(commit: str | None, archive: Path) -> None:
    """The same sources always give the same bytes."""
    if commit:
        run("git", "-C", PROJECT, "archive", "--output", archive, commit)
    else:
        run("tar", "--create", "--file", archive, "--sort=name", "--mtime=2000-01-01",
            "--exclude=__pycache__", "--exclude=.mypy_cache", "--anchored", "--exclude=./build*",
            "--exclude=./.git", ".", cwd=PROJECT)


def built_package(commit: str | None = None) -> Path:
    """The package of a commit, or of the files as they are. flipcade-dev.deb lies beside it.

    Its source tree is deleted before any test sees it.
    """
    script = ("mkdir source && tar --extract --touch --file source.tar --directory source && "
              'cp "$(source/tools/package)" out/flipcade.deb && '
              "find source -name 'flipcade-dev_*.deb' -exec cp {} out/flipcade-dev.deb ';'")

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)

        def build(folder: Path) -> None:
            if debian.is_host("amd64"):
                (work / "out").mkdir()
                run("sh", "-ec", script, cwd=work)
            else:
                debian.Archive(suite=debian.OLDEST_RELEASE).run_in_fresh_root(work, script)
            shutil.copytree(work / "out", folder, dirs_exist_ok=True)

        _archive_sources(commit, work / "source.tar")
        sources = hashlib.sha256((work / "source.tar").read_bytes()).hexdigest()
        return cached("package", [sources], build, "Building the Debian package") / "flipcade.deb"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _archive_sources(None, work / "source.tar")
        debian.Archive(suite=debian.OLDEST_RELEASE).run_in_fresh_root(work, CROSS_BUILD)
        for package in [*built_package().parent.glob("*.deb"), *work.glob("out/*.deb")]:
            name = run("dpkg-deb", "--show", "--showformat",
                       "${Package}_${Version}_${Architecture}.deb", package)
            shutil.copy(package, Path(sys.argv[1], name))
    return 0


if __name__ == "__main__":
    run_tool(main)


def footprint() -> tuple[set[str], float]:
    """The packages that ours adds to a minimal system, and their megabytes when installed."""
    minimal = ["?essential", "?priority(required)", "systemd", "systemd-sysv", "udev"]
    archive = debian.Archive()
    added = (archive.with_dependencies([*minimal, built_package()])
             - archive.with_dependencies(minimal))
    with archive.apt() as apt:
        fields = apt("apt-cache", "show", "--no-all-versions", *(added - {"flipcade"}))
    fields += run("dpkg-deb", "--field", built_package())
    sizes = re.findall(r"^Installed-Size: (\d+)", fields, re.MULTILINE)
    assert len(sizes) == len(added)
    return added, sum(map(int, sizes)) * 1024 / 1e6
