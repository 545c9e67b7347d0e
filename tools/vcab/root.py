"""The guest's root disk, and the programs that the harness puts on it at each boot."""

import shutil
from pathlib import Path
from typing import Sequence

from . import debian
from .cache import cached, run
from .kernel import kernel, vkms_module

GUEST_FILES = Path(__file__).parent / "guest"

BOOT_DRIVERS = ["virtio_pci", "virtio_blk", "virtio_console", "crc32c_generic", "ext4"]
# udev loads whatever it finds for a device, so each driver left out is boot time saved.
DRIVERS = BOOT_DRIVERS + [
    "bochs", "cirrus", "qxl", "virtio_gpu", "vgem", "drm_kms_helper", "drm_shmem_helper",
    "evdev", "uinput", "uhid", "xhci_pci", "usbhid", "hid_generic", "virtio_input",
    "snd_hda_intel", "snd_hda_codec_generic", "snd_dummy", "snd_aloop", "autofs4",
]

ROOT_SCRIPT = """
    mkdir -p usr/local/busybox var/lib/flipcade
    cp /bin/busybox usr/bin/
    for applet in $(/bin/busybox --list); do ln -s /bin/busybox "usr/local/busybox/$applet"; done
    echo cabinet >etc/hostname
    echo 0123456789abcdef0123456789abcdef >etc/machine-id
    rm -rf var/log/journal etc/systemd/system/timers.target.wants
    rm -f etc/systemd/system/*.wants/e2scrub_reap.service
    ln -s /dev/null etc/systemd/system/serial-getty@ttyS0.service
    ln -s /dev/null etc/systemd/system/getty-static.service
"""


def drivers() -> Path:
    """A module tree without signatures and type data, which are slow to check when emulated."""
    debian_kernel, vkms = kernel(), vkms_module()

    def build(folder: Path) -> None:
        for module in debian_kernel.copy_modules(debian_kernel.module_files(DRIVERS), folder):
            run("objcopy", "--remove-section=.BTF", module)
        shutil.copy(vkms, folder / "lib/modules" / debian_kernel.version / "kernel")
        run("depmod", "--basedir", folder, debian_kernel.version)

    return cached("drivers", [vkms.parent.name, DRIVERS], build, "Choosing drivers")


def boot_drivers() -> list[Path]:
    return [drivers() / file.relative_to(kernel().folder)
            for file in kernel().module_files(BOOT_DRIVERS)]


def root_disk() -> Path:
    modules = drivers()

    def build(folder: Path) -> None:
        debian.make_file_system(folder / "root.ext4", 512, ROOT_SCRIPT, modules)

    inputs = [debian.system_archive().parent.name, modules.name, ROOT_SCRIPT]
    return cached("root", inputs, build, "Making the guest's root disk") / "root.ext4"


def state_disk(path: Path) -> None:
    run("mke2fs", "-q", "-t", "ext4", path, "32M")


def program(source: Path, libraries: Sequence[str] = ()) -> Path:
    """Compiles one C file for the guest. Libraries go by their pkg-config names."""
    def build(folder: Path) -> None:
        flags = run("pkg-config", "--cflags", "--libs", *libraries).split() if libraries else []
        run("cc", "-O2", "-D_GNU_SOURCE", "-o", folder / source.stem, source, *flags)

    inputs = [source.read_bytes(), libraries, debian.release()]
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
