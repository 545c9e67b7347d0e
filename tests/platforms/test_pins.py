"""Switches on GPIO pins, from the settings file to the books. gpio-sim stands in for a Pi."""

import json

from vcab import GuestTestCase, wait_until

SETTINGS = "/etc/flipcade/flipcade.ini"
CHIP = "/sys/kernel/config/gpio-sim/pi"
WIRING = """
[coins]
free_play = off
[timing]
max_fps = 20
[pins]
player1 = up 17, down GPIO27, left 22, right 23, fire 4, Fire2: 25, start 5, coin 6, pause 900
player4 = fire 12, start 13, service 16
"""


class Pins(GuestTestCase):
    options = dict(kernel="backport", devices=["VGA,xres=320,yres=240"], systemd=True, cpus=2,
                   modules=["gpio_sim"])
    seconds = 60

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.write(SETTINGS, WIRING)
        cls.guest.run("systemd-sysusers && systemctl start flipcade")
        # The chip comes after the cabinet, as a Pi 5's can.
        cls.guest.run("cd /sys/kernel; mountpoint -q config || mount -t configfs none config; "
                      f"mkdir -p {CHIP}/bank; echo 58 >{CHIP}/bank/num_lines; "
                      f"echo pinctrl-bcm2711 >{CHIP}/bank/label; echo 1 >{CHIP}/live")
        wait_until(lambda: "flipcade pins" in cls.guest.run("journalctl -u flipcade").stdout,
                   "the cabinet to find the pins")

    def close(self, pin, bounces=0):
        """A switch joins its pin to ground."""
        self.guest.run(f"cd /sys/devices/platform/gpio-sim*/gpiochip*/sim_gpio{pin}; "
                       + "echo pull-down >pull; echo pull-up >pull; " * bounces
                       + "echo pull-down >pull; sleep 0.08; echo pull-up >pull")

    def coins(self):
        return json.loads(self.guest.run("flipcade books --json").stdout)["coins"]

    def screen(self):
        return self.guest.run("systemctl show --value --property=StatusText flipcade").stdout

    def test_a_coin_that_bounces_counts_once_and_pays_for_a_game(self):
        self.close(6, bounces=2)
        wait_until(self.coins, "the coin")
        wait_until(lambda: self.close(5) or self.screen().startswith("playing"), "a game",
                   interval=1)
        self.assertEqual(self.coins(), 1)
        self.assertIn("pin 900 cannot be used",
                      self.guest.run("journalctl -u flipcade-pins").stdout)

    def test_each_pin_is_its_players_action_and_a_reload_rewires_them(self):
        self.guest.run("systemctl stop flipcade; systemctl start flipcade-pins")
        watcher = self.guest.start("flipcade inputs")
        watcher.wait_for("flipcade pins")
        for pin, action in ((17, "1.*up"), (27, "1.*down"), (25, "1.*fire"), (12, "4.*fire"),
                            (13, "4.*start"), (16, "service")):
            self.close(pin)
            watcher.wait_for(action)
        watcher.stop()

        self.guest.run("systemctl start flipcade")
        self.guest.write(SETTINGS, WIRING.replace("coin 6", "coin 7"))
        self.guest.run("systemctl reload flipcade")
        before = self.coins()
        wait_until(lambda: self.close(7) or self.coins() > before, "a coin", interval=2)
