"""Debian packages, from wherever the host's own apt gets them."""

import platform
import re
import tempfile
from pathlib import Path

from .cache import CabinetError, cached, run

SYSTEM_PACKAGES = ["systemd", "systemd-sysv", "udev", "kmod", "login", "e2fsprogs", "alsa-utils"]
RUNTIME_PACKAGES = [
    "fonts-play", "libasound2", "libdrm2", "libevdev2", "libfreetype6", "libinih1", "libinput10",
    "libpixman-1-0", "libpng16-16", "libsystemd0", "libudev1",
]
UNWANTED_FOLDERS = ["info", "locale", "man", "sounds"]


def release() -> str:
    """The host's release. Guests run the same one, so programs built here run there."""
    host = platform.freedesktop_os_release()
    if host["ID"] != "debian" or platform.machine() != "x86_64":
        raise CabinetError("the virtual cabinet and the disk image need Debian on x86-64")
    return host["VERSION_CODENAME"]


def sources() -> list[str]:
    """The host's apt sources that hold Debian's own packages for this release."""
    listing = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE) $(CODENAME)",
                  "Identifier: Packages", "Origin: Debian", "Component: main")
    wanted = [release() + suffix for suffix in ("", "-updates", "-security")]
    rows = [line.split() for line in listing.splitlines()]
    lines = sorted({f"deb {uri} {suite} main" for uri, suite, name in rows if name in wanted})
    if not lines:
        raise CabinetError("apt knows no Debian packages; run: sudo apt-get update")
    return lines


def dependencies(package: str) -> list[str]:
    return re.findall(r"Depends: (\S+)", run("apt-cache", "depends", package))


def unpack(packages: list[str], folder: Path) -> None:
    """Downloads packages and unpacks them into a folder, without installing them."""
    with tempfile.TemporaryDirectory() as downloads:
        run("apt-get", "download", *packages, cwd=downloads)
        for archive in Path(downloads).glob("*.deb"):
            run("dpkg-deb", "--extract", archive, folder)


def system_archive() -> Path:
    """A tar file of a minimal Debian with systemd and the libraries that flipcade needs."""
    options = [
        "--variant=essential", "--include=" + ",".join(SYSTEM_PACKAGES + RUNTIME_PACKAGES),
        # Without this, merging /usr is left to a package that brings all of Perl.
        "--hook-dir=/usr/share/mmdebstrap/hooks/maybe-merged-usr",
        "--dpkgopt=force-unsafe-io",
        *(f"--dpkgopt=path-exclude=/usr/share/{name}/*" for name in UNWANTED_FOLDERS),
        release(),
    ]

    def build(folder: Path) -> None:
        run("mmdebstrap", *options, folder / "system.tar", "-", input="\n".join(sources()))

    return cached("system", options, build, "Installing a minimal Debian") / "system.tar"


def make_file_system(disk: Path, megabytes: int, script: str, *overlays: Path) -> None:
    """Writes an ext4 file of the minimal Debian, changed by overlays and then a shell script.

    fakeroot keeps files owned by root and the system's users, whoever runs this.
    """
    steps = f"""
        archive=$1 disk=$2
        shift 2
        tar --extract --numeric-owner --file "$archive"
        for overlay; do
            tar --create --owner=0 --group=0 --mode=go-w,a+rX --directory "$overlay" . |
                tar --extract --keep-directory-symlink
        done
        {script}
        chmod 755 .
        find . ! -perm -u=r -exec chmod u+r {{}} +  # a pretended root cannot read past a mode
        mke2fs -q -t ext4 -m 0 -L flipcade-root -d . "$disk" {megabytes}M
    """
    with tempfile.TemporaryDirectory() as tree:
        run("fakeroot", "sh", "-ec", steps, "sh", system_archive(), disk, *overlays, cwd=tree)
