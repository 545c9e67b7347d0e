"""Mistakes in the settings file, from the file to the screen."""

import signal
import unittest

from case import SMALL, Case

TUBE = "6.7 320 336 368 426 240 244 247 262"
PAID = f"[coins]\nfree_play = off\n[display]\nmodeline = {TUBE}\n"
SLIPS = {
    "UTF-16": PAID.encode("utf-16"),
    '"of" is not off or on': PAID.replace("off", "of").encode(),
    '"coins.free_paly"': PAID.replace("play", "paly").encode(),
    '"[coins" is neither': PAID.replace("[coins]", "[coins").encode(),
    "a line of its own": PAID.replace("[coins]\n", "[coins] ").encode(),
}


class Mistakes(Case):
    def write(self, contents):
        (self.folder / "flipcade.ini").write_bytes(contents)

    def run_once_with_good_file(self):
        self.write(PAID.encode())
        self.flipcade(SMALL, "--seconds=0.1")

    def test_a_paid_cabinet_still_asks_for_coins(self):
        self.run_once_with_good_file()
        self.write(b"nonsense")
        asks_for_coins = self.picture("--kiosk", "--set=coins.free_play=off")
        self.assertNotEqual(self.picture("--kiosk", "--set=coins.free_play=on"), asks_for_coins)
        for cause, contents in SLIPS.items():
            self.write(contents)
            self.assertEqual(self.picture("--kiosk"), asks_for_coins, cause)
        (self.folder / "flipcade.ini").unlink()
        self.assertEqual(self.picture("--kiosk"), asks_for_coins)

    def test_the_commands_and_the_cabinet_tell_one_story(self):
        self.run_once_with_good_file()
        for cause, contents in SLIPS.items():
            self.write(contents)
            for said in (self.flipcade("check-config", status=1),
                         self.flipcade("displays", SMALL),
                         self.flipcade(SMALL, "--kiosk", "--seconds=0.1")):
                self.assertIn(cause, said.stderr)
                self.assertIn("last good values are used for coins.free_play", said.stderr)

    def test_a_reload_keeps_the_last_good_settings_and_so_does_the_next_start(self):
        cabinet = self.start(SMALL, "--kiosk")
        self.write(PAID.encode())
        cabinet.send_signal(signal.SIGHUP)
        self.wait_for(cabinet, "settings reloaded")
        self.write(SLIPS["UTF-16"])
        cabinet.send_signal(signal.SIGHUP)
        self.wait_for(cabinet, "used for coins.free_play, display.modeline")
        cabinet.terminate()
        cabinet.communicate(timeout=60)
        self.assertIn("used for coins.free_play, display.modeline",
                      self.flipcade("check-config", status=1).stderr)

    def test_with_no_good_settings_the_mode_is_kept(self):
        for slip in (TUBE[:-4], TUBE + " \u2013hsynk"):
            self.write(f"[display]\nmodeline = {slip}".encode())
            self.assertIn("keeps the mode", self.flipcade("check-config", status=1).stderr)

    def test_a_mistake_among_the_refused_initials_is_named(self):
        (self.folder / "refused-initials.txt").write_text("BOB\nROBERT\n")
        said = self.flipcade("check-config").stderr
        self.assertIn('refused-initials.txt: line 2: "ROBERT"', said)

    def test_what_is_valid_but_cannot_work_is_named(self):
        self.write("cabinet.message = \u3088\u3046\u3053\u305d\ncoins.price = 50".encode())
        for said in (self.flipcade("check-config"), self.flipcade(SMALL, "--seconds=0.1")):
            self.assertIn("cabinet.message", said.stderr)
            self.assertIn("no coin slot has a value", said.stderr)


if __name__ == "__main__":
    unittest.main()
