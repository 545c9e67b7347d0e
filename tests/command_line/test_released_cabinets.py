"""Cabinets that were played with a released flipcade open whole in this one.

Each folder of tests/fixtures/cabinets-* has a cabinet's settings and state, and in expected.json
what that release printed before and after one more start. Later releases may add fields.
"""

import csv
import io
import json
import re
import shutil
import unittest

from case import PROJECT, SMALL, Case

FIXTURES = PROJECT / "tests/fixtures"
CABINETS = sorted(FIXTURES.glob("cabinets-*/*"))
PINS = "7319", "9053", "8642", "1221"


class ReleasedCabinets(Case):
    places = "--config=etc/flipcade.ini", "--state-dir=state"

    def output(self, *arguments):
        return self.flipcade(*arguments, *self.places).stdout

    def printed(self):
        scores = json.loads(self.output("scores", "--json"))
        replays = {row["replay"] for table in scores.values() for row in table}
        days = self.output("books", "--csv")
        return {
            "scores": scores,
            "week": json.loads(self.output("scores", "--week", "--json")),
            "contests": json.loads(self.output("contests", "--json"))["contests"],
            "verify": {path: dict(line.split(": ") for line in
                                  self.flipcade("verify", path).stdout.splitlines())
                       for path in sorted(replays)},
            "books": json.loads(self.output("books", "--json")),
            "days": list(csv.DictReader(io.StringIO(days))),
            "settings": dict(re.findall(r'^(\w+\.\w+) = (.*?) +# ', self.output("check-config"),
                                        re.MULTILINE)),
        }

    def assert_prints(self, expected):
        expected = dict(expected)
        if "csv" in expected:
            expected["days"] = list(csv.DictReader(expected.pop("csv")))
        # One cabinet's books were printed without its settings file.
        expected["books"] = {name: value for name, value in expected["books"].items()
                             if value != ""}
        printed = self.printed()
        # Of some settings only the first word was noted.
        for name, value in expected["settings"].items():
            if " " not in value:
                printed["settings"][name] = printed["settings"][name].split(" ")[0]
        self.assert_holds(printed, expected, "printed")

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

    def expected(self, cabinet):
        return json.loads((cabinet / "expected.json").read_text())

    def coins(self):
        return json.loads(self.output("books", "--json"))["coins"]

    def assert_no_pin_in(self, folder):
        for file in filter(lambda path: path.is_file(), (self.folder / folder).rglob("*")):
            self.assertNotRegex(file.read_bytes(),
                                rf"(?im)(^|pin\W*)({'|'.join(PINS)})\b".encode(), file)

    def test_scores_books_replays_settings_and_the_saved_game_are_the_same(self):
        self.assertGreaterEqual(len(CABINETS), 7)
        for cabinet in CABINETS:
            with self.subTest(cabinet.name):
                expected = self.expected(cabinet)
                self.install(cabinet)
                self.assert_prints(expected["before_a_run"])
                had_ledger = (cabinet / "state/ledger.db").exists()
                self.assertEqual((self.folder / "state/ledger.db").exists(), had_ledger)
                resumed = self.stats(SMALL, "--seconds=1", *self.places)
                self.assert_holds(resumed, expected["resumed"], "resumed")
                self.assert_prints(expected["after_a_run"])
                self.assertEqual(list((self.folder / "state").glob("*.damaged")), [])
                for name in [] if had_ledger else ["scores", "books"]:
                    self.assertEqual((self.folder / "state/imported" / name).read_bytes(),
                                     (cabinet / "state" / name).read_bytes())
                self.output("backup", f"backups/{cabinet.name}")
                self.assert_no_pin_in("state")
                self.assert_no_pin_in("backups")

    def test_a_released_backup_makes_a_new_cabinet_the_same(self):
        self.places = "--config=etc/flipcade.ini", "--state-dir=new"
        for cabinet in FIXTURES / "cabinets-2.1/tide-bar", FIXTURES / "cabinets-3.0/harbour-inn":
            with self.subTest(cabinet.name):
                self.output("restore", cabinet / "backup")
                self.assert_prints(self.expected(cabinet)["restored_from_backup"])
                self.assert_no_pin_in("new")
                for part in "etc", "new":
                    shutil.rmtree(self.folder / part)

    def test_winners_and_their_replays_outlast_the_restore_of_another_cabinet(self):
        self.install(FIXTURES / "cabinets-3.0/harbour-inn")
        self.output("restore", FIXTURES / "cabinets-2.1/tide-bar/backup")
        self.flipcade(SMALL, "--seconds=1", *self.places)
        winner, = (contest["standings"][0] for contest in self.printed()["contests"]
                   if contest["kind"] == "operator")
        self.assertEqual((winner["initials"], winner["score"]), ("AAB", 70))
        self.assertIn("score: 70\n", self.flipcade("verify", winner["replay"]).stdout)

    def test_a_cabinets_own_released_backups_count_no_coin_twice(self):
        cabinet = FIXTURES / "cabinets-2.1/pub"
        self.install(cabinet)
        self.flipcade(SMALL, "--seconds=1", *self.places)
        days = self.printed()["days"]
        for name in "earlier-backup", "backup", "backup", "earlier-backup":
            self.output("restore", cabinet / name)
            self.assertEqual(self.printed()["days"], days, name)
        self.assertEqual(len(list((self.folder / "state").glob("before-restore-*"))), 1)

    def test_released_scores_that_are_copied_in_are_merged_at_the_next_start(self):
        self.install(FIXTURES / "cabinets-2.1/pub")
        self.flipcade(SMALL, "--seconds=1", *self.places)
        own, coins = self.printed()["scores"]["maze"], self.coins()
        other = FIXTURES / "cabinets-1.0/bar"
        for file in other / "state/scores", *other.glob("state/*.replay"):
            shutil.copy(file, self.folder / "state")
        self.flipcade(SMALL, "--seconds=1", *self.places)
        rows = own + self.expected(other)["before_a_run"]["scores"]["maze"]
        self.assertEqual([row["score"] for row in self.printed()["scores"]["maze"]],
                         sorted((row["score"] for row in rows), reverse=True)[:10])
        self.assertEqual(self.coins(), coins)
        self.assertFalse((self.folder / "state/scores").exists())


if __name__ == "__main__":
    unittest.main()
