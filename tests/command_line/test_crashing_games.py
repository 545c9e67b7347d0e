"""A game that crashes or hangs costs a restart, and after the second time is off offer."""

import json
import os
import signal
import unittest

from case import SMALL
from game_case import LIBRARY, GameCase

PAID = "--set=coins.free_play=off"


class CrashingGames(GameCase):
    def crash(self, status=-signal.SIGABRT):
        log = self.flipcade(SMALL, PAID, "--game=bad", "--seconds=5", status=status).stderr
        self.assertIn("the game bad has crashed or hung", log)

    def credits(self):
        return json.loads(self.flipcade("books", "--json").stdout)["credits"]

    def test_each_crash_is_paid_back_once_and_the_second_withdraws_the_game(self):
        game = self.make_game("games/bad", "CRASHES")
        self.crash()
        for _ in range(2):
            self.assertEqual(self.stats(SMALL, PAID, "--seconds=1")["screen"], "title")
            self.assertEqual(self.credits(), 1)
        self.crash()
        for _ in range(2):
            self.assertIn("hung twice", self.flipcade(SMALL, PAID, "--game=bad", status=1).stderr)
            self.assertEqual(self.credits(), 2)
        self.assertEqual(self.stats(SMALL, "--game=maze", "--seconds=1")["screen"], "playing")

        os.utime(game / LIBRARY, (1, 1))
        self.assertEqual(self.stats(SMALL, "--game=bad", "--seconds=1")["screen"], "playing")

    def test_a_game_that_never_returns_is_ended(self):
        self.make_game("games/bad", "SLEEPS")
        self.crash()
        self.assertIn("hung once", self.flipcade(SMALL, PAID, "--seconds=1").stderr)
        self.assertEqual(self.credits(), 1)

    def test_a_game_that_exits_has_crashed(self):
        self.make_game("games/bad", "EXITS")
        self.crash(status=0)
        self.assertIn("hung once", self.flipcade(SMALL, PAID, "--seconds=1").stderr)

    def test_a_saved_game_that_can_no_longer_be_played_is_paid_back(self):
        game = self.make_game("games/plain")
        self.flipcade(SMALL, PAID, "--game=plain", "--seconds=2")
        game.rename(self.folder / "removed")
        self.flipcade(SMALL, PAID, "--seconds=1")
        self.assertEqual(self.credits(), 1)


if __name__ == "__main__":
    unittest.main()
