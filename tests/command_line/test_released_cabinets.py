"""Cabinets that were played with a released flipcade open whole in this one.

Each folder of tests/fixtures/cabinets-* has a cabinet's settings and state, and in expected.json
what that release printed before and after one more start. Later releases may add fields.
"""

import json
import re
import shutil
import unittest

from case import PROJECT, SMALL, Case

CABINETS = sorted((PROJECT / "tests/fixtures").glob("cabinets-*/*"))
PLACES = "--config=etc/flipcade.ini", "--state-dir=state"


class ReleasedCabinets(Case):
    def settings(self):
        printed = self.flipcade("check-config", *PLACES).stdout
        return dict(re.findall(r'^(\w+\.\w+) = (".*"|\S+)', printed, re.MULTILINE))

    def printed(self):
        scores = json.loads(self.flipcade("scores", "--json", *PLACES).stdout)
        replays = {row["replay"] for table in scores.values() for row in table}
        return {
            "scores": scores,
            "verify": {path: dict(line.split(": ") for line in
                                  self.flipcade("verify", path).stdout.splitlines())
                       for path in sorted(replays)},
            "books": json.loads(self.flipcade("books", "--json", *PLACES).stdout),
            "settings": self.settings(),
        }

    def assert_holds(self, found, expected, where):
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assertIn(key, found, where)
                self.assert_holds(found[key], value, f"{where}.{key}")
        elif isinstance(expected, list):
            self.assertEqual(len(found), len(expected), where)
            for index, value in enumerate(expected):
                self.assert_holds(found[index], value, f"{where}[{index}]")
        else:
            self.assertEqual(found, expected, where)

    def install(self, cabinet):
        for part in "etc", "state":
            shutil.rmtree(self.folder / part, ignore_errors=True)
            shutil.copytree(cabinet / part, self.folder / part)

    def test_scores_books_replays_settings_and_the_saved_game_are_the_same(self):
        self.assertGreaterEqual(len(CABINETS), 3)
        for cabinet in CABINETS:
            with self.subTest(cabinet.name):
                expected = json.loads((cabinet / "expected.json").read_text())
                self.install(cabinet)
                self.assert_holds(self.printed(), expected["before_a_run"], "before")
                resumed = self.stats(SMALL, "--seconds=1", *PLACES)
                self.assert_holds(resumed, expected["resumed"], "resumed")
                self.assert_holds(self.printed(), expected["after_a_run"], "after")
                self.assertEqual(list((self.folder / "state").glob("*.damaged")), [])
                for taught in cabinet.glob("state/bindings"):
                    kept = self.folder / "state/bindings"
                    self.assertEqual(kept.read_bytes(), taught.read_bytes())


if __name__ == "__main__":
    unittest.main()
