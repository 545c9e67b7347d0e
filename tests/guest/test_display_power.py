"""The screen goes off outside the opening hours, and the power button ends the program cleanly."""

import json

from vcab import GuestTestCase, wait_until

EXIT_POWER_OFF = 80


class Power(GuestTestCase):
    options = dict(devices=["VGA,xres=640,yres=480"], modules=["button"])

    def signal_state(self):
        return self.guest.run("cat /sys/class/drm/card*-Virtual-1/dpms").stdout.strip()

    def test_the_signal_is_off_outside_the_opening_hours_until_a_coin(self):
        self.guest.run("date -s '2027-03-01 03:00' && hwclock -w")
        game = self.guest.start("flipcade --kiosk --set 'cabinet.opening_hours=Mon 09:00-17:00' "
                                "</dev/tty1")
        wait_until(lambda: self.signal_state() == "Off", "the signal to go off")
        self.guest.tap_keys("5")
        wait_until(lambda: self.signal_state() == "On", "the signal to come back")
        wait_until(lambda: len(self.guest.screenshot().colours()) > 200, "the cabinet's picture")
        self.assertEqual(game.stop(), 0)

    def test_the_power_button_saves_and_asks_the_unit_for_a_power_off(self):
        game = self.guest.start("flipcade --kiosk --state-dir books </dev/tty1",
                                {"FLIPCADE_SERVICE": "1"})
        game.wait_for("first frame")
        self.guest.tap_keys("5")
        self.guest.qmp("system_powerdown")
        self.assertEqual(game.wait(), EXIT_POWER_OFF)
        books = json.loads(self.guest.run("flipcade books --json --state-dir books").stdout)
        self.assertEqual(books["coins"], 1)
