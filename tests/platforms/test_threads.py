"""The whole program under ThreadSanitizer, with the threads that only real devices start."""

import unittest

from vcab import PAD, PROJECT, GuestTestCase, debian, wait_until
from vcab.cache import run

BUILD = PROJECT / "build-threads-guest"
# libudev fills one static buffer with random bytes to seed its hash tables, from any thread. Each
# table copies the seed, and any mixture of those bytes will do.
SUPPRESSIONS = "race_top:getrandom\n"


@unittest.skipUnless(debian.is_host("amd64"), "the host's ThreadSanitizer cannot run in the guest")
class Threads(GuestTestCase):
    options = dict(devices=["VGA,xres=320,yres=240"], sound=True, cpus=2,
                   qemu_options=["-m", "1024"])
    seconds = 100

    def test_no_race_with_a_pad_sound_rumble_saving_and_hotplug(self):
        if not (BUILD / "build.ninja").exists():
            run("meson", "setup", BUILD, PROJECT, "-Dtests=false", "-Db_sanitize=thread",
                "-Db_lundef=false", "-Dc_link_args=-static-libtsan")
        run("ninja", "-C", BUILD, "src/app/flipcade")
        self.guest.put(BUILD / "src/app/flipcade", "/usr/local/bin/flipcade")
        self.guest.write("/tmp/suppressions", SUPPRESSIONS)
        game = self.guest.start("setarch -R flipcade --kiosk --game maze </dev/tty1",
                                {"TSAN_OPTIONS": "suppressions=/tmp/suppressions"})
        game.wait_for("first frame shown")
        pad = self.guest.plug(PAD)

        def steered_into_a_chaser():
            pad.tap("BTN_SOUTH")
            pad.axis("ABS_HAT0X", -1)
            pad.axis("ABS_HAT0X", 0)
            return pad.rumbles() or game.status is not None

        wait_until(steered_into_a_chaser, "a rumble", timeout=600)
        pad.unplug()
        pad.replug()
        self.guest.run(f"udevadm trigger --subsystem-match=drm --settle; kill -HUP {game.pid}")
        game.wait_for("settings reloaded")
        status = game.stop()
        self.assertNotIn("ThreadSanitizer", game.output, game.output)
        self.assertEqual(status, 0)
        self.assertTrue(self.guest.sound_file.read_bytes()[44:].strip(b"\0"))
