"""What the tests of flipcade-helper share: a running cabinet, and sticks that come and go."""

import json

from vcab import PROJECT, GuestTestCase, wait_until
from vcab.cache import run

SETTINGS = "/etc/flipcade/flipcade.ini"


class HelperCase(GuestTestCase):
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

    def new_stick(self, name):
        """It has no partition table, like many real ones."""
        file = self.guest.folder / f"{name}.img"
        file.unlink(missing_ok=True)
        run("mkfs.vfat", "-C", file, "8192")
        return file

    def plug_stick(self, name="stick", file=None):
        """Returns the file that is the stick."""
        file, before = file or self.new_stick(name), self.sticks_seen()
        self.guest.qmp("blockdev-add", driver="file", filename=str(file), locking="off",
                       **{"node-name": name})
        self.guest.device_add("usb-storage", name, drive=name)
        self.addCleanup(self.pull_stick, name, before)
        wait_until(lambda: self.sticks_seen() > before, "the stick")
        return file

    def pull_stick(self, name, others):
        if self.sticks_seen() == others:
            return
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
