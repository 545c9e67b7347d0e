"""The daily challenge, the scores for a spreadsheet and the events, as a script sees them."""
import csv
import datetime
import io
import json
import shutil
import subprocess
import unittest

from case import PROJECT, Case

TINY = "--display=headless:64x48@20"


class Daily(Case):
    def set_up_of(self, day):
        return dict(line.split(": ") for line in self.flipcade("daily", day).stdout.splitlines())

    def day_with_a_maze(self):
        days = (datetime.date(2027, 2, 1) + datetime.timedelta(day) for day in range(30))
        return next(day for day in days if self.set_up_of(day)["new content"] == "yes")

    def test_it_is_the_same_whatever_the_owner_has_set_or_added(self):
        for day in self.day_with_a_maze(), "2027-02-09", "2027-02-10":
            plain = self.stats(TINY, f"--daily={day}", "--demo", "--seconds=20")
            (self.folder / "mazes").mkdir()
            shutil.copy(PROJECT / "games/maze/mazes/2-coral.txt", self.folder / "mazes")
            other = self.stats(TINY, f"--daily={day}", "--demo", "--seconds=20",
                               "--record=day.replay", "--set=game.lives=9",
                               "--set=game.difficulty=hard", "--set=game.own_mazes=alone",
                               "--set=game.offer=pearls")
            shutil.rmtree(self.folder / "mazes")
            self.assertEqual(plain["state_hash"], other["state_hash"])
            self.assertEqual(plain["mode"], self.set_up_of(day)["mode"])
            self.assertIn(plain["state_hash"], self.flipcade("verify", "day.replay").stdout)

    def test_its_maze_can_be_kept(self):
        day = self.day_with_a_maze()
        maze = self.flipcade("daily", day, "--content").stdout
        (self.folder / "kept.txt").write_text(maze)
        self.flipcade("check-maze", "kept.txt")
        self.flipcade(TINY, f"--daily={day}", "--demo", "--seconds=1", "--record=day.replay")
        self.assertIn(maze.encode(), (self.folder / "day.replay").read_bytes())

    def test_its_scores_are_a_contest_and_in_no_table(self):
        day = self.day_with_a_maze()
        self.flipcade(TINY, f"--daily={day}", "--seconds=90")
        contest, = json.loads(self.flipcade("contests", "--json").stdout)["contests"]
        self.assertEqual((contest["kind"], contest["start"]), ("daily", f"{day} 00:00"))
        best = contest["standings"][0]
        self.assertIn(f"score: {best['score']}\n", self.flipcade("verify", best["replay"]).stdout)
        self.assertIn("daily contest", self.flipcade("contests").stdout)
        self.assertFalse(any(json.loads(self.flipcade("scores", "--json").stdout).values()))

    def test_a_wrong_call_says_why(self):
        for wrong in "2027-02-30", "31.01.2027", "2027-01-31x", "1969-12-31", "2100-01-01":
            self.assertIn("not a date", self.flipcade(f"--daily={wrong}", status=2).stderr)
        self.assertIn("takes no", self.flipcade("--daily=2027-01-31", "--seed=3", status=2).stderr)


class Scores(Case):
    def test_the_csv_has_each_score_as_text_and_goes_into_a_backup(self):
        (self.folder / "flipcade.ini").write_text('[cabinet]\nname = =HYPERLINK("x"), ltd\n')
        for lives in 1, 3:
            self.flipcade(TINY, "--game=maze", "--seconds=90", f"--set=game.lives={lives}")
        printed = self.flipcade("scores", "--csv").stdout
        rows = list(csv.DictReader(io.StringIO(printed)))
        scores = json.loads(self.flipcade("scores", "--json").stdout)["maze"]
        self.assertEqual([(row["table"], int(row["rank"]), int(row["score"])) for row in rows],
                         [("maze", score["rank"], score["score"]) for score in scores])
        self.assertEqual({row["lives"] for row in rows}, {"1", "3"})
        self.assertCountEqual([score.get("lives") for score in scores], [1, None])
        self.assertEqual((rows[0]["initials"], rows[0]["cabinet"]),
                         ("'---", "'=HYPERLINK(\"x\"), ltd"))
        self.flipcade("backup", "stick")
        self.assertEqual((self.folder / "stick/scores.csv").read_text(), printed)


class Events(Case):
    def listen(self):
        reader = subprocess.Popen(**self.command("events", "--state-dir=state"))
        self.addCleanup(reader.communicate)
        self.addCleanup(reader.kill)
        self.wait_for(reader, "waiting for a cabinet")
        return reader

    def test_readers_wait_for_the_cabinet_and_outlast_it(self):
        readers = [self.listen(), self.listen()]
        for _ in range(2):
            self.flipcade("--display=headless:640x480@60", "--state-dir=state", "--mode=rush",
                          "--demo")
            for reader in readers:
                events = (json.loads(line) for line in reader.stdout)
                ending = next(event for event in events if event["event"] == "ending")
                self.assertEqual((ending["mode"], ending["seats"]), ("rush", [1]))

    def test_it_ends_when_nobody_reads_it(self):
        reader = self.listen()
        reader.stdout.close()
        self.assertEqual(reader.wait(timeout=60), 0)


if __name__ == "__main__":
    unittest.main()
