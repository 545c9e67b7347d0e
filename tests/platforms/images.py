"""What tests of the disk images share: writing one, booting it, and reading its partitions."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from diskimage import layout
from vcab import PROJECT, product, wait_until
from vcab.cache import LONGEST_STEP, CabinetError, run
from vcab.machine import Machine

# As a desktop's editor might save it.
SETTINGS = ("\ufeff[coins]\r\nfree_play = off\r\n[timing]\r\nmax_fps = 20\r\n"
            "[game]\r\nlives = 1\r\noffer = maze")
# The guest's clock counts 2 ns for each instruction, as a Cortex-A53 at 1 GHz may need.
AS_SLOW_AS_A_PI_ZERO = ["-icount", "shift=1"]
# The USB stick is the fifth row from the end, and Update is its third.
TO_THE_UPDATE = ("f2", "up", "up", "up", "ctrl", "ctrl", "down", "down", "ctrl")
IDE_DISK = ["-device", "ide-hd,drive=image"]
USB_STICK = ["-device", "qemu-xhci", "-device", "usb-storage,drive=image"]


def write_image(*arguments):
    return subprocess.run([PROJECT / "tools/image", *arguments], capture_output=True, text=True,
                          env={**os.environ, "FLIPCADE_BUILD": product.build_folder()},
                          timeout=LONGEST_STEP)


class ImageCase(unittest.TestCase):
    """The image is written once for the class. Each test has its own copy, and a machine."""

    image_options = []
    kernel_arguments = []
    screen_width = 640

    @classmethod
    def setUpClass(cls):
        cls.original = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "flipcade.img")
        written = write_image(*cls.image_options, cls.original, *cls.kernel_arguments)
        assert written.returncode == 0, written.stderr
        cls.update = cls.original.with_suffix(".update")

    def setUp(self):
        self.machine = self.enterContext(Machine())
        self.image = self.machine.folder / "flipcade.img"
        self.sound = self.machine.folder / "sound.wav"
        run("cp", "--sparse=always", self.original, self.image)

    def fat(self, tool, *arguments, partition=layout.SETTINGS, **options):
        """Runs one of the mtools on a partition."""
        return run(tool, "-i", f"{self.image}@@{partition.offset}", *arguments, **options)

    def edit_settings(self):
        self.fat("mcopy", "-o", "-", "::flipcade.ini", input=SETTINGS)

    def switch_on_pc(self, firmware, disk):
        self.machine.pull_plug()
        self.machine.firmware = firmware
        self.machine.power_on([
            "-m", "512", "-smp", "2", "-device", "VGA,xres=640,yres=480", "-device", "intel-hda",
            "-audiodev", f"wav,id=speaker,path={self.sound}",
            "-device", "hda-output,audiodev=speaker",
            "-drive", f"if=none,id=image,format=raw,cache=unsafe,file={self.image}", *disk])

    def wait_for_cabinet(self, interval=1):
        def shows_the_cabinet():
            screen = self.machine.screenshot()
            return (screen.width == self.screen_width and screen.lit_share() > 0.3
                    and len(screen.colours()) > 200)

        wait_until(shows_the_cabinet, "the attract screen", timeout=600, interval=interval)

    def partition(self, partition):
        with open(self.image, "rb") as disk:
            disk.seek(partition.offset)
            return disk.read(partition.mebibytes * layout.MEBIBYTE)

    def choice(self):
        """What the card says of its two systems."""
        lines = self.fat("mtype", "::system.txt").splitlines()
        return dict(line.split("=") for line in lines if "=" in line)

    def press(self, *keys):
        for key in keys:
            self.machine.tap_keys(key)
            time.sleep(0.5)  # As a person would: presses that overlap are one press.

    def on_disk(self, command):
        """What `flipcade COMMAND --json` would say if the power failed now."""
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "state.ext4")
            run("dd", f"if={self.image}", f"of={copy}", "bs=1M", "conv=sparse",
                f"skip={layout.STATE.start}", f"count={layout.STATE.mebibytes}")
            run("sh", "-c", 'e2fsck -y -E journal_only "$0"; debugfs -R "rdump / ." "$0"', copy,
                cwd=folder)
            records = Path(folder, self.choice()["kept"])
            records.mkdir(exist_ok=True)  # The first start makes it.
            return json.loads(product.run_on_host(command, "--json", "--state-dir", records))

    def insert_coin(self):
        """The keyboard may be found after the screen, so coins go in until one is counted."""
        before = self.on_disk("books")["coins"]

        def counted():
            self.machine.tap_keys("5")
            return self.on_disk("books")["coins"] > before

        wait_until(counted, "a coin in the books", timeout=600, interval=2)

    def time_the_start(self, switch_on):
        """From the first picture on, five coins of five must count."""
        began = time.monotonic()
        switch_on()
        self.wait_for_cabinet(interval=0.1)
        pictured = time.monotonic()
        self.press("5")
        wait_until(lambda: self.on_disk("books")["coins"] == 1, "the first coin", interval=0.2)
        print(f"{self.id()}: first picture after {pictured - began:.1f} s, "
              f"first coin on the disk after {time.monotonic() - began:.1f} s")
        self.press(*"5555")
        wait_until(lambda: self.on_disk("books")["coins"] == 5, "five coins", interval=2)

    def press_power_button(self):
        """Like the keyboard, it may be found late. Returns when the PC is off."""
        def went_off():
            try:
                self.machine.qmp("system_powerdown")
            except CabinetError:
                return True
            return False

        wait_until(went_off, "the PC to switch off", timeout=600, interval=2)
        self.machine.wait_for_power_off()

    def play_a_game(self):
        """With SETTINGS, a game that nobody steers is soon over. Returns its score."""
        def played():
            self.machine.tap_keys("ctrl")
            return self.on_disk("scores")["maze"]

        self.insert_coin()
        self.assertGreater(self.on_disk("books")["credits"], 0, "the settings were not read")
        points = wait_until(played, "a high score", timeout=600, interval=2)[0]["score"]
        self.assertGreater(points, 0)
        return points

    def maze_scores(self):
        return [row["score"] for row in self.on_disk("scores")["maze"]]
