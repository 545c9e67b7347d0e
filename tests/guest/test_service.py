"""The Debian package, installed in a guest and run by systemd under the shipped unit."""

import json
import re
import time

from vcab import PAD, GuestTestCase, wait_until
from vcab.package import built_package

SETTINGS = "/etc/flipcade/flipcade.ini"
INSTALL = "dpkg --force-unsafe-io --install /root/flipcade.deb"
WAV_HEADER_BYTES = 44


def is_colourful(picture):
    """True of the cabinet's screens, and of no text console."""
    return len(picture.colours()) > 200


class ServiceCase(GuestTestCase):
    options = dict(devices=["VGA,xres=640,yres=480"], sound=True, systemd=True, keep_root=True,
                   install=False)

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.put(built_package(), "/root/flipcade.deb")
        cls.guest.run(INSTALL)

    def show(self, name, unit="flipcade"):
        return self.guest.run(f"systemctl show --value --property={name} {unit}").stdout.strip()

    def wait_for_screen(self, name):
        wait_until(lambda: self.show("StatusText").startswith(f"{name} on"), f"the {name} screen")

    def wait_for_picture(self):
        wait_until(lambda: is_colourful(self.guest.screenshot()), "the cabinet's picture")

    def assert_login_prompt_works(self):
        wait_until(lambda: "login:" in self.guest.read("/dev/vcs1"), "a login prompt")
        for letter in "zq":
            self.guest.tap_keys(letter)
        wait_until(lambda: "login: zq" in self.guest.read("/dev/vcs1"), "the keys' echo")
        wait_until(lambda: len(self.guest.screenshot().colours()) == 2, "text on the screen")

    def books(self):
        return json.loads(self.guest.run("flipcade books --json").stdout)


class Lifecycle(ServiceCase):
    seconds = 110

    def test_install_enable_boot_upgrade_remove(self):
        guest = self.guest
        self.assertEqual(self.show("UnitFileState"), "disabled")
        self.assertEqual(self.show("ActiveState"), "inactive")
        self.assert_login_prompt_works()

        guest.write(SETTINGS, "[coins]\nfree_play = off\n")
        guest.run("systemctl --no-reload enable flipcade && sync")
        guest.boot()
        self.wait_for_picture()
        self.assertEqual(self.show("ActiveState", "getty@tty1"), "inactive")
        guest.tap_keys("5")
        wait_until(lambda: self.books()["credits"] == 1, "a credit")

        before = self.show("MainPID")
        guest.run(INSTALL)
        self.assertNotIn(self.show("MainPID"), (before, "0"))
        self.assertEqual(self.show("UnitFileState"), "enabled")
        self.assertEqual(guest.read(SETTINGS), "[coins]\nfree_play = off\n")
        self.assertEqual(self.books()["credits"], 1)

        guest.run("dpkg --force-unsafe-io --remove flipcade")
        self.assert_login_prompt_works()
        guest.run("test -s /var/lib/flipcade/books")


class UnderTheUnit(ServiceCase):
    seconds = 120

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.run("amixer set Master 100% unmute")

    def setUp(self):
        super().setUp()
        self.guest.run("systemctl start flipcade")

    def restart_by(self, signal):
        before = self.show("MainPID")
        self.guest.run(f"kill -{signal} {before}")
        return int(self.guest.run(f"""
            until pid=$(systemctl show --value --property=MainPID flipcade) &&
                [ $pid != 0 ] && [ $pid != {before} ] && systemctl is-active --quiet flipcade
            do sleep 0.3; done
            echo $pid""").stdout)

    def test_a_pad_plugged_in_later_plays_with_sound_and_rumble(self):
        self.wait_for_picture()
        pad = self.guest.plug(PAD)

        def pressed_into_game():
            pad.tap("BTN_SOUTH")
            return self.show("StatusText").startswith("playing")

        wait_until(pressed_into_game, "a game")
        heard_from = max(self.guest.sound_file.stat().st_size, WAV_HEADER_BYTES)
        pad.axis("ABS_HAT0X", -1)
        wait_until(pad.rumbles, "the rumble of being caught")
        self.assertTrue(self.guest.sound_file.read_bytes()[heard_from:].strip(b"\0"))

    def test_comes_back_after_a_kill_ten_crashes_and_a_hang(self):
        for signal in ["KILL", *["SEGV"] * 10, "STOP"]:
            self.restart_by(signal)
        self.assertIn("Watchdog timeout (limit 15s)",
                      self.guest.run("journalctl --unit flipcade").stdout)
        self.wait_for_picture()

    def test_is_confined(self):
        report = self.guest.run("systemd-analyze security flipcade").stdout
        self.assertLessEqual(float(re.search(r"exposure level .*: ([\d.]+)", report)[1]), 2.5)
        pid = self.show("MainPID")
        self.assertNotRegex(self.guest.read(f"/proc/{pid}/status"), r"Uid:\s+0\s")
        writable = self.guest.run(f"""
            nsenter --target {pid} --mount setpriv --reuid flipcade --regid flipcade \
                --clear-groups find / /run /dev -xdev -type d -writable -prune""", check=False)
        self.assertEqual(writable.stdout.split(), ["/var/lib/flipcade"])

    def test_is_ready_with_no_display(self):
        driver = "/sys/bus/pci/drivers/bochs-drm"
        self.guest.run(f"echo 0000:00:02.0 >{driver}/unbind && systemctl restart flipcade")
        self.assertEqual(self.show("ActiveState"), "active")
        self.guest.run(f"echo 0000:00:02.0 >{driver}/bind")
        wait_until(lambda: "Virtual" in self.show("StatusText"), "the display in the status line")
        self.wait_for_picture()

    def test_reload_rereads_the_settings_and_warns_in_the_journal(self):
        self.wait_for_picture()
        before = self.show("MainPID")
        self.addCleanup(self.guest.run, f": >{SETTINGS}; systemctl reload flipcade")
        self.guest.write(SETTINGS, "[display]\nmargin_left = 20\nrotation = sideways\n")
        self.guest.run("systemctl reload flipcade")
        wait_until(lambda: (self.guest.screenshot().lit_box() or [0])[0] >= 128, "the margin")
        warnings = "journalctl --unit flipcade --priority warning..warning"
        wait_until(lambda: "sideways" in self.guest.run(warnings).stdout, "the warning")
        self.assertEqual(self.show("MainPID"), before)

    def test_stopping_gives_back_a_console_even_if_the_game_is_killed(self):
        self.wait_for_picture()
        pid = self.show("MainPID")
        self.guest.run(f"kill -KILL {pid}; systemctl stop flipcade")
        self.assert_login_prompt_works()

    def test_the_menu_powers_off(self):
        # Tests run in the order of their names, and this one has to be the last.
        self.wait_for_picture()
        self.guest.tap_keys("f2")
        self.wait_for_screen("service")
        for key in ("up", "ctrl", "right", "ctrl"):
            self.guest.tap_keys(key)
            time.sleep(0.5)
        self.guest.wait_for_power_off()
        self.assertIn("reboot: Power down", self.guest.console())
