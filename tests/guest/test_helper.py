"""flipcade-helper under systemd, with USB sticks that come and go."""

import json
import re

from vcab import KEYBOARD, PROJECT, GuestTestCase, wait_until
from vcab.cache import run

SETTINGS = "/etc/flipcade/flipcade.ini"


class Helper(GuestTestCase):
    options = dict(devices=["VGA,xres=320,yres=240", "qemu-xhci"], systemd=True, cpus=2)
    seconds = 90

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.put_program(PROJECT / "tests/guest/ask_helper.c")
        cls.guest.write(SETTINGS, "[coins]\nfree_play = off\n[timing]\nmax_fps = 20\n")
        cls.guest.run("systemd-sysusers && systemctl start flipcade")

    def ask(self, request, user="flipcade", check=True):
        done = self.guest.run(["setpriv", "--reuid", user, "--regid", user, "--clear-groups",
                               "ask_helper", request], check=check)
        return done.output.strip()

    def sticks_seen(self):
        return self.guest.run("lsblk -nro FSTYPE").stdout.count("vfat")

    def plug_stick(self, name="stick"):
        """Returns the file that is the stick. It has no partition table, like many real ones."""
        file, before = self.guest.folder / f"{name}.img", self.sticks_seen()
        file.unlink(missing_ok=True)
        run("mkfs.vfat", "-C", file, "8192")
        self.guest.qmp("blockdev-add", driver="file", filename=str(file), locking="off",
                       **{"node-name": name})
        self.guest.device_add("usb-storage", name, drive=name)
        self.addCleanup(self.pull_stick, name, before)
        wait_until(lambda: self.sticks_seen() > before, "the stick")
        return file

    def pull_stick(self, name, others):
        self.guest.device_del(name)
        wait_until(lambda: self.sticks_seen() == others, "the stick to go")
        self.guest.qmp("blockdev-del", **{"node-name": name})

    def coins(self):
        return json.loads(self.guest.run("flipcade books --json").stdout)["coins"]

    def insert_coin(self):
        before = self.coins()
        self.guest.tap_keys("5")
        wait_until(lambda: self.coins() > before, "a coin")

    def main_process(self):
        return self.guest.run("systemctl show --value --property=MainPID flipcade").stdout.strip()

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
        self.assertRegex(self.ask("restore stick"), "^ok ")
        wait_until(lambda: self.main_process() not in (process, "0"), "the cabinet's new start")
        self.guest.run("systemctl start flipcade")  # Returns when it is ready.
        self.assertEqual(self.coins(), coins)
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
        for key in ["KEY_UP"] * 4 + ["KEY_LEFTCTRL"] * 2:
            keyboard.tap(key)
        wait_until(lambda: b"FLIPCA~1" in stick.read_bytes(), "the backup")
        wait_until(lambda: not self.guest.run("systemctl --no-legend list-units flipcade-helper@*")
                   .stdout, "the helper's end")
        self.assertIn("coins", run("mtype", "-i", stick, "::flipcade-backup/books.csv"))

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
        self.assertEqual(self.ask("clock 2031-02-30 12:00"), "failed There is no such date.")
        self.assertEqual(self.ask("clock 2031-02-03 12:00"), "ok The clock is set.")
        dates = self.guest.run("date +%F; cat /sys/class/rtc/rtc0/date").stdout
        self.assertEqual(re.findall(r"\S+", dates), ["2031-02-03"] * 2)
