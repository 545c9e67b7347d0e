"""A 15 kHz tube gets no mode that nobody chose, whatever goes wrong with the settings file."""

import re
import signal
from pathlib import Path

from vcab import GuestTestCase, wait_until
from vcab.display_faults import install_faults, with_faults

TUBE, CONSOLE = "320x240", "800x600"
MODELINE = "6.7 320 336 368 426 240 244 247 262 -hsync -vsync"
GOOD = f"[display]\nmodeline = {MODELINE}\n"
SLIPS = {
    "a number missing": GOOD.replace(" 247", "").encode(),
    "a decimal comma": GOOD.replace("6.7", "6,7").encode(),
    "en dashes": GOOD.replace("-", "\N{EN DASH}").encode(),
    "a misspelt key": GOOD.replace("modeline", "modline").encode(),
    "a misspelt section": GOOD.replace("display", "dispaly").encode(),
    "a multiplication sign": "[display]\nmode = 320\N{MULTIPLICATION SIGN}240\n".encode(),
    "UTF-16": GOOD.encode("utf-16"),
}


class Tube(GuestTestCase):
    """Left to choose, flipcade would take this monitor's 1280x800."""

    options = dict(devices=["VGA"], kernel_arguments=[f"video=Virtual-1:{CONSOLE}"])
    seconds = 45

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        install_faults(cls.guest)
        cls.guest.put_program(Path(__file__).with_name("display_state.c"), "libdrm")

    def start(self, settings, *faults, state=""):
        """Starts with an empty state folder, unless one is named."""
        self.guest.write("/tmp/tube.ini", settings)
        game = self.guest.start(f"{with_faults('trace', *faults)} flipcade --kiosk --config "
                                f"tube.ini --state-dir {state or '$(mktemp -d)'} </dev/tty1")
        game.wait_for("first frame")
        return game

    def assert_only_mode(self, game, mode):
        """Both on the screen now, and in every request that the driver has had."""
        seen = self.guest.screenshot()
        self.assertEqual(f"{seen.width}x{seen.height}", mode)
        self.assertEqual(set(re.findall(r"mode set: (\d+x\d+)", game.output)), {mode})

    def set_monitor(self, status):
        self.guest.run(f"echo {status} | tee /sys/class/drm/card*-Virtual-1/status && "
                       "udevadm trigger --settle -c change -s drm -y 'card?'")

    def test_with_no_good_settings_a_slip_keeps_the_mode_on_the_screen(self):
        for name, slip in SLIPS.items():
            with self.subTest(name):
                game = self.start(slip)
                self.assert_only_mode(game, CONSOLE)
                self.assertIn("tube.ini", game.output)
                self.assertIn("keeps the mode", game.output)
                self.assertEqual(game.stop(), 0)

    def test_a_slip_at_the_next_start_brings_the_last_good_mode(self):
        self.assertEqual(self.start(GOOD, state="kept").stop(), 0)
        for name, slip in SLIPS.items():
            with self.subTest(name):
                game = self.start(slip, state="kept")
                self.assert_only_mode(game, TUBE)
                self.assertEqual(game.stop(), 0)

    def test_neither_a_reload_nor_a_replug_brings_another_mode(self):
        game = self.start(GOOD)
        for slip in SLIPS.values():
            self.guest.write("/tmp/tube.ini", slip)
            game.signal(signal.SIGHUP)
            game.wait_for("settings reloaded")
            self.assert_only_mode(game, TUBE)
        self.assertEqual(game.output.count("mode set:"), 1, game.output)

        self.set_monitor("off")
        game.wait_for("no monitor is connected")
        self.assertNotIn("crtc", self.guest.run("display_state").stdout, "the console is back")
        self.set_monitor("detect")
        game.wait_for("display: bochs")
        self.assert_only_mode(game, TUBE)
        self.assertEqual(game.output.count(f"mode set: {TUBE}"), 2, game.output)

    def test_the_picture_moves_while_a_monitor_is_probed(self):
        game = self.start(GOOD, "slow-probe")
        self.guest.write("/tmp/slow-probe", "")
        self.addCleanup(self.guest.run, "rm /tmp/slow-probe")
        self.set_monitor("detect")
        game.wait_for("probing")
        before = self.guest.screenshot()
        wait_until(lambda: self.guest.screenshot() != before, "the picture to move")
