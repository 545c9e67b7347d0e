"""The state folder, the books and backups, on a real disk."""

import csv
import io
import json
import resource
import shutil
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
        patterns = "state/*", "mazes/*", "flipcade.ini"
        self.assertEqual(self.files(*patterns, inside="new"), self.files(*patterns))

    def test_takings_from_before_dates_are_one_row_in_the_backup_too(self):
        printed = self.flipcade("books", "--csv", "--state-dir=state").stdout
        [row] = csv.DictReader(io.StringIO(printed))
        self.assertEqual((row["date"], row["coins"], row["money"], row["currency"]),
                         ("", "7", "0.00", "EUR"))
        self.assertEqual((self.folder / "stick/backup/books.csv").read_text(), printed)

    def test_a_damaged_backup_changes_nothing(self):
        (self.folder / "stick/backup/state/scores").write_text("flipcade")
        self.assertIn("state/scores is damaged", self.restore("stick/backup", status=1).stderr)
        self.flipcade("restore", "--check", "stick/backup", status=1)
        self.assertIn("there is no backup", self.restore("stick", status=1).stderr)
        self.assertFalse((self.folder / "new").exists())

    def test_a_misspelt_state_folder_or_a_fresh_cabinet_does_not_replace_a_backup(self):
        before = self.files("stick/backup/state/*")
        self.flipcade("backup", "stick/backup", "--state-dir=stat", status=1)
        self.assertIn("more in its books", self.flipcade("backup", "stick/backup", status=1).stderr)
        self.assertEqual(self.files("stick/backup/state/*"), before)
        self.flipcade("backup", "stick/backup", "--state-dir=state")

    def test_a_running_cabinet_is_backed_up_but_not_restored_over(self):
        self.start(SMALL, "--state-dir=new/state")
        self.assertIn("stop it first", self.restore("stick/backup", status=1).stderr)
        self.flipcade("backup", "stick/other", "--state-dir=new/state")
        self.flipcade("restore", "--check", "stick/other")


if __name__ == "__main__":
    unittest.main()
