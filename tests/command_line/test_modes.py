"""Every game and mode, started from the command line."""

import json
import unittest

from case import Case

TINY = "--display=headless:64x48@20"


class Modes(Case):
    def modes(self):
        games = json.loads(self.flipcade("games", "--json").stdout)["games"]
        return [(game["id"], mode) for game in games for mode in game["modes"]]

    def test_the_list_has_the_same_modes_as_text_and_as_json(self):
        text = self.flipcade("games").stdout
        self.assertIn(("maze", "classic"), [(game, mode["id"]) for game, mode in self.modes()])
        for game, mode in self.modes():
            self.assertIn(f"({game})", text)
            self.assertRegex(text, f"{mode['id']} +{mode['min_players']} to {mode['max_players']}")

    def test_a_demo_of_each_mode_plays_every_seat_and_its_replay_verifies(self):
        for game, mode in self.modes():
            with self.subTest(game=game, mode=mode["id"]):
                players = mode["max_players"]
                stats = self.stats(TINY, "--demo", "--seed=4", f"--game={game}", "--seconds=25",
                                   f"--mode={mode['id']}", f"--players={players}",
                                   "--skill=regular", "--record=demo.replay")
                self.assertEqual((stats["game"], stats["mode"]), (game, mode["id"]))
                self.assertEqual(len(stats["scores"]), players)
                self.assertEqual(stats["scores"][0], stats["score"])
                playing = stats["scores"][:1] if mode["play"] == "turns" else stats["scores"]
                self.assertGreater(min(playing), 0)
                self.assertIn(stats["state_hash"], self.flipcade("verify", "demo.replay").stdout)

    def test_a_demo_of_the_maze_goes_as_in_release_1_0(self):
        stats = self.stats(TINY, "--demo", "--seed=1", "--seconds=30")
        self.assertEqual((stats["score"], stats["state_hash"]), (1980, "411d62d08e5757de"))

    def test_the_skills_play_differently(self):
        hashes = {self.stats(TINY, "--demo", "--seed=1", "--seconds=20", "--skill", skill)
                  ["state_hash"] for skill in ("novice", "Regular", "expert")}
        self.assertEqual(len(hashes), 3)

    def test_what_does_not_go_together_is_a_wrong_call(self):
        for arguments, cause in (("--mode=blitz", "the modes are classic"),
                                 ("--players=5", "from 1 to 4"),
                                 ("--game=maze --players=3", "takes 1 to 2 players, not 3"),
                                 ("--demo --skill=godlike", "novice, regular or expert"),
                                 ("--skill=novice", "needs --demo"),
                                 ("--replay=x --mode=classic", "sets its own game")):
            self.assertIn(cause, self.flipcade(*arguments.split(), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
