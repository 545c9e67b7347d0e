"""The PC's disk image, booted as a PC would boot it and worked from outside."""

import os
import re

from diskimage import layout
from images import IDE_DISK, USB_STICK, ImageCase, write_image
from vcab.cache import run


class Image(ImageCase):
    seconds = 130

    def from_root(self, request):
        return run("debugfs", "-R", request, f"{self.image}?offset={layout.ROOT.offset}")

    def test_boots_by_bios_and_secure_boot_and_keeps_a_score_across_a_power_cut(self):
        self.edit_settings()
        read_only = [self.partition(part) for part in (layout.SETTINGS, layout.ROOT)]
        self.switch_on_pc("bios", IDE_DISK)
        self.wait_for_cabinet()
        points = self.play_a_game()
        self.assertTrue(self.sound.read_bytes()[44:].strip(b"\0"), "the sound is muted")

        self.switch_on_pc("secure-boot", USB_STICK)
        self.wait_for_cabinet()
        # The firmware copies its screen to the serial port. GRUB must add nothing to it.
        left_on_screen = self.machine.console().rpartition("\x1b[2J")[2]
        self.assertEqual(re.sub(r"\x1b\[[\d;=?]*\w|BdsDxe.*|\s", "", left_on_screen), "")
        self.insert_coin()
        self.press_power_button()
        self.assertEqual(self.maze_scores(), [points])
        self.assertTrue(read_only == [self.partition(part)
                                      for part in (layout.SETTINGS, layout.ROOT)])

    def test_has_no_password_that_works(self):
        accounts = self.from_root("cat /etc/passwd") + self.from_root("cat /etc/shadow")
        passwords = {line.split(":")[1] for line in accounts.splitlines()}
        self.assertTrue(passwords and passwords <= {"x", "*", "!", "!*"}, passwords)

    def test_has_firmware_for_radeon_and_intel_graphics(self):
        for folder in ("amdgpu", "radeon", "i915"):
            self.assertIn(".bin", self.from_root(f"ls /usr/lib/firmware/{folder}"))

    def test_writes_nothing_but_an_ordinary_file(self):
        os.mkfifo(self.machine.folder / "pipe")
        (self.machine.folder / "link").symlink_to("pipe")
        for name in ("pipe", "link", "."):
            refused = write_image(self.machine.folder / name)
            self.assertEqual(refused.returncode, 2)
            self.assertIn("not an ordinary file", refused.stderr)
