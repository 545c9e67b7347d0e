"""The Debian package, built once for all the tests that need it."""

import hashlib
import shlex
import shutil
import tempfile
from pathlib import Path
from typing import Sequence

from . import debian
from .cache import LONGEST_STEP, PROJECT, cached, run


def in_fresh_root(release: str, folder: Path, script: str, packages: Sequence[str] = ()) -> None:
    """Runs a shell script in a new minimal Debian, in a copy of `folder`.

    What it leaves in out/ is copied back.
    """
    (folder / "out").mkdir(exist_ok=True)
    command = shlex.join(["env", "-i", "HOME=/root", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8",
                          "sh", "-exc", f"cd /srv\n{script}"])
    run("mmdebstrap", "--variant=apt", "--format=null", "--dpkgopt=force-unsafe-io",
        "--include=" + ",".join(["debian-archive-keyring", *packages]),
        "--customize-hook=sync-in . /srv", f'--customize-hook=chroot "$1" {command}',
        "--customize-hook=sync-out /srv/out out", release, "-", "-",
        input=debian.sources(release), cwd=folder, timeout=2 * LONGEST_STEP)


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
                in_fresh_root(debian.RELEASE, work, script)
            shutil.copytree(work / "out", folder, dirs_exist_ok=True)

        _archive_sources(commit, work / "source.tar")
        sources = hashlib.sha256((work / "source.tar").read_bytes()).hexdigest()
        return cached("package", [sources], build, "Building the Debian package") / "flipcade.deb"
