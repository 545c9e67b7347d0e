"""The state folder, the books and backups, on a real disk."""

import csv
import io
import json
import resource
import shutil
import sqlite3
import subprocess
import unittest

from case import DEADLINE, PROJECT, SMALL, Case


class StateFolder(Case):
    def test_a_misspelt_folder_is_an_error_and_a_new_cabinet_is_not(self):
        for command in "books", "scores":
            result = self.flipcade(command, "--state-dir=stat", status=1)
            self.assertEqual(result.stdout, "")
            self.assertIn("stat: No such file or directory", result.stderr)
        self.assertEqual(json.loads(self.flipcade("books", "--json").stdout)["coins"], 0)

    def test_the_weeks_table_has_only_what_was_played_while_it_was_kept(self):
        for weekly in "off", "on":
            self.flipcade("--display=headless:160x120@20", "--game=maze", "--seconds=120",
                          "--set=game.lives=1", f"--set=scores.weekly={weekly}")
        ever = json.loads(self.flipcade("scores", "--json").stdout)["maze"]
        week = json.loads(self.flipcade("scores", "--week", "--json").stdout)["maze"]
        self.assertEqual((len(ever), len(week)), (2, 1))
        self.assertIn(week[0]["score"], [row["score"] for row in ever])
        self.assertIsNone(week[0]["replay"])

    def test_the_last_good_save_outlasts_a_limit_on_file_size(self):
        options = [SMALL, "--state-dir=state", "--set=game.lives=9"]
        self.flipcade(*options, "--game=maze", "--seconds=8")
        save = (self.folder / "state/game.save").read_bytes()

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))

        result = subprocess.run(**self.command(*options, "--seconds=5"), preexec_fn=limit,
                                timeout=DEADLINE)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("screen: paused", result.stderr)
        self.assertIn("the disk is full", result.stderr)
        self.assertEqual((self.folder / "state/game.save").read_bytes(), save)


class Ledger(Case):
    def test_the_manuals_query_reads_it(self):
        shutil.copytree(PROJECT / "tests/fixtures/cabinets-2.1/pub/state", self.folder / "state")
        self.flipcade(SMALL, "--seconds=1", "--state-dir=state")
        manual = (PROJECT / "docs/formats.md").read_text()
        ledger = sqlite3.connect(f"file:{self.folder}/state/ledger.db?mode=ro", uri=True)
        self.addCleanup(ledger.close)
        days = ledger.execute(manual.split("ledger.db \"")[1].split('"')[0]).fetchall()
        printed = self.flipcade("books", "--csv", "--state-dir=state").stdout
        self.assertEqual([(date, str(coins)) for date, coins, _ in days],
                         [(row["date"], row["coins"])
                          for row in csv.DictReader(io.StringIO(printed))
                          if row["date"]])
        for name, in ledger.execute("SELECT name FROM sqlite_schema WHERE sql IS NOT NULL"):
            self.assertIn(f"`{name}`", manual)

    def test_a_name_stays_text(self):
        self.flipcade("--display=headless:160x120@20", "--game=maze", "--seconds=1")
        name = "=1+1, \"Joe's\" %s"
        (self.folder / "flipcade.ini").write_text(f"cabinet.name = {name}\n")
        self.assertEqual(json.loads(self.flipcade("books", "--json").stdout)["cabinet"], name)
        [row] = csv.DictReader(io.StringIO(self.flipcade("books", "--csv").stdout))
        self.assertEqual(row["cabinet"], "'" + name)

    def test_a_cabinet_that_cannot_read_its_prices_is_not_free(self):
        settings = self.folder / "flipcade.ini"
        paid = "[coins]\nfree_play = off\n[cabinet]\npin = 4711\n"
        for contents in paid.encode("utf-16"), paid.encode(), b"":
            settings.write_bytes(contents)
            log = self.flipcade(SMALL, "--kiosk", "--seconds=1").stderr
            self.assertEqual("cannot tell if it is paid or locked" in log,
                             contents != paid.encode())


class Backups(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "state").mkdir()
        for name in "books", "scores", "menu", "bindings", "relay-97a47a0b.replay":
            shutil.copy(PROJECT / "tests/fixtures/version-1" / name, self.folder / "state")
        (self.folder / "flipcade.ini").write_text("[coins]\ncurrency = EUR\n")
        (self.folder / "mazes").mkdir()
        for name in "Wow?.txt", "wow_.txt", "aux.txt", "Müller: 1.txt":
            (self.folder / "mazes" / name).write_text(name)
        self.flipcade("backup", "stick/backup", "--state-dir=state")

    def files(self, *patterns, inside="."):
        return {str(path.relative_to(self.folder / inside)): path.read_bytes()
                for pattern in patterns for path in (self.folder / inside).glob(pattern)}

    def restore(self, folder, status=0):
        return self.flipcade("restore", folder, "--state-dir=new/state",
                             "--config=new/flipcade.ini", status=status)

    def coins(self, state):
        return json.loads(self.flipcade("books", "--json", f"--state-dir={state}").stdout)["coins"]

    def test_a_backup_survives_fat_and_a_desktop(self):
        for path in sorted((self.folder / "stick/backup").rglob("*"), reverse=True):
            self.assertRegex(path.name, r"^(?!aux\.)[A-Za-z0-9._-]+$")
            self.assertFalse(path.with_name(path.name.upper()).exists())
            path.rename(path.with_name(path.name.upper()))
        listing = self.folder / "stick/backup/FLIPCADE-BACKUP.TXT"
        listing.write_bytes(b"\xef\xbb\xbf" + listing.read_bytes().replace(b"\n", b"\r\n"))
        (self.folder / "stick/backup/STATE/.DS_Store").write_text("litter")
        (self.folder / "stick/backup/BOOKS.CSV").write_text("saved again by a spreadsheet")

        self.restore("stick/backup")
        patterns = "state/*.replay", "mazes/*", "flipcade.ini"
        self.assertEqual(self.files(*patterns, inside="new"), self.files(*patterns))
        self.assertEqual(self.coins("new/state"), 7)

    def test_takings_from_before_dates_are_one_row_in_the_backup_too(self):
        printed = self.flipcade("books", "--csv", "--state-dir=state").stdout
        [row] = csv.DictReader(io.StringIO(printed))
        self.assertEqual((row["date"], row["coins"], row["money"], row["currency"]),
                         ("", "7", "0.00", "EUR"))
        self.assertEqual((self.folder / "stick/backup/books.csv").read_text(), printed)

    def test_a_damaged_backup_changes_nothing(self):
        (self.folder / "stick/backup/state/ledger.db").write_text("flipcade")
        self.assertIn("state/ledger.db is damaged", self.restore("stick/backup", status=1).stderr)
        self.flipcade("restore", "--check", "stick/backup", status=1)
        self.assertIn("there is no backup", self.restore("stick", status=1).stderr)
        self.assertFalse((self.folder / "new").exists())

    def test_a_misspelt_state_folder_or_another_cabinet_does_not_replace_a_backup(self):
        before = self.files("stick/backup/state/*")
        self.flipcade("backup", "stick/backup", "--state-dir=stat", status=1)
        self.assertIn("nothing to back up",
                      self.flipcade("backup", "stick/backup", status=1).stderr)
        self.flipcade(SMALL, "--seconds=1", "--game=maze")
        said = self.flipcade("backup", "stick/backup", "--set=cabinet.name=The Crown").stdout
        self.assertIn("stick/backup/backup-of-The-Crown\n", said)
        self.assertEqual(self.files("stick/backup/state/*"), before)
        self.assertIn("It is from The Crown",
                      self.flipcade("restore", "--check", "stick/backup").stdout)

    def test_a_video_among_the_pictures_is_named_and_left_out(self):
        (self.folder / "pictures").mkdir()
        with open(self.folder / "pictures/party.mp4", "wb") as video:
            video.truncate(70_000_000)
        for command in "backup", "restore":
            said = self.flipcade(command, "stick/backup", "--state-dir=state").stdout
            self.assertEqual("party.mp4" in said, command == "backup")
        self.assertEqual(list((self.folder / "stick").rglob("party*")), [])

    def test_a_restored_settings_file_keeps_its_mode(self):
        settings = self.folder / "flipcade.ini"
        settings.write_text("[coins]\ncurrency = GBP\n")
        settings.chmod(0o640)
        self.assertIn("It brings flipcade.ini",
                      self.flipcade("restore", "stick/backup", "--state-dir=state").stdout)
        self.assertIn("EUR", settings.read_text())
        self.assertEqual(settings.stat().st_mode & 0o777, 0o640)

    def test_a_running_cabinet_is_backed_up_but_not_restored_over(self):
        self.flipcade(SMALL, "--state-dir=new/state", "--seconds=1")
        self.start(SMALL, "--state-dir=new/state")
        self.assertIn("stop it first", self.restore("stick/backup", status=1).stderr)
        self.flipcade("backup", "stick/other", "--state-dir=new/state")
        self.flipcade("restore", "--check", "stick/other")


if __name__ == "__main__":
    unittest.main()
