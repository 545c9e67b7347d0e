"""Settings as owners copy them from a sign, a web page or another front end."""

import unittest

from case import SMALL, Case

SAME = {
    "coins.price": {"50": ["$0.50", "0.50", "0,50 €", "50p", "50¢", "£.5"],
                    "100": ["$1", "1.00", "¥100", "1 EUR"]},
    "display.rotation": {"90": ["1", "90°", "right"], "270": ["3", "-90"]},
}


class Spellings(Case):
    def check(self, name, text, status=0):
        section, key = name.split(".")
        (self.folder / "flipcade.ini").write_text(
            f"[coins]\nslot1_value = 25\n[{section}]\n{key} = {text}\n", encoding="utf-8")
        done = self.flipcade("check-config", status=status)
        return done.stdout + done.stderr

    def test_money_and_rotation_mean_what_they_say(self):
        for name, values in SAME.items():
            for value, spellings in values.items():
                for text in spellings:
                    self.assertRegex(self.check(name, text),
                                     rf"(?m)^{name} = {value}\b", text)

    def test_an_ambiguous_sum_gets_the_right_advice(self):
        self.assertIn("the nearest is 100", self.check("coins.price", "100.00", status=1))
        self.assertIn("the nearest is 1000", self.check("coins.price", "1,000", status=1))

    def test_a_locale_chooses_its_language(self):
        french = self.picture("--set=cabinet.language=fr")
        self.assertNotEqual(self.picture(), french)
        for locale in "fr_FR", "fr-CA", "fr_BE.UTF-8":
            self.assertEqual(self.picture(f"--set=cabinet.language={locale}"), french)
        self.assertNotIn("no language", self.flipcade(
            SMALL, "--seconds=0.1", "--set=cabinet.language=fr_FR").stderr)


if __name__ == "__main__":
    unittest.main()
