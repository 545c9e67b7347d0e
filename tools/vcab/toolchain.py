"""Compiling for the guest or an image on a host with another release or another processor.

The host's compiler is pointed at the oldest release's headers and libraries, unpacked in the cache.
As a program, this prints the path of a meson cross file for the architecture that is named.
"""

import os
import platform
import re
import sys
from pathlib import Path

from . import debian
from .cache import PROJECT, cached, run, run_tool

CROSS_FILE = """\
[host_machine]
system = 'linux'
cpu_family = '{processor}'
cpu = '{processor}'
endian = 'little'

[binaries]
c = {compiler}
ar = '{processor}-linux-gnu-ar'
strip = '{processor}-linux-gnu-strip'
pkgconfig = 'pkg-config'
exe_wrapper = {launcher}

[properties]
needs_exe_wrapper = true
sys_root = '{root}'
pkg_config_libdir = {package_folders}
"""


def _sysroot(architecture: str) -> Path:
    archive = debian.Archive(architecture, debian.OLDEST_RELEASE)
    control = (PROJECT / "debian/control").read_text()
    libraries = sorted(re.findall(r"^ (z?lib\S+-dev)\b", control, re.MULTILINE))

    def build(folder: Path) -> None:
        archive.unpack(archive.with_dependencies(["libc6-dev", *libraries]), folder)
        for link in [path for path in folder.rglob("*") if path.is_symlink()]:
            if (target := link.readlink()).is_absolute():
                link.unlink()
                link.symlink_to(os.path.relpath(folder / target.relative_to("/"), link.parent))

    return cached(f"sysroot-{architecture}", [archive, libraries], build,
                  f"Fetching {architecture} libraries")


class Toolchain:
    def __init__(self, architecture: str) -> None:
        self.processor = debian.PROCESSORS[architecture]
        self.root = _sysroot(architecture)
        triplet = f"{self.processor}-linux-gnu"
        libraries = self.root / "usr/lib" / triplet
        # --sysroot alone would leave the compiler's own C library ahead of the release's.
        self.compiler = [f"{triplet}-gcc", f"--sysroot={self.root}", f"-B{libraries}",
                         f"-isystem{self.root}/usr/include/{triplet}",
                         f"-isystem{self.root}/usr/include"]
        self.package_folders = [f"{libraries}/pkgconfig", f"{self.root}/usr/share/pkgconfig"]
        # Goes before a program that was built so, to run it on the host.
        self.launcher = ["env"] if self.processor == platform.machine() else [
            f"qemu-{self.processor}", *(["-cpu", "cortex-a53"] if architecture == "arm64" else []),
            "-L", str(self.root)]

    def library_flags(self, *libraries: str) -> list[str]:
        return run("pkg-config", "--cflags", "--libs", *libraries,
                   env={"PKG_CONFIG_SYSROOT_DIR": str(self.root),
                        "PKG_CONFIG_LIBDIR": ":".join(self.package_folders)}).split()

    def cross_file(self) -> Path:
        file, text = self.root / "cross.ini", CROSS_FILE.format(**vars(self))
        # meson sets a build up again whenever this file is touched.
        if not file.exists() or file.read_text() != text:
            file.write_text(text)
        return file


def main() -> int:
    print(Toolchain(sys.argv[1]).cross_file())
    return 0


if __name__ == "__main__":
    run_tool(main)
