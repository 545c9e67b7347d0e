"""Puts tests/guest/driver_faults.c between flipcade and a guest's display driver."""

import subprocess
import tempfile

from .cache import PROJECT
from .guest import Guest


def install_faults(guest: Guest) -> None:
    with tempfile.NamedTemporaryFile() as library:
        flags = subprocess.check_output(["pkg-config", "--cflags", "libdrm"], text=True).split()
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", *flags, "-o", library.name,
                        PROJECT / "tests/guest/driver_faults.c"], check=True)
        guest.put(library.name, "/tmp/faults.so")


def with_faults(*faults: str) -> str:
    """Goes before a command."""
    return f"env LD_PRELOAD=/tmp/faults.so DRIVER_FAULT={','.join(faults)}"
