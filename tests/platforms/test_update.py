"""The PC's image is updated from a stick, through the service menu, and its power is cut."""

from diskimage import layout, update
from images import IDE_DISK, TO_THE_UPDATE, ImageCase
from vcab import wait_until
from vcab.cache import run

OLD, NEW = "system-a/", "system-b/"


class UpdateCase(ImageCase):
    image_options = ["--no-firmware"]
    kernel_arguments = ["console=ttyS0", "loglevel=4"]  # So that a panic says why.
    firmware = "bios"

    def setUp(self):
        super().setUp()
        self.edit_settings()
        self.stick = self.machine.folder / "stick.img"
        run("mkfs.vfat", "-C", self.stick, "200000")
        self.put_on_stick(self.update)

    def put_on_stick(self, file):
        run("mcopy", "-o", "-i", self.stick, file, "::New Version.update")

    def changed_update(self, commands, about=None):
        """An update whose root has been through these debugfs commands."""
        folder = self.machine.folder
        run("tar", "--extract", "--file", self.update, cwd=folder)
        run("zstd", "-d", "-f", "root.zst", cwd=folder)
        run("debugfs", "-w", "-f", "-", "root", input=commands, cwd=folder)
        about = about or (folder / "about").read_text().partition("bytes=")[0]
        update.write(folder / "root", about, folder / "changed.update")
        return folder / "changed.update"

    def switch_on(self):
        self.switch_on_pc(self.firmware, [
            *IDE_DISK, "-drive", f"if=none,id=stick,format=raw,file={self.stick}",
            "-device", "qemu-xhci", "-device", "usb-storage,drive=stick"])

    def disk_figure(self, name):
        disks = self.machine.qmp("query-blockstats")
        return next(disk["stats"][name] for disk in disks if disk["device"] == "image")

    def shows_an_answer(self):
        """The page has a hint in its last line only when the helper has answered."""
        screen = self.machine.screenshot()
        return any(min(screen.pixel(x, y)) > 110 for x in range(200, 440) for y in range(440, 470))

    def shows_a_refusal(self):
        screen = self.machine.screenshot()
        pixels = (screen.pixel(x, y) for x in range(200, 440) for y in range(120, 300))
        return any(red > 200 and green < 120 for red, green, _ in pixels)

    def ask_for_the_update(self):
        self.press(*TO_THE_UPDATE)
        wait_until(self.shows_an_answer, "the check of the update", timeout=300, interval=1)

    def start_the_update(self):
        self.ask_for_the_update()
        self.assertFalse(self.shows_a_refusal())
        self.press("ctrl", "ctrl")

    def play_and_remember(self):
        self.switch_on()
        self.wait_for_cabinet()
        self.points = self.play_a_game()
        self.press_power_button()
        self.coins = self.on_disk("books")["coins"]

    def assert_runs_with_whole_records(self, *systems):
        self.switch_on()
        self.wait_for_cabinet()
        wait_until(lambda: self.choice()["tried"] == "no", "the end of any trial")
        self.assertIn(self.choice()["kept"], systems)
        self.assertEqual(self.choice()["os_prefix"], self.choice()["kept"])
        self.assertEqual(self.maze_scores(), [self.points])
        self.assertEqual(self.on_disk("books")["coins"], self.coins)
        self.machine.tap_keys("5")
        self.coins += 1
        wait_until(lambda: self.on_disk("books")["coins"] == self.coins, "a coin", interval=1)

    def install(self):
        """Returns when the PC is about to start again, which QEMU takes for the end."""
        self.assert_runs_with_whole_records(OLD)
        self.start_the_update()
        self.machine.wait_for_power_off(600)
        self.assertEqual(self.choice(), {"os_prefix": NEW, "kept": OLD, "tried": "yes"})


class CutWhileWriting(UpdateCase):
    seconds = 900

    def test_eight_cuts_leave_the_old_version(self):
        self.play_and_remember()
        size = int(run("tar", "-xOf", self.update, "about").partition("bytes=")[2])
        for share in (0.01, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1):
            self.assert_runs_with_whole_records(OLD)
            before = self.disk_figure("wr_bytes")
            self.start_the_update()
            wait_until(lambda: self.disk_figure("wr_bytes") - before >= share * size,
                       "the writing", timeout=300, interval=0.02)
        self.install()
        self.assert_runs_with_whole_records(NEW)


class CutOnTrial(UpdateCase):
    seconds = 900

    def test_eleven_cuts_leave_a_version_that_has_the_records(self):
        self.play_and_remember()
        self.install()
        installed, coins = self.machine.folder / "installed.img", self.coins
        run("cp", "--sparse=always", self.image, installed)
        self.switch_on()
        wait_until(lambda: self.choice()["kept"] == NEW, "the trial", timeout=300, interval=0.1)
        writes, outcomes = self.disk_figure("wr_operations"), []
        for moment in range(11):
            self.machine.pull_plug()
            run("cp", "--sparse=always", installed, self.image)
            self.coins = coins
            self.switch_on()
            wait_until(lambda: self.disk_figure("wr_operations") > writes * moment // 10
                       or self.choice()["kept"] == NEW, "the moment", timeout=300, interval=0.005)
            self.machine.pull_plug()
            outcomes.append(self.choice()["kept"])
            self.assert_runs_with_whole_records(outcomes[-1])
        print(f"of {writes} writes in a trial, the cuts left {outcomes}")
        self.assertEqual(set(outcomes), {OLD, NEW})


class BrokenVersions(UpdateCase):
    seconds = 800

    def test_one_that_ruins_the_records_and_shows_no_frame_is_undone(self):
        script = self.machine.folder / "ruin"
        script.write_text("#!/bin/sh\nfor f in /var/lib/flipcade/*; do\n"
                          "echo ruined records >$f; done; sync; exec sleep 1000\n")
        script.chmod(0o755)
        self.put_on_stick(self.changed_update(
            f"cd /usr/local/bin\nrm flipcade\nwrite {script} flipcade\n"))
        self.play_and_remember()
        self.install()
        installed, coins = self.machine.folder / "installed.img", self.coins
        run("cp", "--sparse=always", self.image, installed)

        def is_ruined():
            return b"ruined records" in self.partition(layout.STATE)

        # Once with the power cut, and once left to itself.
        self.switch_on()
        wait_until(is_ruined, "the damage", timeout=300, interval=2)
        self.assert_runs_with_whole_records(OLD)
        self.machine.pull_plug()
        run("cp", "--sparse=always", installed, self.image)
        self.coins = coins
        self.switch_on()
        self.machine.wait_for_power_off(600)
        self.assert_runs_with_whole_records(OLD)

    def test_one_without_a_kernel_is_undone(self):
        self.put_on_stick(self.changed_update("rm /boot/vmlinuz\n"))
        self.play_and_remember()
        self.install()
        self.switch_on()
        self.machine.wait_for_power_off(300)
        self.assert_runs_with_whole_records(OLD)

    def test_a_file_that_is_damaged_older_or_for_a_pi_changes_nothing(self):
        damaged = self.machine.folder / "damaged.update"
        content = bytearray(self.update.read_bytes())
        content[len(content) // 2] ^= 1
        damaged.write_bytes(content)
        self.put_on_stick(damaged)
        for about in ("board=pi\nversion=99\n", "board=pc\nversion=2.9\n", None):
            self.switch_on()
            self.wait_for_cabinet()
            self.ask_for_the_update()
            self.assertTrue(self.shows_a_refusal())
            self.press_power_button()
            self.assertFalse(any(self.partition(layout.SPARE_ROOT)[:1 << 20]))
            self.assertEqual(self.choice(), {"os_prefix": OLD, "kept": OLD, "tried": "no"})
            if about:
                self.put_on_stick(self.changed_update("", f"format=1\n{about}"))


class SecureBoot(UpdateCase):
    firmware = "secure-boot"
    seconds = 500

    def test_is_updated_twice(self):
        self.play_and_remember()
        self.install()
        self.assert_runs_with_whole_records(NEW)
        self.start_the_update()
        self.machine.wait_for_power_off(600)
        self.assert_runs_with_whole_records(OLD)
