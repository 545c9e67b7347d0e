"""flipcade-helper under systemd, with USB sticks that come and go."""

import json
import re
import subprocess

from helper_case import SETTINGS, HelperCase
from vcab import KEYBOARD, wait_until
from vcab.cache import run


class Helper(HelperCase):
    def test_a_backup_to_a_stick_comes_back_whole(self):
        stick = self.plug_stick()
        self.assertNotIn("vfat", self.guest.run("cat /proc/[0-9]*/mounts", check=False).stdout)
        self.assertRegex(self.ask("restore stick"), "^failed .*flipcade-backup")
        self.insert_coin()
        coins, process = self.coins(), self.main_process()

        self.assertRegex(self.ask("backup stick"), "^ok ")
        run("fsck.vfat", "-n", stick)  # It was unmounted before the answer came.
        self.assertIn("free_play = off",
                      run("mtype", "-i", stick, "::flipcade-backup/settings/flipcade.ini"))
        self.assertEqual(self.main_process(), process)

        self.insert_coin()
        self.guest.write(SETTINGS, "[coins]\nfree_play = on\n")
        self.assertRegex(self.ask("check stick"), "^ok .*keep their takings.*brings flipcade.ini")
        self.assertRegex(self.ask("restore stick"), "^ok ")
        wait_until(lambda: self.main_process() not in (process, "0"), "the cabinet's new start")
        self.guest.run("systemctl start flipcade")  # Returns when it is ready.
        self.assertEqual(self.coins(), coins + 1)
        self.assertIn("free_play = off", self.guest.read(SETTINGS))
        self.insert_coin()  # The restored files are the cabinet's to write.

    def test_a_backup_from_the_service_menu_reaches_the_stick(self):
        stick, keyboard = self.plug_stick(), self.guest.plug(KEYBOARD)

        def in_the_menu():
            status = self.guest.run("systemctl show --value --property=StatusText flipcade").stdout
            if not status.startswith("service"):
                keyboard.tap("KEY_F2")
            return status.startswith("service")

        wait_until(in_the_menu, "the service menu", interval=2)
        self.addCleanup(self.guest.run, "systemctl restart flipcade")
        # Backup is the fourth row from the end, and the stick is its first row.
        for key in ["KEY_UP"] * 3 + ["KEY_LEFTCTRL", "KEY_DOWN"] + ["KEY_LEFTCTRL"] * 2:
            keyboard.tap(key)
        wait_until(lambda: b"FLIPCA~1" in stick.read_bytes(), "the backup")
        wait_until(lambda: not self.guest.run("systemctl --no-legend list-units flipcade-helper@*")
                   .stdout, "the helper's end")
        self.assertIn("coins", run("mtype", "-i", stick, "::flipcade-backup/books.csv"))

    def test_a_stick_that_is_pulled_out_keeps_a_whole_backup(self):
        stick = self.plug_stick()
        self.assertRegex(self.ask("backup stick"), "^ok ")
        self.addCleanup(self.guest.run, "rm -r /etc/flipcade/pictures")
        self.guest.run("mkdir /etc/flipcade/pictures; cd /etc/flipcade/pictures; "
                       "for n in $(seq 100); do yes picture-$n | head -c 50000 >$n.png; done")
        asking = self.guest.start(["setpriv", "--reuid", "flipcade", "--regid", "flipcade",
                                   "--clear-groups", "ask_helper", "backup stick"])
        wait_until(lambda: b"picture-11\n" in stick.read_bytes(), "the backup", interval=0.02)
        self.pull_stick("stick", 0)
        asking.wait_for("^failed ")

        self.plug_stick(file=stick)
        self.assertRegex(self.ask("check stick"), "^ok (?!.*pictures)")
        self.assertRegex(self.ask("backup stick"), "^ok ")
        # FAT has no journal, so the dirty bit and clusters that no file has are to be expected.
        faults = subprocess.run(["fsck.vfat", "-a", stick], capture_output=True, text=True).stdout
        self.assertNotRegex(faults, "(?i)share|truncat|bad |free cluster \\(")
        run("fsck.vfat", "-n", stick)
        self.assertIn("picture-100", run("mtype", "-i", stick,
                                         "::flipcade-backup/settings/pictures/100.png"))

    def test_a_stick_whose_file_names_free_space_is_repaired_before_it_is_written(self):
        file = self.new_stick("torn")
        run("mcopy", "-i", file, "-", "::flipcade-report.txt", input="x" * 50000)
        content, empty = bytearray(file.read_bytes()), self.new_stick("empty").read_bytes()
        folder = content.index(b"FLIPCA~1") // 512 * 512
        content[512:folder] = empty[512:folder]  # The name was written, and the FAT was not.
        file.write_bytes(content)
        self.plug_stick(file=file)
        self.assertRegex(self.ask("report"), "^ok ")
        run("fsck.vfat", "-n", file)

    def test_a_macs_hidden_partition_is_passed_over(self):
        file = self.guest.folder / "mac.img"
        file.write_bytes(bytes(20 << 20))
        run("sfdisk", file, input="label: gpt\nstart=2048, size=8M, type=uefi\n"
            "start=20480, size=8M, type=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7\n")
        for sector in 2048, 20480:
            run("mkfs.vfat", "--offset", str(sector), file, "8192")
        self.plug_stick("mac", file)
        wait_until(lambda: self.sticks_seen() == 2, "both partitions")
        self.assertRegex(self.ask("backup stick"), "^ok ")
        self.assertIn("coins", run("mtype", "-i", f"{file}@@10M", "::flipcade-backup/books.csv"))

    def test_the_commands_find_the_installed_cabinet(self):
        self.insert_coin()
        plain = {"STATE_DIRECTORY": ""}
        self.guest.run("flipcade backup /tmp/by-hand", plain)
        self.assertIn("stop it first", self.guest.run("flipcade restore /tmp/by-hand", plain,
                                                      check=False).stderr)
        self.guest.run("flipcade restore /tmp/by-hand --state-dir /tmp/other "
                       "--config /tmp/other.ini")
        books = self.guest.run("flipcade books --json --state-dir /tmp/other").stdout
        self.assertEqual(json.loads(books)["coins"], self.coins())

    def test_it_says_why_there_is_nowhere_to_write(self):
        self.assertRegex(self.ask("backup stick"), "^failed No USB stick")
        self.assertRegex(self.ask("backup card"), "^failed .*disk image")
        self.plug_stick("one")
        self.plug_stick("two")
        self.assertRegex(self.ask("backup stick"), "^failed .*more than one")

    def test_it_serves_only_the_cabinet_and_only_what_it_knows(self):
        self.assertIn("Permission denied", self.ask("backup stick", user="daemon", check=False))
        for request in ("", "backup /etc", "clock tomorrow", "backup stick "):
            self.assertEqual(self.ask(request), "failed The request is not known.")

    def test_the_clock_is_set(self):
        self.assertEqual(self.ask("clock 2031-02-30 12:00 +0000"), "failed There is no such date.")
        self.assertEqual(self.ask("clock 2031-02-03 13:00 +0100"), "ok The clock is set.")
        dates = self.guest.run("date +%F; cat /sys/class/rtc/rtc0/date").stdout
        self.assertEqual(re.findall(r"\S+", dates), ["2031-02-03"] * 2)
