"""Unpacks the named arm64 libraries into the cache, and prints the path of a meson cross file.

Installing them on the host instead would add a second architecture to its package manager.
"""

import os
import sys
from pathlib import Path

from . import debian
from .cache import cached, run, run_tool

CROSS_FILE = """\
[constants]
sysroot = '{sysroot}'
libraries = sysroot / 'usr/lib/aarch64-linux-gnu'

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'cortex-a53'
endian = 'little'

[binaries]
c = ['aarch64-linux-gnu-gcc', '--sysroot=' + sysroot]
ar = 'aarch64-linux-gnu-ar'
strip = 'aarch64-linux-gnu-strip'
pkgconfig = 'pkg-config'
exe_wrapper = ['qemu-aarch64', '-cpu', 'cortex-a53', '-L', sysroot]

[properties]
sys_root = sysroot
pkg_config_libdir = [libraries / 'pkgconfig', sysroot / 'usr/share/pkgconfig']
"""


def sysroot(packages: list[str]) -> Path:
    def build(folder: Path) -> None:
        archive = folder / "packages.tar"
        run("mmdebstrap", "--variant=extract", "--architectures=arm64", "--skip=check/qemu",
            "--include=" + ",".join(packages), debian.release(), archive, "-",
            input="\n".join(debian.sources()))
        run("tar", "--extract", "--exclude=./dev", "--exclude=./usr/share/[!p]*", "--file", archive,
            cwd=folder)
        archive.unlink()
        for link in [path for path in folder.rglob("*") if path.is_symlink()]:
            if (target := link.readlink()).is_absolute():
                link.unlink()
                link.symlink_to(os.path.relpath(folder / target.relative_to("/"), link.parent))

    return cached("arm64", [debian.release(), packages], build, "Fetching arm64 libraries")


def main() -> int:
    folder = sysroot(sorted(sys.argv[1:]))
    cross_file, text = folder / "cross.ini", CROSS_FILE.format(sysroot=folder)
    # meson sets a build up again whenever this file is touched.
    if not cross_file.exists() or cross_file.read_text() != text:
        cross_file.write_text(text)
    print(cross_file)
    return 0


if __name__ == "__main__":
    run_tool(main)
