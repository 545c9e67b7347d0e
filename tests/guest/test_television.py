"""A television's remote control, by CEC and by infrared. vivid and rc-loopback stand in."""

import re

from vcab import GuestTestCase, wait_until

SETTINGS = "/etc/flipcade/flipcade.ini"
TELEVISION = "cec-ctl -d /dev/cec0 --skip-info"


class Television(GuestTestCase):
    options = dict(devices=["VGA,xres=320,yres=240"], systemd=True, cpus=2,
                   packages=["ir-keytable", "v4l-utils"])
    seconds = 70

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # One HDMI input, whose adapter is the television's, and one output plugged into it.
        cls.guest.run("modprobe vivid node_types=0x101 num_inputs=1 input_types=3 num_outputs=1 "
                      "output_types=1 && udevadm settle && systemd-sysusers && "
                      "v4l2-ctl -d /dev/video0 -c hdmi_000_0_is_connected_to=2")
        cls.guest.run(f"{TELEVISION} --tv")

    def switch_on(self, settings=""):
        self.guest.write(SETTINGS, f"[timing]\nmax_fps = 20\n{settings}")
        self.addCleanup(self.guest.run, "systemctl stop flipcade; rm -r /var/lib/flipcade/*")
        self.guest.run("systemctl start flipcade")

    def watch(self):
        watcher = self.guest.start(f"stdbuf -oL {TELEVISION} --monitor --show-raw")
        watcher.wait_for("Initial Event")
        return watcher

    def screen(self):
        status = self.guest.run("systemctl show --value --property=StatusText flipcade").stdout
        return status.split(" ")[0]

    def press(self, key):
        self.guest.run(f"{TELEVISION} --to 4 --user-control-pressed ui-cmd={key} "
                       "--user-control-released")

    def test_it_is_woken_put_on_our_input_and_its_remote_plays(self):
        watcher = self.watch()
        self.switch_on()
        watcher.wait_for("IMAGE_VIEW_ON")
        watcher.wait_for("ACTIVE_SOURCE")
        answers = self.guest.run(f"{TELEVISION} --to 4 --give-osd-name --give-device-power-status "
                                 "--menu-request menu-req=query").stdout
        self.assertRegex(answers, re.compile("name: flipcade.*pwr-state: on.*: activated", re.S))
        wait_until(lambda: self.press("select") or self.screen() == "playing", "a game", interval=1)

    def test_opening_time_wakes_it(self):
        self.guest.run("date -s '2027-03-01 03:00' && hwclock -w")
        self.switch_on("[cabinet]\nopening_hours = Mon 09:00-17:00\ntime_zone = Berlin\n")
        wait_until(lambda: self.screen() == "closed", "closing time")
        wait_until(lambda: "name: flipcade" in self.guest.run(
            f"{TELEVISION} --to 4 --give-osd-name").stdout, "the cabinet's address")
        # An update is kept only after this line, whatever the hour.
        wait_until(lambda: "first frame shown" in self.guest.run(
            "journalctl --invocation 0 --unit flipcade").stdout, "the first frame")
        watcher = self.watch()
        self.guest.run("date -s '2027-03-01 08:00'")  # Nine in Berlin.
        watcher.wait_for("IMAGE_VIEW_ON")

    def test_it_is_left_alone_when_that_is_switched_off(self):
        self.switch_on("[display]\ncec = off\n")
        wait_until(lambda: self.screen() == "title", "the title")
        self.assertIn("Logical Address Mask       : 0x0000",
                      self.guest.run("cec-ctl -d /dev/cec1").stdout)

    def test_an_infrared_remote_plays(self):
        self.guest.run("modprobe rc-loopback && udevadm settle")
        self.addCleanup(self.guest.run, "modprobe -r rc-loopback")
        self.guest.write("/tmp/remote.toml", '[[protocols]]\nname = "remote"\nprotocol = "nec"\n'
                         '[protocols.scancodes]\n0x0422 = "KEY_OK"\n0x041e = "KEY_UP"\n')
        self.guest.run("ir-keytable -s $(basename /sys/devices/virtual/rc/rc*) -w /tmp/remote.toml")
        self.switch_on()
        wait_until(lambda: self.guest.run("ir-ctl -S nec:0x0422") and
                   self.screen() == "playing", "a game", interval=1)
