"""The Debian package, installed in a guest and run by systemd under the shipped unit."""

import json
import os
import re
import subprocess

from vcab import PAD, PROJECT, Description, GuestTestCase, wait_until
from vcab.cache import run
from vcab.package import built_package

SETTINGS = "/etc/flipcade/flipcade.ini"
INSTALL = "dpkg --force-unsafe-io --install /root/flipcade.deb"
WAV_HEADER_BYTES = 44
SYSTEM_KEYS = Description("Keyboard System Control", keys=["KEY_POWER", "KEY_SLEEP", "KEY_WAKEUP"])


def is_colourful(picture):
    """True of the cabinet's screens, and of no text console."""
    return len(picture.colours()) > 200


def make_game(folder, name):
    """Follows the tutorial with only what the two packages hold."""
    root = folder / "installed"
    for package in "flipcade.deb", "flipcade-dev.deb":
        run("dpkg-deb", "--extract", built_package().with_name(package), root)
    description = next(root.glob("usr/**/pkgconfig/flipcade.pc"))
    subprocess.run(f"{root}/usr/bin/flipcade new-game {name} && cd {name} && meson setup build && "
                   "meson compile -C build", shell=True, check=True, cwd=folder,
                   stdout=subprocess.DEVNULL,
                   env={**os.environ, "PKG_CONFIG_PATH": str(description.parent),
                        "PKG_CONFIG_SYSROOT_DIR": str(root)})
    run("tar", "--create", "--file", folder / "game.tar", name, cwd=folder / name / "build")
    return folder / "game.tar"


class Service(GuestTestCase):
    """One guest throughout. Each test leaves it as it was, or switched off."""

    options = dict(devices=["VGA,xres=640,yres=480"], sound=True, systemd=True, keep_root=True,
                   install=False)
    seconds = 200

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.put(built_package(), "/root/flipcade.deb")
        cls.guest.run(INSTALL)
        cls.after_install = cls.guest.run(
            "systemctl is-enabled flipcade; systemctl is-active flipcade getty@tty1", check=False)
        cls.guest.run("systemctl --no-reload enable flipcade && sync")
        cls.is_off = True

    def setUp(self):
        if self.is_off:
            self.boot()
        super().setUp()

    def boot(self):
        self.guest.boot()
        self.guest.put_program(PROJECT / "tests/guest/terminal_modes.c")
        self.guest.run("udevadm settle")
        type(self).is_off = False

    def start_again_afterwards(self):
        self.addCleanup(self.guest.run, "systemctl start flipcade")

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

    def test_a_boot_ends_in_the_attract_screen_only_once_enabled(self):
        self.assertEqual(self.after_install.stdout.split(), ["disabled", "inactive", "active"])
        self.wait_for_picture()
        self.assertEqual(self.show("ActiveState", "getty@tty1"), "inactive")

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

    def test_a_new_game_is_paid_for_played_and_back_after_a_power_cut(self):
        guest = self.guest
        guest.put(make_game(guest.folder, "hopper"), "/root/game.tar")
        self.addCleanup(guest.run, "systemctl stop flipcade; rm -r /etc/flipcade/games "
                        f"/var/lib/flipcade/*; mv /root/settings {SETTINGS}; "
                        "systemctl start flipcade")
        guest.run(f"cp {SETTINGS} /root/settings; mkdir -p /etc/flipcade/games; "
                  "systemctl stop flipcade; rm -r /var/lib/flipcade/*; "
                  "tar -xf /root/game.tar -C /etc/flipcade/games")
        guest.write(SETTINGS, "[coins]\nfree_play = off\nfrom_pads = on\n[game]\noffer = hopper\n")
        guest.run("systemctl start flipcade; sync")
        pad = guest.plug(PAD)

        def press_until(button, probe, what):
            wait_until(lambda: probe() or pad.tap(button) and False, what)

        press_until("BTN_SELECT", lambda: self.books()["credits"] > 0, "a credit")
        press_until("BTN_SOUTH", lambda: self.show("StatusText").startswith("playing"), "a game")
        saved = "stat -c %s /var/lib/flipcade/game.save 2>/dev/null || echo 0"
        press_until("BTN_SOUTH", lambda: int(guest.run(saved).stdout) > 400, "a saved game")
        self.boot()
        self.wait_for_screen("paused")
        self.assertEqual(self.books()["games"]["hopper"]["plays"], 1)

    def test_comes_back_after_a_kill_ten_crashes_and_a_hang(self):
        self.guest.run("""
            set -e
            show() { systemctl show --value --property=$1 flipcade; }
            for signal in KILL $(yes SEGV | head -n 10) STOP; do
                before=$(show MainPID)
                kill -$signal $before
                until now=$(pidof flipcade) && [ $now != $before ]; do sleep 0.3; done
                until [ $(show ActiveState) = active ]; do sleep 0.3; done
            done""", timeout=600)
        self.assertIn("Watchdog timeout (limit 15s)",
                      self.guest.run("journalctl --unit flipcade").stdout)
        self.wait_for_picture()

    def test_the_processor_stays_out_of_deep_sleep_only_while_a_game_is_on(self):
        def await_wakefulness(wanted):
            """The sound card has a laxer limit of its own."""
            read = "od -An -td4 -N4 /dev/cpu_dma_latency"
            wait_until(lambda: (int(self.guest.run(read).stdout) <= 100) == wanted,
                       f"wakefulness to be {wanted}")

        afresh = "systemctl stop flipcade; rm -r /var/lib/flipcade/*; systemctl start flipcade"
        self.guest.run(afresh)
        self.addCleanup(self.guest.run, afresh)
        self.wait_for_screen("title")
        await_wakefulness(False)
        wait_until(lambda: self.guest.tap_keys("ctrl") or "playing" in self.show("StatusText"),
                   "a game")
        await_wakefulness(True)
        self.guest.run("systemctl kill --signal=KILL flipcade")
        await_wakefulness(False)

    def test_is_confined(self):
        report = self.guest.run("systemd-analyze security flipcade").stdout
        self.assertLessEqual(float(re.search(r"exposure level .*: ([\d.]+)", report)[1]), 2.5)
        pid = self.show("MainPID")
        self.assertNotRegex(self.guest.read(f"/proc/{pid}/status"), r"Uid:\s+0\s")
        writable = self.guest.run(f"""
            nsenter --target {pid} --mount setpriv --reuid flipcade --regid flipcade \
                --clear-groups find / /run/* /dev/* -xdev -type d -writable -prune""", check=False)
        self.assertEqual(writable.stdout.split(), ["/var/lib/flipcade"])

    def terminal(self):
        return self.guest.read("/sys/class/tty/tty0/active").strip()

    def try_every_way_out(self):
        """Ends at the keypad, which shows that the cabinet has had all the keys before."""
        before = self.show("MainPID")
        for keys in ["ctrl_r alt_r f2", "ctrl_r alt_r delete", "alt_r f3", "alt_r right",
                     "alt_r sysrq r", "alt_r sysrq b", "esc", "power", "sleep", "f2"]:
            self.guest.tap_keys(*keys.split())
        self.wait_for_screen("pin")
        self.assertEqual((self.terminal(), self.show("MainPID")), ("tty1", before))
        self.assertEqual(self.guest.run("terminal_modes </dev/tty0").stdout,
                         "graphics keyboard-off\n")

    def test_no_key_leads_out_of_a_locked_cabinet_until_the_menu_is_open(self):
        guest = self.guest
        self.addCleanup(guest.run, f": >{SETTINGS}; systemctl restart flipcade")
        guest.write(SETTINGS, "cabinet.pin = 1111\ntiming.max_fps = 20\n")
        # While a key is down the keyboard is not taken, like one that was plugged in just now.
        guest.key("t", True)
        guest.run("systemctl restart flipcade")
        self.wait_for_picture()
        self.try_every_way_out()
        guest.key("t", False)
        guest.tap_keys("1")
        self.wait_for_screen("title")

        keys = guest.plug(SYSTEM_KEYS)
        wait_until(lambda: keys.node in guest.run(f"ls -l /proc/{self.show('MainPID')}/fd",
                                                  check=False).stdout,
                   "the system keys")
        like_logind = guest.start(["sh", "-c", f"exec <{keys.node}; echo open; exec od -v -w24"])
        like_logind.wait_for("open")
        keys.tap("KEY_POWER")
        keys.tap("KEY_SLEEP")
        self.try_every_way_out()
        keys.unplug()
        like_logind.wait()
        self.assertEqual(like_logind.stdout.split(), ["open", "0000000"])

        for _ in "1111":
            guest.tap_keys("spc")
        self.wait_for_screen("service")
        guest.tap_keys("ctrl_r", "alt_r", "f2")
        wait_until(lambda: self.terminal() == "tty2", "the other terminal")

    def test_only_frames_and_sound_are_real_time_and_sound_comes_first(self):
        self.wait_for_picture()
        # The unit grants the priorities last of all, which may be after the first picture.
        wait_until(lambda: self.show("SubState") == "running", "the end of the unit's start")
        pid = self.show("MainPID")
        name_field, priority_field, policy_field, fifo = 2, 40, 41, "1"
        threads = self.guest.run(f"cut -d' ' -f1,{name_field},{priority_field},{policy_field} "
                                 f"/proc/{pid}/task/*/stat").stdout
        others = {line.split()[0]: line.split()[1:] for line in threads.splitlines()}
        self.assertEqual(others.pop(pid), ["(flipcade)", "1", fifo])
        self.assertGreater(len(others), 4)
        self.assertEqual([each for each in others.values() if each[1] != "0"],
                         [["(sound)", "2", fifo]])
        self.assertNotRegex(self.guest.read(f"/proc/{pid}/status"), r"VmLck:\s+0 kB")
        self.assertEqual(self.show("RestrictRealtime"), "yes")

    def test_it_starts_though_real_time_priority_is_refused(self):
        self.addCleanup(self.guest.run, "umount /usr/bin/chrt; systemctl restart flipcade")
        self.guest.run("mount --bind /bin/false /usr/bin/chrt; systemctl restart flipcade")
        self.wait_for_picture()
        self.assertEqual(self.guest.run(f"cut -d' ' -f41 /proc/{self.show('MainPID')}/stat").stdout,
                         "0\n")

    def test_art_and_saving_do_not_come_before_the_kernel(self):
        self.wait_for_picture()
        nice_field, policy_field, batch = 19, 41, "3"
        threads = self.guest.run(f"cut -d' ' -f{nice_field},{policy_field} "
                                 f"/proc/{self.show('MainPID')}/task/*/stat").stdout
        niceness = [nice for nice, policy in map(str.split, threads.splitlines())
                    if policy == batch]
        self.assertEqual(niceness, ["0", "0"])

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
        self.assertEqual(self.guest.run("terminal_modes </dev/tty0").stdout,
                         "graphics keyboard-off\n")

    def test_stopping_gives_back_a_console_even_if_the_game_is_killed(self):
        self.start_again_afterwards()
        self.wait_for_picture()
        self.guest.run("systemctl kill --signal=KILL flipcade; systemctl stop flipcade")
        self.assert_login_prompt_works()
        self.assertNotEqual(self.guest.read("/proc/sys/kernel/sysrq"), "0\n")

    def test_upgrade_keeps_settings_and_books_and_removal_gives_tty1_back(self):
        guest = self.guest
        self.wait_for_picture()
        self.addCleanup(guest.write, SETTINGS, guest.read(SETTINGS))
        guest.write(SETTINGS, "# edited\n")
        coins = self.books()["coins"] + 1
        guest.tap_keys("5")
        wait_until(lambda: self.books()["coins"] == coins, "a coin")
        before = self.show("MainPID")
        guest.run(INSTALL)
        self.assertNotIn(self.show("MainPID"), (before, "0"))
        self.assertEqual(self.show("UnitFileState"), "enabled")
        self.assertEqual(guest.read(SETTINGS), "# edited\n")
        self.assertEqual(self.books()["coins"], coins)

        self.start_again_afterwards()
        self.addCleanup(guest.run, INSTALL)
        guest.run("dpkg --force-unsafe-io --remove flipcade")
        self.assert_login_prompt_works()

    def test_with_the_menu_the_machine_powers_off(self):
        self.wait_for_picture()
        self.guest.tap_keys("f2")
        self.wait_for_screen("service")
        # Past Exit to Power off, then Yes.
        for key in ("up", "up", "ctrl", "right"):
            before = self.guest.screenshot()
            self.guest.tap_keys(key)
            wait_until(lambda: self.guest.screenshot() != before, "the menu to answer")
        self.guest.tap_keys("ctrl")
        type(self).is_off = True
        self.guest.wait_for_power_off()
        self.assertIn("reboot: Power down", self.guest.console())
