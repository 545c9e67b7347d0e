"""The disk image, booted as a PC would boot it and worked from outside."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from diskimage import layout
from vcab import PROJECT, product, wait_until
from vcab.cache import run
from vcab.machine import Machine

# As a desktop's editor might save it.
SETTINGS = "\ufeff[coins]\r\nfree_play = off\r\n[game]\r\nlives = 1\r\noffer = maze"
BIOS_AND_IDE_DISK = ["-device", "ide-hd,drive=image"]
UEFI_AND_USB_STICK = ["-bios", "/usr/share/ovmf/OVMF.fd", "-device", "qemu-xhci",
                      "-device", "usb-storage,drive=image"]


class Image(unittest.TestCase):
    seconds = 130

    def setUp(self):
        self.machine = self.enterContext(Machine())
        self.image = self.machine.folder / "flipcade.img"
        self.sound = self.machine.folder / "sound.wav"

    def write_image(self, path):
        return subprocess.run([PROJECT / "tools/image", path], capture_output=True, text=True,
                              env={**os.environ, "FLIPCADE_BUILD": product.build_folder()})

    def boot(self, firmware):
        self.machine.pull_plug()
        self.machine.power_on([
            "-m", "512", "-device", "VGA,xres=640,yres=480", "-device", "intel-hda",
            "-audiodev", f"wav,id=speaker,path={self.sound}",
            "-device", "hda-output,audiodev=speaker",
            "-drive", f"if=none,id=image,format=raw,cache=unsafe,file={self.image}", *firmware])

        def shows_the_cabinet():
            screen = self.machine.screenshot()
            return screen.width == 640 and screen.lit_share() > 0.3 and len(screen.colours()) > 200

        wait_until(shows_the_cabinet, "the attract screen", timeout=300, interval=1)

    def partition(self, partition):
        with open(self.image, "rb") as disk:
            disk.seek(layout.offset(partition))
            return disk.read(partition.mebibytes * layout.MEBIBYTE)

    def on_disk(self, command):
        """What `flipcade COMMAND --json` would say if the power failed now."""
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "state.ext4")
            copy.write_bytes(self.partition(layout.STATE))
            run("sh", "-c", 'e2fsck -y -E journal_only "$0"; debugfs -R "rdump / ." "$0"', copy,
                cwd=folder)
            program = next(product.installed_tree().rglob("bin/flipcade"))
            return json.loads(run(program, command, "--json", "--state-dir", folder))

    def insert_coin(self, total):
        def counted():
            self.machine.tap_keys("5")
            return self.on_disk("books")["coins"] >= total

        wait_until(counted, "a coin in the books", interval=2)

    def test_boots_by_bios_and_uefi_and_keeps_a_score_across_a_power_cut(self):
        written = self.write_image(self.image)
        self.assertEqual(written.returncode, 0, written.stderr)
        run("mcopy", "-o", "-i", f"{self.image}@@{layout.offset(layout.SETTINGS)}", "-",
            "::flipcade.ini", input=SETTINGS)
        read_only = [self.partition(part) for part in (layout.SETTINGS, layout.ROOT)]

        def played():
            self.machine.tap_keys("ctrl")
            return self.on_disk("scores")["maze"]

        self.boot(BIOS_AND_IDE_DISK)
        self.insert_coin(1)
        self.assertGreater(self.on_disk("books")["credits"], 0, "the settings were not read")
        points = wait_until(played, "a high score", timeout=300, interval=1)[0]["score"]
        self.assertTrue(self.sound.read_bytes()[44:].strip(b"\0"), "the sound is muted")

        self.boot(UEFI_AND_USB_STICK)
        self.insert_coin(self.on_disk("books")["coins"] + 1)
        self.machine.pull_plug()
        self.assertGreater(points, 0)
        self.assertEqual([row["score"] for row in self.on_disk("scores")["maze"]], [points])
        self.assertTrue(read_only == [self.partition(part)
                                      for part in (layout.SETTINGS, layout.ROOT)])

        shadow = run("debugfs", "-R", "cat /etc/shadow",
                     f"{self.image}?offset={layout.offset(layout.ROOT)}")
        passwords = {line.split(":")[1] for line in shadow.splitlines()}
        self.assertTrue(passwords and passwords <= {"*", "!", "!*"}, passwords)

    def test_writes_nothing_but_an_ordinary_file(self):
        os.mkfifo(self.machine.folder / "pipe")
        (self.machine.folder / "link").symlink_to("pipe")
        for name in ("pipe", "link", "."):
            refused = self.write_image(self.machine.folder / name)
            self.assertEqual(refused.returncode, 2)
            self.assertIn("not an ordinary file", refused.stderr)
