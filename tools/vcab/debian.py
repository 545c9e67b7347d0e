"""Packages of a named Debian release, fetched without touching the host's own packages.

The host may run any system that has apt. It gives only the mirror's address and its proxy.
"""

import contextlib
import os
import platform
import re
import shlex
import shutil
import tempfile
from pathlib import Path
from typing import Callable, Iterable, Iterator, NamedTuple, Sequence

from .cache import LONGEST_STEP, Argument, cache_folder, cached, locked, run

# The guests and the images are made of the first. flipcade is built for the second, and so runs on
# both.
RELEASE = "trixie"
OLDEST_RELEASE = "bookworm"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}

# What flipcade needs to run. debian/control lists what it needs to be built.
RUNTIME_PACKAGES = [
    "dosfstools", "exfatprogs", "fonts-play", "libasound2", "libcrypt1", "libdrm2", "libevdev2",
    "libfreetype6", "libfribidi0", "libharfbuzz0b", "libinput10", "libjpeg62-turbo", "libjson-c5",
    "libpixman-1-0", "libpng16-16", "libsqlite3-0", "libsystemd0", "libudev1", "tzdata",
    "util-linux-extra", "zlib1g",
]
RENAMED_SINCE_OLDEST = {"libasound2": "libasound2t64", "libpng16-16": "libpng16-16t64"}

APT_SETTINGS = """\
#clear APT::Architectures;
#clear APT::Update;
#clear Acquire::IndexTargets::deb::DEP-11;
APT::Architecture "{architecture}";
APT::Architectures "{architecture}";
APT::Default-Release "{preferred}";
APT::Install-Recommends "false";
Acquire::Languages "none";
Acquire::Retries "3";
Dir::Cache "{folder}";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Cache::srcpkgcache "srcpkgcache.bin";
Dir::Etc::Preferences "/dev/null";
Dir::Etc::PreferencesParts "/dev/null";
Dir::Etc::SourceList "{folder}/sources.list";
Dir::Etc::SourceParts "/dev/null";
Dir::State "{folder}";
Dir::State::status "/dev/null";
"""


def is_host(architecture: str) -> bool:
    """Whether the host is the oldest release, so that what it builds runs on all as it is."""
    host = platform.freedesktop_os_release()
    return (host["ID"], host.get("VERSION_CODENAME"), platform.machine()) == (
        "debian", OLDEST_RELEASE, PROCESSORS[architecture])


def _mirror(setting: str, label: str, public: str) -> str:
    """The user's setting, or else the host's mirror of this archive, or else Debian's own."""
    known = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Identifier: Packages",
                "Origin: Debian", f"Label: {label}").split()
    return os.environ.get(setting) or (known[0] if known else f"http://deb.debian.org/{public}")


class Archive(NamedTuple):
    """A suite is a release, or a release with "-backports"."""

    architecture: str = "amd64"
    suite: str = RELEASE

    @property
    def release(self) -> str:
        return self.suite.removesuffix("-backports")

    @property
    def runtime_packages(self) -> list[str]:
        renamed = {} if self.release == OLDEST_RELEASE else RENAMED_SINCE_OLDEST
        return [renamed.get(name, name) for name in RUNTIME_PACKAGES]

    def sources(self) -> str:
        """The text of a sources.list."""
        main = _mirror("FLIPCADE_MIRROR", "Debian", "debian")
        security = _mirror("FLIPCADE_SECURITY_MIRROR", "Debian-Security", "debian-security")
        suites = {self.release: main, f"{self.release}-updates": main,
                  f"{self.release}-security": security, self.suite: main}
        return "".join(f"deb [signed-by={KEYRING}] {mirror} {suite} main non-free-firmware\n"
                       for suite, mirror in suites.items())

    @contextlib.contextmanager
    def apt(self) -> Iterator[Callable[..., str]]:
        """Gives a function that runs apt-get or apt-cache as on an empty machine."""
        folder = cache_folder() / f"apt-{self.suite}-{self.architecture}"

        def run_apt(tool: str, *arguments: Argument, cwd: Argument = folder) -> str:
            return run(tool, "--config-file", folder / "apt.conf", *arguments, cwd=cwd)

        with locked(folder.name):
            (folder / "lists/partial").mkdir(parents=True, exist_ok=True)
            (folder / "sources.list").write_text(self.sources())
            (folder / "apt.conf").write_text(APT_SETTINGS.format(
                architecture=self.architecture, folder=folder,
                preferred="" if self.suite == self.release else self.suite))
            run_apt("apt-get", "update", "--error-on=any")
            yield run_apt

    def with_dependencies(self, packages: Sequence[Argument]) -> set[str]:
        """All that apt would install on an empty machine."""
        with self.apt() as run_apt:
            plan = run_apt("apt-get", "install", "--simulate", *packages)
        return set(re.findall(r"^Inst (\S+)", plan, re.MULTILINE))

    def unpack(self, packages: Iterable[str], folder: Path) -> None:
        """Downloads just these packages and unpacks them. None of their scripts is run."""
        # As on an installed system, /bin, /lib and /sbin are links into /usr.
        for name in ("bin", "lib", "sbin"):
            (folder / "usr" / name).mkdir(parents=True)
            (folder / name).symlink_to(f"usr/{name}")
        with tempfile.TemporaryDirectory() as downloads:
            with self.apt() as run_apt:
                run_apt("apt-get", "download", *packages, cwd=downloads)
            for archive in Path(downloads).glob("*.deb"):
                run("bash", "-o", "pipefail", "-c", 'dpkg-deb --fsys-tarfile "$0" | '
                    "tar --extract --no-same-owner --no-same-permissions --keep-directory-symlink",
                    archive, cwd=folder)
        for name in ("info", "locale", "man", "sounds"):
            shutil.rmtree(folder / "usr/share" / name, ignore_errors=True)

    def unpacked(self, *packages: str) -> Path:
        """A cached folder with the files of just these packages."""
        return cached("files", [self, packages], lambda folder: self.unpack(packages, folder),
                      f"Fetching {', '.join(packages)}")

    def run_in_fresh_root(self, folder: Path, script: str, packages: Sequence[str] = ()) -> None:
        """Runs a shell script in a new minimal system, in a copy of `folder`.

        What it leaves in out/ is copied back.
        """
        (folder / "out").mkdir(exist_ok=True)
        command = shlex.join(["env", "-i", "HOME=/root", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8",
                              "sh", "-exc", f"cd /srv\n{script}"])
        run("mmdebstrap", "--variant=apt", "--format=null", "--dpkgopt=force-unsafe-io",
            "--include=" + ",".join(["debian-archive-keyring", *packages]),
            "--customize-hook=sync-in . /srv", f'--customize-hook=chroot "$1" {command}',
            "--customize-hook=sync-out /srv/out out", self.release, "-", "-",
            input=self.sources(), cwd=folder, timeout=2 * LONGEST_STEP)


def make_file_system(disk: Path, megabytes: int, script: str, *layers: Path,
                     options: Sequence[str] = ()) -> None:
    """Writes an ext4 file from layers, each a tar file or a folder, and then a shell script.

    fakeroot keeps files owned by root and the system's users, whoever runs this.
    """
    steps = f"""
        disk=$1
        shift
        for layer; do
            if [ -d "$layer" ]; then
                tar --create --owner=0 --group=0 --mode=go-w,a+rX --directory "$layer" .
            else
                cat "$layer"
            fi | tar --extract --numeric-owner --keep-directory-symlink
        done
        {script}
        chmod 755 .
        find . ! -perm -u=r -exec chmod u+r {{}} +  # a pretended root cannot read past a mode
        mke2fs -q -t ext4 -m 0 -L flipcade-root {shlex.join(options)} -d . "$disk" {megabytes}M
    """
    with tempfile.TemporaryDirectory() as tree:
        run("fakeroot", "bash", "-o", "pipefail", "-ec", steps, "bash", disk, *layers, cwd=tree)
