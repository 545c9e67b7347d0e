"""The PIN with a real pad and a real disk: wrong tries, a power cut, and the way back in."""

import signal

from ledger import ask_ledger
from vcab import PAD, GuestTestCase, wait_until


class Pin(GuestTestCase):
    options = dict(devices=["VGA"], state_disk=True)
    seconds = 40

    def write_settings(self, pin):
        self.guest.write("/tmp/bar.ini", f"display.mode = 640x480\ncabinet.pin = {pin}\n")

    def switch_on(self, pin):
        self.write_settings(pin)
        self.pad = self.guest.plug(PAD)
        self.cabinet = self.guest.start(
            "flipcade --kiosk --config /tmp/bar.ini --set timing.max_fps=20")
        self.expect("title")

    def reload(self, pin):
        self.write_settings(pin)
        self.cabinet.signal(signal.SIGHUP)
        self.cabinet.wait_for("settings reloaded")

    def expect(self, screen):
        self.cabinet.wait_for(f"screen: {screen}$")

    def hold_start_and_up(self, screen):
        self.pad.axis("ABS_HAT0Y", -1)
        self.pad.press("BTN_START")
        self.expect(screen)
        self.pad.release("BTN_START")
        self.pad.axis("ABS_HAT0Y", 0)

    def leave(self):
        self.pad.tap("BTN_START")
        self.expect("title")

    def stored_lock(self):
        return ask_ledger(self.guest, "/var/lib/flipcade", "SELECT name, value FROM facts")

    def shows_red_panel(self):
        colours = self.guest.screenshot().colours()
        return any(red > 150 and green < 80 and blue < 100 for red, green, blue in colours)

    def test_the_wait_after_wrong_tries_outlives_a_power_cut(self):
        self.switch_on(pin=1111)
        self.hold_start_and_up("pin")
        for _ in range(4):
            self.pad.tap("BTN_SOUTH", hold_ms=150)  # The cursor starts on the 1.
        self.expect("service")
        self.leave()

        # A slip in the file does not unlock the menu.
        self.reload(pin=2222)
        self.reload(pin=22222)
        self.hold_start_and_up("pin")
        self.assertFalse(self.shows_red_panel())

        def three_tries_are_stored():
            self.pad.tap("BTN_SOUTH")
            return {("wrong_tries", 3), ("must_wait", 1)} <= set(self.stored_lock())

        wait_until(three_tries_are_stored, "three wrong tries")
        self.guest.run("sync")
        self.guest.boot()
        self.switch_on(pin=2222)
        self.hold_start_and_up("pin")
        wait_until(self.shows_red_panel, "the wait")
        self.leave()
        self.reload(pin="off")
        self.hold_start_and_up("service")
