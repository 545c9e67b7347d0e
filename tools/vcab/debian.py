"""Packages of one named Debian release, fetched without touching the host's own packages.

The host may run any system that has apt. It gives only the mirror's address and its proxy.
"""

import contextlib
import os
import platform
import re
import shutil
import tempfile
from pathlib import Path
from typing import Callable, Iterator, Sequence

from .cache import Argument, cache_folder, cached, locked, run

RELEASE = "bookworm"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}

# What flipcade needs to run. debian/control lists what it needs to be built.
RUNTIME_PACKAGES = [
    "fonts-play", "libasound2", "libcrypt1", "libdrm2", "libevdev2", "libfreetype6", "libfribidi0",
    "libharfbuzz0b", "libinput10", "libjson-c5", "libpixman-1-0", "libpng16-16", "libsqlite3-0",
    "libsystemd0", "libudev1", "zlib1g",
]

APT_SETTINGS = """\
#clear APT::Architectures;
#clear APT::Default-Release;
#clear APT::Update;
#clear Acquire::IndexTargets::deb::DEP-11;
APT::Architecture "{architecture}";
APT::Architectures "{architecture}";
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
    """Whether the host is itself this release, so that what it builds runs there as it is."""
    host = platform.freedesktop_os_release()
    return (host["ID"], host.get("VERSION_CODENAME"), platform.machine()) == (
        "debian", RELEASE, PROCESSORS[architecture])


def _mirror(setting: str, label: str, public: str) -> str:
    """The user's setting, or else the host's mirror of this archive, or else Debian's own."""
    known = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Identifier: Packages",
                "Origin: Debian", f"Label: {label}").split()
    return os.environ.get(setting) or (known[0] if known else f"http://deb.debian.org/{public}")


def sources(release: str = RELEASE) -> str:
    """The text of a sources.list."""
    main = _mirror("FLIPCADE_MIRROR", "Debian", "debian")
    security = _mirror("FLIPCADE_SECURITY_MIRROR", "Debian-Security", "debian-security")
    suites = [(main, release), (main, f"{release}-updates"), (security, f"{release}-security")]
    return "".join(f"deb [signed-by={KEYRING}] {mirror} {suite} main non-free-firmware\n"
                   for mirror, suite in suites)


@contextlib.contextmanager
def apt(architecture: str = "amd64") -> Iterator[Callable[..., str]]:
    """Gives a function that runs apt-get or apt-cache as on an empty machine of the release."""
    folder = cache_folder() / f"apt-{RELEASE}-{architecture}"

    def run_apt(tool: str, *arguments: Argument, cwd: Argument = folder) -> str:
        return run(tool, "--config-file", folder / "apt.conf", *arguments, cwd=cwd)

    with locked(folder.name):
        (folder / "lists/partial").mkdir(parents=True, exist_ok=True)
        (folder / "sources.list").write_text(sources())
        (folder / "apt.conf").write_text(
            APT_SETTINGS.format(architecture=architecture, folder=folder))
        run_apt("apt-get", "update", "--error-on=any")
        yield run_apt


def dependencies(package: str, architecture: str = "amd64") -> list[str]:
    """Those that the package names itself."""
    with apt(architecture) as run_apt:
        return re.findall(r"Depends: (\S+)", run_apt("apt-cache", "depends", package))


def with_dependencies(packages: Sequence[Argument], architecture: str = "amd64") -> set[str]:
    """All that apt would install on an empty machine."""
    with apt(architecture) as run_apt:
        plan = run_apt("apt-get", "install", "--simulate", *packages)
    return set(re.findall(r"^Inst (\S+)", plan, re.MULTILINE))


def unpack(packages: Sequence[str], folder: Path, architecture: str = "amd64") -> None:
    """Downloads just these packages and unpacks them. None of their scripts is run."""
    # As on an installed system, /bin, /lib and /sbin are links into /usr.
    for name in ("bin", "lib", "sbin"):
        (folder / "usr" / name).mkdir(parents=True)
        (folder / name).symlink_to(f"usr/{name}")
    with tempfile.TemporaryDirectory() as downloads:
        with apt(architecture) as run_apt:
            run_apt("apt-get", "download", *packages, cwd=downloads)
        for archive in Path(downloads).glob("*.deb"):
            run("bash", "-o", "pipefail", "-c", 'dpkg-deb --fsys-tarfile "$0" | '
                "tar --extract --no-same-owner --no-same-permissions --keep-directory-symlink",
                archive, cwd=folder)
    for name in ("info", "locale", "man", "sounds"):
        shutil.rmtree(folder / "usr/share" / name, ignore_errors=True)


def unpacked(packages: Sequence[str], architecture: str = "amd64") -> Path:
    """A cached folder with the files of just these packages."""
    return cached("files", [RELEASE, architecture, list(packages)],
                  lambda folder: unpack(packages, folder, architecture),
                  f"Fetching {', '.join(packages)}")


def make_file_system(disk: Path, megabytes: int, script: str, *layers: Path) -> None:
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
        mke2fs -q -t ext4 -m 0 -L flipcade-root -d . "$disk" {megabytes}M
    """
    with tempfile.TemporaryDirectory() as tree:
        run("fakeroot", "bash", "-o", "pipefail", "-ec", steps, "bash", disk, *layers, cwd=tree)
