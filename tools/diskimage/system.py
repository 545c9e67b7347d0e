"""The image's read-only root, and the partition that holds all that changes."""

from pathlib import Path

from vcab import debian, product, root
from vcab.cache import cached, run
from vcab.kernel import kernel

FILES = Path(__file__).parent / "files"

# Fixed, so that a state partition still belongs to the service under a newer image.
USER_ID = 900

# No network card has a driver. Nor has amdgpu, which needs firmware from outside Debian's main
# archive: such machines draw on the firmware's framebuffer.
DRIVER_FOLDERS = [
    "drivers/acpi", "drivers/char/agp", "drivers/cpufreq", "drivers/gpu/drm", "drivers/hid",
    "drivers/i2c/busses", "drivers/input", "drivers/mfd", "drivers/pinctrl", "drivers/thermal",
    "drivers/usb/host", "drivers/virtio", "fs/autofs", "sound/pci", "sound/usb",
]
LEFT_OUT = ["amdgpu", "evbug", "joydev", "pcspkr"]

# These write to the root, serve things that a cabinet does not have, or repeat early-init's work.
MASKED_UNITS = [
    "alsa-restore.service", "dev-hugepages.mount", "dev-mqueue.mount", "e2scrub_reap.service",
    "flipcade-tty.service", "getty-static.service", "ldconfig.service", "modprobe@configfs.service",
    "modprobe@dm_mod.service", "modprobe@drm.service", "modprobe@efi_pstore.service",
    "modprobe@fuse.service", "modprobe@loop.service", "modprobe@snd.service",
    "proc-sys-fs-binfmt_misc.automount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount",
    "systemd-binfmt.service", "systemd-firstboot.service", "systemd-journal-flush.service",
    "systemd-pstore.service", "systemd-random-seed.service", "systemd-remount-fs.service",
    "systemd-sysusers.service", "systemd-tmpfiles-setup.service",
    "systemd-update-utmp-runlevel.service", "systemd-update-utmp.service", "timers.target",
]

ROOT_SCRIPT = f"""
    systemd-sysusers --root="$PWD" --inline 'u flipcade {USER_ID} "flipcade arcade cabinet"'
    systemctl --root="$PWD" enable flipcade.service
    systemctl --root="$PWD" mask {" ".join(MASKED_UNITS)}
    mkdir etc/flipcade
    install -d -o {USER_ID} -g {USER_ID} var/lib/flipcade
    echo flipcade >etc/hostname
    : >etc/machine-id
    rm -rf var/log/journal etc/resolv.conf etc/apt
"""


def drivers() -> Path:
    debian_kernel = kernel()

    def build(folder: Path) -> None:
        names = [name for name in debian_kernel.modules_in(DRIVER_FOLDERS) if name not in LEFT_OUT]
        debian_kernel.copy_modules(debian_kernel.module_files(names), folder)

    inputs = [debian_kernel.version, DRIVER_FOLDERS, LEFT_OUT]
    return cached("image-drivers", inputs, build, "Choosing drivers for real machines")


def make_root(file: Path, mebibytes: int, identity: str) -> None:
    debian.make_file_system(file, mebibytes, ROOT_SCRIPT, root.system_archive(), drivers(),
                            product.installed_tree(), FILES / "root")
    run("tune2fs", "-O", "^has_journal", "-U", identity, file)


def make_state(file: Path, mebibytes: int) -> None:
    run("mke2fs", "-q", "-t", "ext4", "-m", "0", "-L", "flipcade-state",
        "-E", f"root_owner={USER_ID}:{USER_ID},lazy_itable_init=0", file, f"{mebibytes}M")
