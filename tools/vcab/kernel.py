"""Debian's kernels, unpacked into the cache and never installed on the host."""

import lzma
import re
import shutil
import struct
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable

from . import debian
from .cache import cached, run

# Debian's kernels, by the suite that has each.
SUITES = {"6.1": debian.OLDEST_RELEASE, "6.12": debian.RELEASE,
          "backport": f"{debian.RELEASE}-backports"}
USUAL_SERIES = "6.12"

BOOT_FRAMEBUFFER = Path(__file__).parent / "kernel_modules/boot_framebuffer.c"
# The headers depend on the whole installed kernel, which takes long and is not needed.
BUILD_MODULES = """
    apt-get install --yes --no-install-recommends make xz-utils \\
        $(apt-cache depends --important linux-headers-{version} |
          sed -n '/linux-image/d; s/^ *Depends: //p')
    apt-get download linux-headers-{version} {source}
    dpkg --force-depends --install linux-headers-*.deb
    dpkg-deb --fsys-tarfile {source}_*.deb | tar -xO ./usr/src/{source}.tar.xz >source.tar.xz
    tar --extract --file source.tar.xz --strip-components=4 \\
        {source}/drivers/gpu/drm/vkms {source}/drivers/gpu/drm/tiny/simpledrm.c
    echo 'obj-m := vkms/ tiny/simpledrm.o boot_framebuffer.o' >Kbuild
    make -j2 -C /usr/src/linux-headers-{version} M=/srv CONFIG_DRM_VKMS=m \\
        CONFIG_DEBUG_INFO_BTF_MODULES= modules
    cp vkms/vkms.ko tiny/simpledrm.ko boot_framebuffer.ko out
    strip --strip-debug out/*.ko
"""


@dataclass(frozen=True)
class Kernel:
    folder: Path

    @property
    def version(self) -> str:
        return next((self.folder / "lib/modules").iterdir()).name

    @property
    def image(self) -> Path:
        return next(self.folder.glob("**/vmlinuz*"))

    @property
    def unpacked_image(self) -> Path:
        """Starts sooner than `image`, but skips the code that acts on vga= and talks to UEFI."""
        return self.folder / "boot/vmlinux"

    @property
    def modules(self) -> Path:
        return self.folder / "lib/modules" / self.version

    def modules_in(self, folders: Iterable[str]) -> list[str]:
        return sorted(file.name.partition(".")[0] for folder in folders
                      for file in (self.modules / "kernel" / folder).rglob("*.ko*"))

    def module_files(self, names: Iterable[str]) -> list[Path]:
        """The files of these modules and of all that they need, in loading order."""
        listing = run("modprobe", "--dirname", self.folder, "--set-version", self.version,
                      "--config", "/dev/null", "--show-depends", "--all", *names)
        rows = [line.split(maxsplit=1) for line in listing.splitlines()]
        return list(dict.fromkeys(Path(path.strip()) for verb, path in rows if verb == "insmod"))

    def copy_modules(self, files: Iterable[Path], root: Path) -> list[Path]:
        """Makes a tree of just these modules, not compressed, under `root`. Returns the copies."""
        copies = []
        for source in [*files, *self.modules.glob("modules.builtin*"),
                       self.modules / "modules.order"]:
            copy = root / str(source.relative_to(self.folder)).removesuffix(".xz")
            copy.parent.mkdir(parents=True, exist_ok=True)
            content = source.read_bytes()
            copy.write_bytes(lzma.decompress(content) if source.suffix == ".xz" else content)
            copies.append(copy)
        run("depmod", "--basedir", root, self.version)
        return [copy for copy in copies if copy.suffix == ".ko"]


def _unpack_image(packed: Kernel) -> None:
    """The x86 boot protocol's header says where the compressed kernel lies in the file."""
    image = packed.image.read_bytes()
    offset, length = struct.unpack_from("<II", image, 0x248)
    start = (image[0x1f1] + 1) * 512 + offset
    payload = image[start:start + length - 4]  # The last four bytes give the size.
    suffix, unpacker = (".xz", "unxz") if payload.startswith(b"\xfd7zXZ") else (".zst", "unzstd")
    packed.unpacked_image.parent.mkdir(exist_ok=True)
    packed.unpacked_image.with_suffix(suffix).write_bytes(payload)
    run(unpacker, packed.unpacked_image.with_suffix(suffix))


def kernel(series: str = USUAL_SERIES, architecture: str = "amd64") -> Kernel:
    archive = debian.Archive(architecture, SUITES[series])

    def build(folder: Path) -> None:
        packages = archive.with_dependencies([f"linux-image-{architecture}"])
        archive.unpack((name for name in packages if re.match(r"linux-\w+-\d", name)), folder)
        run("depmod", "--basedir", folder, Kernel(folder).version)
        if architecture == "amd64":
            _unpack_image(Kernel(folder))

    return Kernel(cached("kernel", [archive], build, f"Fetching Linux for {archive.suite}"))


def modules_debian_omits(series: str) -> Path:
    """A folder with vkms, the only virtual display that has a vertical blank, and simpledrm.

    They are built inside the kernel's own release, whose compiler and tools its headers need.
    """
    version, source = kernel(series).version, f"linux-source-{series}"
    script = BUILD_MODULES.format(version=version, source=source)

    def build(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copy(BOOT_FRAMEBUFFER, scratch)
            debian.Archive(suite=SUITES[series]).run_in_fresh_root(Path(scratch), script)
            shutil.copytree(Path(scratch, "out"), folder, dirs_exist_ok=True)

    return cached("modules", [version, BOOT_FRAMEBUFFER.read_bytes()], build,
                  f"Building vkms and simpledrm for Linux {series}")
