"""An x86-64 PC. GRUB starts Debian's kernel from a BIOS, from 32-bit UEFI and from 64-bit UEFI.

With Secure Boot on, the PC trusts shim, and shim trusts Debian's signed GRUB and kernel.
"""

import shlex
import shutil
from pathlib import Path

from vcab import debian
from vcab.cache import run
from vcab.kernel import USUAL_SERIES

from .board import Board, make_fat
from .layout import BOOT, ROOT, ROOTS, SETTINGS, SPARE_ROOT, STATE

LOADER_PACKAGES = ["shim-signed", "grub-efi-amd64-signed", "grub-efi-ia32-unsigned", "grub-pc-bin"]
UEFI_LOADERS = {
    "BOOTX64.EFI": "shim/shimx64.efi.signed",
    "grubx64.efi": "grub/x86_64-efi-signed/grubx64.efi.signed",
    "BOOTIA32.EFI": "grub/i386-efi/monolithic/grubia32.efi",
}
BIOS_MODULES = ["biosdisk", "part_msdos", "fat", "ext2", "normal", "linux", "test", "vbe",
                "loadenv", "regexp", "reboot"]
# GRUB has no option to leave these out, so they are made empty strings.
BIOS_BANNERS = {"boot.img": b"GRUB \0", "diskboot.img": b"loading\0.\0",
                "kernel.img": b"Welcome to GRUB!"}

# Debian's signed GRUB reads its settings from this folder, and nowhere else.
GRUB_FOLDER = "EFI/debian"
# A BIOS is asked for a graphics mode, so that there is a picture even on a card with no KMS driver.
# If it has none of these, the boot goes on in text mode. systems.sh explains the choice of a root.
GRUB_SETTINGS = """\
clear
if [ "$grub_platform" = pc ]; then
    set gfxpayload=1024x768x16,1024x768,800x600,640x480,text
else
    insmod efi_gop
fi
regexp --set=disk '^([^,]*),' "$root"
set os_prefix=system-a/
set kept=system-a/
load_env --file ($disk,msdos1)/system.txt os_prefix kept
set system=$os_prefix
if [ "$system" != "$kept" ]; then
    set os_prefix=$kept
    save_env --file ($disk,msdos1)/system.txt os_prefix
fi
if [ "$system" = system-a/ ]; then set root=$disk,msdos5; else set root=$disk,msdos6; fi
linux /boot/vmlinuz system=$system {arguments}
initrd /boot/initrd.gz
boot
if [ "$system" != "$kept" ]; then reboot; fi
"""
# Recent Intel machines would choose a sound driver that needs firmware and a sound server's setup.
PLAIN_HDA_SOUND = "snd_intel_dspcfg.dsp_driver=1"


def _bios_loader(work: Path, debians: Path) -> bytes:
    """The boot sector, and after it the rest of GRUB, where the boot sector looks for it."""
    modules = work / "grub"
    shutil.copytree(debians, modules)
    for name, text in BIOS_BANNERS.items():
        (modules / name).write_bytes((modules / name).read_bytes().replace(text, bytes(len(text))))
    run("grub-mkimage", "--format=i386-pc", f"--directory={modules}", f"--output={work}/core.img",
        f"--prefix=(,msdos{BOOT.number})/{GRUB_FOLDER}", *BIOS_MODULES)
    return (modules / "boot.img").read_bytes() + (work / "core.img").read_bytes()


def _make_bootable(work: Path, kernel_arguments: list[str]) -> bytes:
    tree, loaders = work / "boot-files", debian.Archive().unpacked(*LOADER_PACKAGES) / "usr/lib"
    (tree / "EFI/BOOT").mkdir(parents=True)
    (tree / GRUB_FOLDER).mkdir()
    for name, source in UEFI_LOADERS.items():
        shutil.copy(loaders / source, tree / "EFI/BOOT" / name)
    (tree / GRUB_FOLDER / "grub.cfg").write_text(
        GRUB_SETTINGS.format(arguments=shlex.join([PLAIN_HDA_SOUND, *kernel_arguments])))
    make_fat(work, BOOT, "BOOT")
    return _bios_loader(work, loaders / "grub/i386-pc")


# A card reader may wait for the driver of the pin that senses its card.
DISK_DRIVERS = [
    "drivers/ata", "drivers/misc/cardreader", "drivers/mmc/host", "drivers/pinctrl", "drivers/ufs",
    "drivers/usb/host", "mmc_block", "nvme", "virtio_pci", "virtio_blk", "virtio_scsi", "vmd",
]
DRIVERS = [
    "drivers/acpi", "drivers/char/agp", "drivers/cpufreq", "drivers/gpio", "drivers/gpu/drm",
    "drivers/i2c/busses", "drivers/mfd", "drivers/thermal", "drivers/virtio", "sound/pci",
    "sound/x86",
]

PC = Board(
    name="pc",
    architecture="amd64",
    series=USUAL_SERIES,
    partitions=[SETTINGS, BOOT, ROOTS, STATE, ROOT, SPARE_ROOT],
    disk_drivers=lambda linux: DISK_DRIVERS,
    drivers=lambda linux: DRIVERS,
    fill_boot_folder=lambda linux, folder: None,
    make_bootable=_make_bootable,
    firmware_drivers=["amdgpu", "xe"],
    firmware_packages=["firmware-amd-graphics", "firmware-intel-graphics"],
    firmware_folders=["amdgpu", "radeon", "i915", "xe"],
)
