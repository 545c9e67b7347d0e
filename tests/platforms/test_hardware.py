"""Real devices are looked up in each image's drivers, firmware and initial file system."""

import gzip
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from diskimage import layout, pc, pi
from images import write_image
from vcab import PROJECT, debian
from vcab.cache import run

MANUAL = PROJECT / "docs/hardware.md"
IMAGE_NAMES = {"pc": "PC", "pi": "Pi", "pi5": "Pi 5", "pi pi5": "Both Pis", "pc pi pi5": "All"}


def devices():
    """Yields images, kind, name, driver, identities and firmware."""
    for line in Path(__file__).with_name("hardware.txt").read_text().splitlines():
        if line.startswith("["):
            images, kind = line.strip("[]").split(": ")
        elif line and not line.startswith("#"):
            name, driver, identities, firmware = (line.split(" | ") + [""])[:4]
            yield images, kind, name, driver, identities.split(), firmware.split()


def modalias(bus, identity):
    """What the kernel would ask modprobe for."""
    vendor, product, kind = (identity.upper().split(":") + ["", ""])[:3]
    return {
        "pci": f"pci:v0000{vendor}d0000{product}sv00000001sd00000001"
               f"bc{kind[:2]}sc{kind[2:4]}i{kind[4:]}",
        "usb": f"usb:v{vendor}p{product}d0100dc00dsc00dp00"
               f"ic{kind[:2]}isc{kind[2:4]}ip{kind[4:]}in00",
        "hid": f"hid:b0003g0001v0000{vendor}p0000{product}",
        "touch": f"hid:b0003g0004v0000{vendor}p0000{product}",
        "acpi": f"acpi:{identity}:",
        "of": f"of:NxT(null)C{identity}",
        "platform": f"platform:{identity}",
    }[bus]


def table():
    rows = {}
    for images, kind, name, *_ in devices():
        rows.setdefault((kind, IMAGE_NAMES[images]), []).append(name)
    return "".join(f"| {kind} | {images} | {'; '.join(names)} |\n"
                   for (kind, images), names in sorted(rows.items()))


class Manual(unittest.TestCase):
    def test_its_table_is_this_list(self):
        self.assertTrue(table() in MANUAL.read_text(), f"{MANUAL} should have:\n{table()}")


class Pc(unittest.TestCase):
    board = pc.PC
    seconds = 60

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        image, cls.root, cls.initrd = (cls.folder / name for name in ("image", "root", "initrd"))
        written = write_image("--board", cls.board.name, image)
        assert written.returncode == 0, written.stderr
        cls.root.mkdir()
        cls.initrd.mkdir()
        run("debugfs", "-R", "rdump / .", f"{image}?offset={layout.ROOT.offset}", cwd=cls.root)
        subprocess.run(["cpio", "--extract", "--quiet"], cwd=cls.initrd, check=True,
                       input=gzip.decompress((cls.root / "boot/initrd.gz").read_bytes()))

    def modprobe(self, tree, name):
        """The files that would be loaded, by their modules' names. A built-in driver has none."""
        listing = run("sh", "-c", 'modprobe "$@" || true', "sh", "--dirname", tree, "--set-version",
                      self.board.linux.version, "--config", "/dev/null", "--show-depends", name)
        return {Path(path).name.partition(".")[0].replace("-", "_"): Path(path)
                for path in re.findall(r"^(?:insmod|builtin) (\S+)", listing, re.MULTILINE)}

    def test_each_listed_device_has_its_driver_and_its_firmware(self):
        missing = []
        for images, kind, name, driver, (bus, *identities), firmware in devices():
            if self.board.name not in images.split():
                continue
            for tree in [self.root, *([self.initrd] if kind == "Disks" else [])]:
                is_built_in = self.modprobe(tree, driver).get(driver) == Path(driver)
                missing += [f"{name}: {identity} in {tree.name}" for identity in identities
                            if not is_built_in
                            and driver not in self.modprobe(tree, modalias(bus, identity))]
            missing += [file for file in firmware
                        if not (self.root / "usr/lib/firmware" / file).exists()]
        self.assertEqual(missing, [])

    def test_no_driver_of_a_control_or_a_usb_sound_card_is_left_out(self):
        ours = {file.name.partition(".")[0] for file in self.root.rglob("*.ko")}
        debians = self.board.linux.modules_in(["drivers/hid", "drivers/input", "drivers/media/rc",
                                               "drivers/usb/storage", "sound/usb"])
        self.assertLessEqual(set(debians) - ours, {"evbug", "joydev", "pcspkr"})

    def test_graphics_drivers_have_all_the_firmware_that_debian_has_for_them(self):
        if not self.board.firmware_packages:
            return self.assertFalse(list(self.root.rglob("amdgpu.ko")))
        debians = debian.Archive().unpacked(*self.board.firmware_packages)
        wanted = [Path("usr/lib/firmware", name)
                  for module in self.root.glob("usr/lib/modules/*/kernel/drivers/gpu/**/*.ko")
                  for name in run("modinfo", "--field", "firmware", module).split()]
        wanted = [file for file in wanted if (debians / file).exists()]
        self.assertGreater(len(wanted), 500)
        self.assertEqual([file for file in wanted if not (self.root / file).exists()], [])

    def test_there_is_no_bluetooth_and_no_network_card(self):
        self.assertEqual(list(self.root.glob("usr/lib/modules/*/kernel/drivers/bluetooth"))
                         + list(self.root.glob("usr/lib/modules/*/kernel/drivers/net/*/")), [])


class Pi(Pc):
    board = pi.PI

    def test_every_device_of_every_board_has_the_driver_that_debian_has_for_it(self):
        names = {name for tree in (self.root / "boot").glob("*.dtb")
                 for name in pi.enabled_devices(tree)}
        self.assertGreater(len(names), 40)
        left_out = {
            str(file).partition("/kernel/")[2] for name in names
            for module, file in list(self.modprobe(self.board.linux.folder,
                                                   modalias("of", name)).items())[-1:]
            if file.is_absolute() and module not in self.modprobe(self.root, module)}
        self.assertEqual([file for file in left_out
                          if not re.search("bluetooth|net/|v3d|media/platform", file)], [])


class Pi5(Pi):
    board = pi.PI_5

    def test_the_overlay_makes_the_first_chips_tree_into_the_d0_chips(self):
        boot = self.root / "boot"
        run("fdtoverlay", "-i", boot / "bcm2712-rpi-5-b.dtb", "-o", self.folder / "made.dtb",
            boot / "overlays/bcm2712d0.dtbo")
        made, debians = ([line for line in run("dtc", "-qs", "-O", "dts", tree).splitlines()
                          if not re.search("gpio-line-names|5-model-b|model =", line)]
                         for tree in (self.folder / "made.dtb", boot / "bcm2712-d-rpi-5-b.dtb"))
        self.assertEqual(made, debians)
