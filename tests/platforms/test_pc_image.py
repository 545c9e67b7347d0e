"""The PC's image on less usual PCs and on bad days. This one is written without firmware."""

import json
import subprocess

from diskimage import layout
from images import AS_SLOW_AS_A_PI_ZERO, IDE_DISK, USB_STICK, ImageCase
from vcab import PROJECT, product, wait_until
from vcab.cache import run

PLAYED = PROJECT / "tests/fixtures/cabinets-1.0/bar"


class PcImage(ImageCase):
    image_options = ["--no-firmware"]
    seconds = 300

    def test_has_no_firmware_and_no_driver_that_is_useless_without(self):
        root = f"{self.image}?offset={layout.ROOT.offset}"
        run("debugfs", "-R", "rdump /usr/lib .", root, cwd=self.machine.folder)
        names = {path.name for path in (self.machine.folder / "lib").rglob("*")}
        self.assertIn("i915.ko", names)
        self.assertFalse(names & {"amdgpu.ko", "amdgpu"})
        self.assertFalse((self.machine.folder / "lib/firmware").exists())

    def switch_on_with_one_processor(self, screen, *options):
        self.machine.power_on([
            "-m", "512", "-smp", "1", "-device", f"VGA,{screen}", *options,
            "-drive", f"if=none,id=image,format=raw,cache=unsafe,file={self.image}", *USB_STICK,
            "-device", "usb-kbd"])

    def test_on_one_slow_processor_every_coin_counts_from_the_first_picture(self):
        self.time_the_start(lambda: self.switch_on_with_one_processor("xres=640,yres=480"))

    def test_a_whole_visit_at_720p_on_one_core_of_a_pi_zero_2_w(self):
        self.fat("mcopy", "-o", "-", "::flipcade.ini",
                 input="[coins]\nfree_play = off\n[game]\nlives = 1\noffer = maze\n")
        self.screen_width = 1280
        self.time_the_start(
            lambda: self.switch_on_with_one_processor("xres=1280,yres=720", *AS_SLOW_AS_A_PI_ZERO))
        wait_until(lambda: self.press("1") or self.on_disk("books")["credits"] < 5, "the game")

        def shows_the_maze():
            """Its walls are sprites, and nothing else is as bright in the middle of the screen."""
            colours = self.machine.screenshot().crop(400, 60, 480, 600).colours()
            return sum(count for colour, count in colours.items() if max(colour) > 100) > 40000

        wait_until(shows_the_maze, "the maze's walls")
        points = self.play_a_game()
        self.press_power_button()
        self.assertIn(points, self.maze_scores())

    def test_boots_by_32_bit_uefi(self):
        self.switch_on_pc("uefi32", USB_STICK)
        self.wait_for_cabinet()

    def test_secure_boot_is_really_on_in_the_test_machine(self):
        self.fat("mcopy", "-o", "::EFI/BOOT/grubx64.efi", "::EFI/BOOT/BOOTX64.EFI",
                 partition=layout.BOOT)
        self.switch_on_pc("secure-boot", USB_STICK)
        wait_until(lambda: "Access Denied" in self.machine.console(), "the firmware's refusal")

    def test_a_bios_without_the_graphics_mode_does_not_stop_to_ask(self):
        # This adapter's BIOS has no graphics mode with a linear framebuffer.
        self.machine.power_on([
            "-m", "512", "-smp", "2", "-device", "isa-cirrus-vga",
            "-drive", f"format=raw,file={self.image}"])
        self.insert_coin()

    def test_a_card_of_the_last_release_comes_over_by_its_backup(self):
        backup = PROJECT / "tests/fixtures/cabinets-2.1/pub/backup"
        self.fat("mcopy", "-s", backup, "::flipcade-backup")
        state = self.machine.folder / "state"
        product.run_on_host("restore", backup, "--state-dir", state, "--config", "/dev/null")
        self.switch_on_pc("bios", IDE_DISK)
        self.wait_for_cabinet()
        expected = json.loads(product.run_on_host("books", "--json", "--state-dir", state))
        self.assertGreater(expected["coins"], 0)
        self.assertEqual(self.on_disk("books")["coins"], expected["coins"])

    def test_a_new_image_takes_the_backup_on_its_card_and_only_once(self):
        backup = self.machine.folder / "flipcade-backup"
        product.run_on_host("backup", backup, "--state-dir", PLAYED / "state",
                            "--config", PLAYED / "etc/flipcade.ini")
        self.fat("mcopy", "-s", backup, "::")
        expected = json.loads((PLAYED / "expected.json").read_text())["before_a_run"]
        self.switch_on_pc("bios", IDE_DISK)
        self.wait_for_cabinet()
        self.assertEqual(self.maze_scores(), [row["score"] for row in expected["scores"]["maze"]])
        self.assertEqual(self.on_disk("books")["coins"], expected["books"]["coins"])
        self.assertIn("The Anchor", self.fat("mtype", "::flipcade.ini"))
        self.assertIn("mine.txt", self.fat("mdir", "-b", "::mazes"))
        self.insert_coin()

        self.switch_on_pc("bios", IDE_DISK)
        self.wait_for_cabinet()
        self.assertGreater(self.on_disk("books")["coins"], expected["books"]["coins"])

    def test_the_service_menu_makes_a_backup_on_the_card(self):
        self.edit_settings()
        self.switch_on_pc("bios", IDE_DISK)
        self.wait_for_cabinet()
        self.insert_coin()
        # Backup is the fourth row from the end, and the card is its second row.
        self.press("f2", "up", "up", "up", "ctrl", "down", "ctrl", "down", "ctrl")
        wait_until(lambda: "flipcade-backup/flipcade-backup.txt" in self.fat("mdir", "-/", "-b"),
                   "the backup", timeout=300, interval=1)
        self.press_power_button()
        self.fat("mcopy", "-s", "::flipcade-backup", self.machine.folder)
        product.run_on_host("restore", "--check", self.machine.folder / "flipcade-backup")

    def test_repairs_the_state_partition(self):
        state = f"{self.image}?offset={layout.STATE.offset}"
        run("debugfs", "-w", "-R", "clri /lost+found", state)
        with open(self.image, "r+b") as disk:
            disk.seek(layout.STATE.offset + 2048)  # The group descriptors: without them, no mount.
            disk.write(bytes(1024))
        self.switch_on_pc("bios", IDE_DISK)
        self.wait_for_cabinet()
        self.insert_coin()
        self.press_power_button()
        run("e2fsck", "-f", "-n", state)

    def test_the_card_has_folders_for_an_owner_and_our_art_to_start_from(self):
        for folder in ("art", "fonts", "games", "mazes", "pictures"):
            self.assertIn(f"::/{folder}/\n", self.fat("mdir", "-b"))
        card = self.machine.folder / "card"
        card.mkdir()
        self.fat("mcopy", "-s", "::art-to-start-from", "::flipcade.ini", card)
        (card / "art-to-start-from").rename(card / "art")
        self.assertTrue((card / "art/maze-hero.png").exists())
        checked = subprocess.run([next(product.installed_tree().rglob("bin/flipcade")),
                                  "check-config", card / "flipcade.ini"],
                                 capture_output=True, text=True, check=True)
        self.assertEqual(checked.stderr, "")

    def test_says_so_when_it_cannot_find_its_root(self):
        run("sfdisk", "--disk-id", self.image, "0x12345678")
        self.switch_on_pc("bios", IDE_DISK)

        def shows_lines_of_text():
            screen = self.machine.screenshot()
            box = screen.lit_box()
            return screen.width == 1024 and box and box[2] > 500

        wait_until(shows_lines_of_text, "the message", timeout=300, interval=1)
