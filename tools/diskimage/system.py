"""The image's Linux: the initial file system, the read-only root, and the state partition.

The root is made of unpacked packages. No script of theirs is run, so a host with any processor
can make it; ROOT_SCRIPT does the little that a cabinet needs of those scripts.
"""

import shutil
import tempfile
from pathlib import Path

from vcab import debian, initramfs, product
from vcab.cache import cached, run
from vcab.kernel import Kernel

from .board import FILES, SYSTEMS_SCRIPT, Board
from .layout import ROOT, STATE

# Fixed, so that a state partition still belongs to the service under a newer image.
USER_ID = 900
# In mebibytes: for the file system itself, and what ROOT_SCRIPT makes.
SLACK = 32

PACKAGES = ["base-files", "base-passwd", "coreutils", "dash", "diffutils", "e2fsprogs", "findutils",
            "grep", "kmod", "libc-bin", "mount", "sed", "systemd", "systemd-sysv", "tar", "udev",
            "util-linux", "zstd"]

FILE_SYSTEMS = ["crc32c", "ext4", "vfat", "nls_cp437", "nls_ascii"]
# On every board. No network card has a driver.
DISK_DRIVERS = ["sd_mod", "drivers/usb/storage", "xhci_pci"]
DRIVERS = ["drivers/hid", "drivers/input", "drivers/media/cec", "drivers/media/rc", "sound/usb",
           "autofs4", "exfat", "nls_utf8"]
UNWANTED_DRIVERS = ["evbug", "joydev", "pcspkr"]

# These write to the root, serve things that a cabinet does not have, or repeat early-init's work.
MASKED_UNITS = [
    "dev-hugepages.mount", "dev-mqueue.mount", "flipcade-tty.service",
    "getty-static.service", "ldconfig.service", "modprobe@cec.service",
    "modprobe@uinput.service", "modprobe@configfs.service",
    "modprobe@dm_mod.service", "modprobe@drm.service", "modprobe@efi_pstore.service",
    "modprobe@fuse.service", "modprobe@loop.service", "modprobe@snd.service",
    "proc-sys-fs-binfmt_misc.automount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount",
    "systemd-binfmt.service", "systemd-firstboot.service", "systemd-journal-flush.service",
    "systemd-pstore.service", "systemd-random-seed.service", "systemd-remount-fs.service",
    "systemd-sysusers.service", "systemd-tmpfiles-setup.service",
    "systemd-update-utmp-runlevel.service", "systemd-update-utmp.service", "timers.target",
]

ROOT_SCRIPT = f"""
    mkdir -p dev proc run sys tmp etc/flipcade
    cp usr/share/base-passwd/passwd.master etc/passwd
    cp usr/share/base-passwd/group.master etc/group
    systemd-sysusers --root="$PWD" --inline 'u flipcade {USER_ID} "flipcade arcade cabinet"' \\
        'g input -' 'g kvm -' 'g render -' 'g sgx -' 'g clock -'
    systemd-sysusers --root="$PWD"
    systemd-hwdb --root="$PWD" --usr update
    systemctl --root="$PWD" enable flipcade.service getty@tty1.service
    systemctl --root="$PWD" mask {" ".join(MASKED_UNITS)}
    install -d -o {USER_ID} -g {USER_ID} var/lib/flipcade
    rm -rf var/run && ln -s ../run var/run
    echo flipcade >etc/hostname
    : >etc/machine-id
    find usr/share/doc ! -type d ! -name copyright ! -type l -delete
"""


def _module_files(linux: Kernel, drivers: list[str], unwanted: list[str]) -> list[Path]:
    names = [name for driver in drivers
             for name in (linux.modules_in([driver]) if "/" in driver else [driver])]
    return linux.module_files(name for name in names if name not in unwanted)


def initial_file_system(board: Board) -> Path:
    linux, init = board.linux, FILES / "initramfs-init"
    drivers = DISK_DRIVERS + board.disk_drivers(linux)

    def build(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as tree:
            initramfs.fill(Path(tree), init, linux.module_files(FILE_SYSTEMS), board.architecture)
            shutil.copy(SYSTEMS_SCRIPT, tree)
            linux.copy_modules(_module_files(linux, drivers, []), Path(tree))
            initramfs.pack(Path(tree), folder / "initrd")
        run("gzip", folder / "initrd")

    inputs = [linux.version, init.read_bytes(), SYSTEMS_SCRIPT.read_bytes(), FILE_SYSTEMS, drivers]
    return cached("image-initrd", inputs, build, "Packing the disk drivers") / "initrd.gz"


def _packages(board: Board) -> Path:
    archive = debian.Archive(board.architecture)
    wanted = PACKAGES + archive.runtime_packages

    def build(folder: Path) -> None:
        archive.unpack(archive.with_dependencies(wanted), folder)

    return cached("image-system", [archive, wanted], build, "Fetching a minimal Debian")


def _drivers(board: Board, with_firmware: bool) -> Path:
    linux = board.linux
    drivers = (FILE_SYSTEMS + DISK_DRIVERS + DRIVERS + board.disk_drivers(linux)
               + board.drivers(linux))
    unwanted = [*UNWANTED_DRIVERS, *([] if with_firmware else board.firmware_drivers)]

    def build(folder: Path) -> None:
        linux.copy_modules(_module_files(linux, drivers, unwanted), folder)

    return cached("image-drivers", [linux.version, drivers, unwanted], build,
                  "Choosing drivers for real machines")


def _firmware(board: Board) -> Path:
    def build(folder: Path) -> None:
        files = debian.Archive(board.architecture).unpacked(*board.firmware_packages)
        for name in ["share/doc", *(f"lib/firmware/{name}" for name in board.firmware_folders)]:
            shutil.copytree(files / "usr" / name, folder / "usr" / name, symlinks=True)

    return cached("image-firmware", [debian.RELEASE, board.firmware_packages,
                                     board.firmware_folders], build, "Choosing firmware")


def about(board: Board) -> str:
    """What a root and its update file say of themselves."""
    version = product.run_on_host("--version", architecture=board.architecture).split()[-1]
    return f"format=1\nboard={board.name}\nversion={version}\n"


def make_root(work: Path, board: Board, with_firmware: bool) -> None:
    own = work / "root-files"
    shutil.copytree(FILES / "root", own)
    (own / "usr/local/lib/flipcade/about").write_text(about(board))
    (own / "boot").mkdir()
    shutil.copy(board.linux.image, own / "boot/vmlinuz")
    shutil.copy(initial_file_system(board), own / "boot")
    board.fill_boot_folder(board.linux, own / "boot")
    layers = [_packages(board), _drivers(board, with_firmware),
              *([_firmware(board)] if with_firmware and board.firmware_packages else []),
              product.installed_tree(board.architecture), own]
    # No larger than it has to be, since an update writes all of it.
    used = int(run("du", "--summarize", "--total", "--block-size=1M", *layers).split()[-2])
    debian.make_file_system(work / ROOT.name, min(used + SLACK, ROOT.mebibytes), ROOT_SCRIPT,
                            *layers, options=["-b", "4096", "-O", "^has_journal"])


def make_state(work: Path) -> None:
    run("mke2fs", "-q", "-t", "ext4", "-m", "0", "-L", "flipcade-state",
        "-E", "lazy_itable_init=0", work / STATE.name, f"{STATE.mebibytes}M")
