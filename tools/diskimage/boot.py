"""The boot partition: one kernel, started by syslinux on a BIOS and by systemd-boot on UEFI."""

import shutil
import tempfile
from pathlib import Path

from vcab import initramfs
from vcab.cache import cached, run
from vcab.kernel import kernel

from .system import FILES

UEFI_LOADER = Path("/usr/lib/systemd/boot/efi/systemd-bootx64.efi")

FILE_SYSTEMS = ["crc32c_generic", "ext4", "vfat", "nls_cp437", "nls_ascii"]
DISK_DRIVER_FOLDERS = ["drivers/ata", "drivers/mmc/host", "drivers/nvme/host"]
DISK_DRIVERS = [
    "sd_mod", "mmc_block", "usb_storage", "uas", "xhci_pci", "ehci_pci", "ohci_pci", "uhci_hcd",
    "rtsx_pci", "virtio_pci", "virtio_blk", "virtio_scsi", "vmd",
]

SILENT = ["quiet", "loglevel=0", "systemd.show_status=false", "vt.global_cursor_default=0",
          "consoleblank=0", "panic=5"]
# 1024x768 in 16 bits, so that there is a picture even on a card with no KMS driver.
VESA_MODE = "vga=0x317"


def initial_file_system() -> Path:
    debian_kernel = kernel()
    init = FILES / "initramfs-init"

    def build(folder: Path) -> None:
        names = DISK_DRIVERS + [name for name in debian_kernel.modules_in(DISK_DRIVER_FOLDERS)
                                if name not in ("nvme-fc", "nvme-rdma", "nvme-tcp")]
        with tempfile.TemporaryDirectory() as tree:
            initramfs.fill(Path(tree), init, debian_kernel.module_files(FILE_SYSTEMS))
            debian_kernel.copy_modules(debian_kernel.module_files(names), Path(tree))
            initramfs.pack(Path(tree), folder / "initrd")
        run("gzip", folder / "initrd")

    inputs = [debian_kernel.version, init.read_bytes(), FILE_SYSTEMS, DISK_DRIVER_FOLDERS,
              DISK_DRIVERS]
    return cached("image-initrd", inputs, build, "Packing the disk drivers") / "initrd.gz"


def fill(tree: Path, kernel_arguments: list[str]) -> None:
    (tree / "EFI/BOOT").mkdir(parents=True)
    (tree / "loader/entries").mkdir(parents=True)
    shutil.copy(kernel().image, tree / "vmlinuz")
    shutil.copy(initial_file_system(), tree / "initrd.gz")
    shutil.copy(UEFI_LOADER, tree / "EFI/BOOT/BOOTX64.EFI")

    arguments = " ".join([*SILENT, *kernel_arguments])
    (tree / "syslinux.cfg").write_text(
        "DEFAULT flipcade\nPROMPT 0\nNOESCAPE 1\n"
        f"LABEL flipcade\nLINUX vmlinuz\nINITRD initrd.gz\nAPPEND {VESA_MODE} {arguments}\n")
    (tree / "loader/loader.conf").write_text("timeout menu-hidden\neditor no\n")
    (tree / "loader/entries/flipcade.conf").write_text(
        f"title flipcade\nlinux /vmlinuz\ninitrd /initrd.gz\noptions {arguments}\n")
