"""The guest's root disk, and the programs that the harness puts on it at each boot."""

import shutil
from pathlib import Path
from typing import Sequence

from . import debian, initramfs
from .cache import cached, run
from .kernel import SUITES, USUAL_SERIES, kernel, modules_debian_omits
from .toolchain import Toolchain

GUEST_FILES = Path(__file__).parent / "guest"

# Release 1.0 needs inih, and the test of the upgrade installs that release.
SYSTEM_PACKAGES = ["systemd", "systemd-sysv", "udev", "kmod", "login", "e2fsprogs", "alsa-utils",
                   "libinih1"]
UNWANTED_FOLDERS = ["info", "locale", "man", "sounds"]

BOOT_DRIVERS = ["virtio_pci", "virtio_blk", "virtio_console", "crc32c", "ext4"]
# udev loads whatever it finds for a device, so each driver left out is boot time saved.
DRIVERS = BOOT_DRIVERS + [
    "bochs", "cirrus", "qxl", "virtio_gpu", "vgem", "drm_kms_helper", "drm_shmem_helper",
    "evdev", "uinput", "uhid", "xhci_pci", "usbhid", "hid_generic", "virtio_input", "button",
    "snd_hda_intel", "snd_hda_codec_generic", "snd_dummy", "snd_aloop", "snd_usb_audio", "autofs4",
    "usb_storage", "sd_mod", "vfat", "exfat", "nls_cp437", "nls_ascii", "nls_utf8", "overlay",
    "vivid", "rc_loopback", "ir_nec_decoder",
]
# That kernel is here for gpio-sim, which the others lack.
BACKPORT_DRIVERS = BOOT_DRIVERS + ["bochs", "evdev", "uinput", "autofs4", "gpio_sim"]

ROOT_SCRIPT = """
    mkdir -p usr/local/busybox var/lib/flipcade
    for applet in $(bin/busybox --list); do ln -s /bin/busybox "usr/local/busybox/$applet"; done
    echo cabinet >etc/hostname
    echo 0123456789abcdef0123456789abcdef >etc/machine-id
    rm -rf var/log/journal etc/systemd/system/timers.target.wants
    rm -f etc/systemd/system/*.wants/e2scrub_reap.service
    ln -s /dev/null etc/systemd/system/serial-getty@ttyS0.service
    ln -s /dev/null etc/systemd/system/getty-static.service
"""


def _release(series: str) -> debian.Archive:
    return debian.Archive(suite=debian.Archive(suite=SUITES[series]).release)


def system_archive(archive: debian.Archive) -> Path:
    """A tar file of a minimal Debian, installed by dpkg, with the libraries that flipcade needs."""
    options = [
        "--variant=essential", "--include=" + ",".join(SYSTEM_PACKAGES + archive.runtime_packages),
        # Without this, merging /usr is left to a package that brings all of Perl.
        "--hook-dir=/usr/share/mmdebstrap/hooks/maybe-merged-usr",
        "--dpkgopt=force-unsafe-io",
        *(f"--dpkgopt=path-exclude=/usr/share/{name}/*" for name in UNWANTED_FOLDERS),
        archive.release,
    ]

    def build(folder: Path) -> None:
        run("mmdebstrap", *options, folder / "system.tar", "-", input=archive.sources())

    return cached("system", options, build, "Installing a minimal Debian") / "system.tar"


def files_of(packages: Sequence[str], series: str) -> Path:
    """The files of these packages, and of those that they need beyond the root's own."""
    archive = _release(series)
    # apt counts itself as essential, but the root does not have it.
    on_root = ["?and(?essential,?not(?exact-name(apt)))", *SYSTEM_PACKAGES,
               *archive.runtime_packages]

    def build(folder: Path) -> None:
        archive.unpack(archive.with_dependencies([*on_root, *packages])
                       - archive.with_dependencies(on_root), folder)

    return cached("added", [archive, on_root, list(packages)], build,
                  f"Fetching {', '.join(packages)}")


def drivers(series: str) -> Path:
    """A module tree without signatures and type data, which are slow to check when emulated."""
    linux = kernel(series)
    own = [] if series == "backport" else [modules_debian_omits(series)]
    wanted = BACKPORT_DRIVERS if series == "backport" else DRIVERS

    def build(folder: Path) -> None:
        for module in linux.copy_modules(linux.module_files(wanted), folder):
            run("objcopy", "--remove-section=.BTF", module)
        for modules in own:
            shutil.copytree(modules, folder / "lib/modules" / linux.version / "updates")
        run("depmod", "--basedir", folder, linux.version)

    return cached("drivers", [linux.version, own, wanted], build, "Choosing drivers")


def boot_drivers(series: str) -> list[Path]:
    return [drivers(series) / str(file.relative_to(kernel(series).folder)).removesuffix(".xz")
            for file in kernel(series).module_files(BOOT_DRIVERS)]


def root_disk(series: str = USUAL_SERIES) -> Path:
    layers = [system_archive(_release(series)), initramfs.busybox(), drivers(series)]

    def build(folder: Path) -> None:
        debian.make_file_system(folder / "root.ext4", 512, ROOT_SCRIPT, *layers)

    return cached("root", [*layers, ROOT_SCRIPT], build,
                  "Making the guest's root disk") / "root.ext4"


def state_disk(path: Path) -> None:
    run("mke2fs", "-q", "-t", "ext4", path, "32M")


def program(source: Path, libraries: Sequence[str] = ()) -> Path:
    """Compiles one C file for the guest. Libraries go by their pkg-config names."""
    def build(folder: Path) -> None:
        if debian.is_host("amd64"):
            compiler = ["cc"]
            flags = run("pkg-config", "--cflags", "--libs", *libraries).split() if libraries else []
        else:
            toolchain = Toolchain("amd64")
            compiler = toolchain.compiler
            flags = toolchain.library_flags(*libraries) if libraries else []
        run(*compiler, "-O2", "-D_GNU_SOURCE", "-o", folder / source.stem, source, *flags)

    inputs = [source.read_bytes(), libraries, debian.OLDEST_RELEASE]
    return cached(source.stem, inputs, build, f"Compiling {source.name}") / source.stem


def add_harness(overlay: Path, modules: Sequence[str]) -> None:
    """Adds the files that change too often to live on the root disk."""
    programs = overlay / "usr/local/bin"
    units = overlay / "etc/systemd/system"
    module_list = overlay / "etc/modules-load.d/vcab.conf"
    for folder in (programs, units / "multi-user.target.wants", module_list.parent):
        folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(program(GUEST_FILES / "agent.c"), programs / "vcab-agent")
    shutil.copy(program(GUEST_FILES / "uinput.c", ["libevdev"]), programs / "vcab-uinput")
    shutil.copy(GUEST_FILES / "light-init", programs / "vcab-init")
    shutil.copy(GUEST_FILES / "vcab-agent.service", units)
    (units / "multi-user.target.wants/vcab-agent.service").symlink_to("../vcab-agent.service")
    module_list.write_text("".join(f"{module}\n" for module in modules))
