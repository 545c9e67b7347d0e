"""The Raspberry Pi's image, in QEMU's Pi 3. QEMU runs neither the Pi's firmware nor vc4."""

import os

from images import TO_THE_UPDATE, ImageCase
from vcab import wait_until
from vcab.cache import run

# The Pi's firmware would describe the screen in the device tree. This is QEMU's screen.
SCREEN = "/chosen/framebuffer@3c100000"
SCREEN_DESCRIPTION = [
    "/chosen #address-cells 1", "/chosen #size-cells 1", "/chosen ranges", f"-c {SCREEN}",
    f"-ts {SCREEN} compatible simple-framebuffer", f"-ts {SCREEN} format r5g6b5",
    f"-tx {SCREEN} reg 3c100000 96000", f"{SCREEN} width 640", f"{SCREEN} height 480",
    f"{SCREEN} stride 1280",
]
# The guest's clock counts instructions, at 4 ns each. By the host's clock, a slow emulation cannot
# keep up with the USB controller's thousand interrupts a second, and the card's interrupts starve.
COUNTED_TIME = ["-icount", "shift=2"]
# These drivers need the Pi's graphics processor. And udev lets QEMU's keyboard go to sleep, from
# which no key wakes it on this board.
FOR_QEMU = " modprobe.blacklist=vc4,vchiq,snd_bcm2835 usbcore.autosuspend=-1"


class PiImage(ImageCase):
    image_options = ["--board", "pi"]
    seconds = 400

    def switch_on(self):
        """Does the firmware's work: loads the files that the card's config.txt names."""
        folder = self.machine.folder
        self.machine.pull_plug()
        config = self.fat("mtype", "::config.txt").replace("initramfs ", "initramfs=")
        config = config.replace("include system.txt", self.fat("mtype", "::system.txt"))
        named = dict(line.split("=") for line in config.splitlines() if line[:1].isalpha())
        prefix = named["os_prefix"]
        kernel, initrd, tree = named["kernel"], named["initramfs"], "bcm2837-rpi-3-b.dtb"
        self.fat("mcopy", "-n", *(f"::{prefix}{file}" for file in (kernel, initrd, tree)), folder)
        for edit in SCREEN_DESCRIPTION:
            run("fdtput", folder / tree, *edit.split())
        arguments = self.fat("mtype", f"::{named['cmdline']}").strip() + FOR_QEMU
        self.machine.firmware = "pi"
        self.machine.power_on([
            "-drive", f"if=sd,format=raw,cache=unsafe,file={self.image}", "-device", "usb-kbd",
            "-kernel", folder / kernel, "-initrd", folder / initrd, "-dtb", folder / tree,
            "-append", arguments, *COUNTED_TIME])

    def test_boots_to_a_game_and_keeps_its_score_across_a_power_cut(self):
        os.truncate(self.image, 2 << 30)  # QEMU's cards have a size that is a power of two.
        self.edit_settings()
        self.time_the_start(self.switch_on)
        points = self.play_a_game()
        self.switch_on()
        self.wait_for_cabinet()
        self.insert_coin()
        self.assertEqual(self.maze_scores(), [points])

    def test_has_what_the_firmware_of_each_board_looks_for(self):
        files = self.fat("mdir", "-/", "-b").replace("::/", "").replace("system-a/", "").split()
        for name in ("bootcode.bin", "start.elf", "fixup.dat", "bcm2837-rpi-3-b-plus.dtb",
                     "start4.elf", "fixup4.dat", "bcm2711-rpi-4-b.dtb", "flipcade.ini",
                     "bcm2837-rpi-zero-2-w.dtb", "bcm2711-rpi-400.dtb"):
            self.assertIn(name, files)


class Pi5Image(ImageCase):
    """QEMU has no Pi 5. Its plain arm64 machine shares only NVMe and USB with one.

    It has no display, so no frame is ever shown.
    """

    image_options = ["--board", "pi5"]
    seconds = 500

    def switch_on(self, *options):
        folder, prefix = self.machine.folder, self.choice()["os_prefix"]
        self.machine.pull_plug()
        self.fat("mcopy", "-n", f"::{prefix}vmlinuz", f"::{prefix}initrd.gz", folder)
        self.machine.firmware = "arm64"
        self.machine.power_on([
            "-m", "1024", "-device", "qemu-xhci", "-device", "usb-kbd", *options,
            "-drive", f"if=none,id=image,format=raw,cache=unsafe,file={self.image}",
            "-device", "nvme,serial=1,drive=image", "-kernel", folder / "vmlinuz",
            "-initrd", folder / "initrd.gz", "-append", self.fat("mtype", "::cmdline.txt").strip()])

    def test_it_counts_a_coin_and_goes_back_from_an_update_that_shows_no_frame(self):
        stick = self.machine.folder / "stick.img"
        run("mkfs.vfat", "-C", stick, "200000")
        run("mcopy", "-i", stick, self.update, "::")
        self.switch_on("-drive", f"if=none,id=stick,format=raw,file={stick}",
                       "-device", "usb-storage,drive=stick")
        self.insert_coin()
        self.press(*TO_THE_UPDATE)
        wait_until(lambda: self.choice()["tried"] == "yes" or self.press("ctrl"), "the update",
                   timeout=600, interval=1)
        self.machine.wait_for_power_off(120)
        coins = self.on_disk("books")["coins"]
        self.assertEqual(self.choice()["os_prefix"], "system-b/")

        self.switch_on()
        self.machine.wait_for_power_off(600)
        self.assertEqual(self.choice(),
                         {"os_prefix": "system-a/", "kept": "system-a/", "tried": "yes"})
        self.switch_on()
        self.insert_coin()
        self.assertGreater(self.on_disk("books")["coins"], coins)
