"""Debian's kernel, unpacked into the cache and never installed on the host."""

import lzma
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable

from . import debian
from .cache import cached, run

XZ_MAGIC = b"\xfd7zXZ\x00"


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
        """Starts sooner than `image`, but skips the real-mode code that acts on vga=."""
        return self.folder / "boot/vmlinux"

    @property
    def modules(self) -> Path:
        return self.folder / "lib/modules" / self.version

    def modules_in(self, folders: Iterable[str]) -> list[str]:
        return sorted(file.stem for folder in folders
                      for file in (self.modules / "kernel" / folder).rglob("*.ko"))

    def module_files(self, names: Iterable[str]) -> list[Path]:
        """The files of these modules and of all that they need, in loading order."""
        listing = run("modprobe", "--dirname", self.folder, "--set-version", self.version,
                      "--config", "/dev/null", "--show-depends", "--all", *names)
        rows = [line.split(maxsplit=1) for line in listing.splitlines()]
        return list(dict.fromkeys(Path(path.strip()) for verb, path in rows if verb == "insmod"))

    def copy_modules(self, files: Iterable[Path], root: Path) -> list[Path]:
        """Makes a module tree of just these files under `root`, and returns the copies."""
        copies = []
        for source in [*files, *self.modules.glob("modules.builtin*"),
                       self.modules / "modules.order"]:
            copy = root / source.relative_to(self.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
            copies.append(copy)
        run("depmod", "--basedir", root, self.version)
        return [copy for copy in copies if copy.suffix == ".ko"]


def kernel() -> Kernel:
    def build(folder: Path) -> None:
        debian.unpack(debian.dependencies("linux-image-amd64"), folder)
        unpacked = Kernel(folder)
        run("depmod", "--basedir", folder, unpacked.version)
        image = unpacked.image.read_bytes()
        payload = image[image.index(XZ_MAGIC):]
        unpacked.unpacked_image.write_bytes(lzma.LZMADecompressor().decompress(payload))

    return Kernel(cached("kernel", [debian.release()], build, "Fetching Debian's kernel"))


def vkms_module() -> Path:
    """Debian's kernels leave out vkms, the only virtual display with a vertical blank."""
    version = kernel().version
    series = ".".join(version.split(".")[:2])
    common = "linux-headers-" + version.removesuffix("amd64") + "common"
    specific = f"linux-headers-{version}"
    source = f"linux-source-{series}"

    def build(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            debian.unpack([common, specific, f"linux-kbuild-{series}", source], Path(scratch))
            tree = Path(scratch, "usr/src")
            driver = f"{source}/drivers/gpu/drm/vkms"
            run("tar", "--extract", "--occurrence", "--file", f"{source}.tar.xz", driver, cwd=tree)
            run("make", "-j2", "-C", tree / common, f"O={tree / specific}", f"M={tree / driver}",
                "CONFIG_DRM_VKMS=m", "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules")
            run("objcopy", "--strip-debug", tree / driver / "vkms.ko", folder / "vkms.ko")

    return cached("vkms", [version], build, "Building the vkms display driver") / "vkms.ko"
