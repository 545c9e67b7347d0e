"""Debian's kernels, unpacked into the cache and never installed on the host."""

import lzma
import shutil
import struct
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable

from . import debian
from .cache import cached, run

# The release's own kernel, and the newer one that it also serves.
PACKAGES = {"6.1": "linux-image", "6.12": "linux-image-6.12"}
USUAL_SERIES = "6.1"

BOOT_FRAMEBUFFER = Path(__file__).parent / "kernel_modules/boot_framebuffer.c"


@dataclass(frozen=True)
class Kernel:
    folder: Path

    @property
    def version(self) -> str:
        return next((self.folder / "lib/modules").iterdir()).name

    @property
    def image(self) -> Path:
        return self.folder / "boot" / f"vmlinuz-{self.version}"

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
    packed.unpacked_image.with_suffix(suffix).write_bytes(payload)
    run(unpacker, packed.unpacked_image.with_suffix(suffix))


def kernel(series: str = USUAL_SERIES, architecture: str = "amd64") -> Kernel:
    package = f"{PACKAGES[series]}-{architecture}"

    def build(folder: Path) -> None:
        debian.unpack(debian.dependencies(package, architecture), folder, architecture)
        run("depmod", "--basedir", folder, Kernel(folder).version)
        if architecture == "amd64":
            _unpack_image(Kernel(folder))

    return Kernel(cached("kernel", [debian.RELEASE, package], build, f"Fetching {package}"))


def modules_debian_omits(series: str) -> Path:
    """A folder with vkms, the only virtual display that has a vertical blank, and simpledrm."""
    version = kernel(series).version
    headers, source = f"linux-headers-{version}", f"linux-source-{series}"
    common = headers.removesuffix("amd64") + "common"

    def build(folder: Path) -> None:
        kbuild = [name for name in debian.dependencies(headers) if "kbuild" in name]
        with tempfile.TemporaryDirectory() as scratch:
            debian.unpack([headers, common, *kbuild, source], Path(scratch))
            tree = Path(scratch, "usr/src")
            drm = f"{source}/drivers/gpu/drm"
            run("tar", "--extract", "--occurrence", "--file", f"{source}.tar.xz", f"{drm}/vkms",
                f"{drm}/tiny/simpledrm.c", cwd=tree)
            shutil.copy(BOOT_FRAMEBUFFER, tree / drm)
            (tree / drm / "Kbuild").write_text(
                "obj-m := vkms/ tiny/simpledrm.o boot_framebuffer.o\n")
            # Debian's own Makefile names the other headers by the path of their installation.
            (tree / headers / "Makefile").write_text(f"include {tree / common}/Makefile\n")
            run("make", "-j2", "-C", tree / headers, f"M={tree / drm}", "CONFIG_DRM_VKMS=m",
                "CC=gcc", "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules")
            for module in (tree / drm).rglob("*.ko"):
                run("objcopy", "--strip-debug", module, folder / module.name)

    return cached("modules", [version, BOOT_FRAMEBUFFER.read_bytes()], build,
                  f"Building vkms and simpledrm for Linux {series}")
