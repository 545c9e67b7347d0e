"""`new-game` and `check-game`, as the tutorial uses them."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from case import PROJECT, SMALL
from game_case import ASSETS, LIBRARY, GameCase


class NewGame(GameCase):
    def build(self, *targets):
        """With the headers and the pkg-config file laid out as they are installed."""
        prefix = self.folder / "prefix"
        for place, files in [("include/flipcade", PROJECT.glob("include/flipcade/*.h")),
                             ("share/pkgconfig", [ASSETS.parent / "include/flipcade.pc"])]:
            (prefix / place).mkdir(parents=True)
            for file in files:
                shutil.copy(file, prefix / place)
        self.flipcade("new-game", "sky-hopper")
        environment = {"PATH": self.environment["PATH"], "HOME": str(self.folder),
                       "PKG_CONFIG_PATH": str(prefix / "share/pkgconfig")}
        for command in ["setup", "build", "--werror"], ["compile", "-C", "build", *targets]:
            subprocess.run(["meson", *command], cwd=self.folder / "sky-hopper", env=environment,
                           check=True, stdout=subprocess.DEVNULL)
        return self.folder / "sky-hopper/build/sky-hopper"

    def test_it_builds_passes_the_checks_and_plays_when_copied_in(self):
        game = self.build()
        self.flipcade("check-game", game, "--seconds=64")
        shutil.copytree(game, self.folder / "games" / game.name)
        self.assertIn("SKY HOPPER (sky-hopper)", self.flipcade("games").stdout)
        played = self.stats("--display=headless:160x120@20", "--seed=1", "--demo",
                            "--game=sky-hopper")
        self.assertGreater(min(played["scores"]), 0)

    @unittest.skipUnless(Path("/usr/aarch64-linux-gnu/include").exists(), "no cross compiler")
    def test_one_command_builds_it_for_a_raspberry_pi_too(self):
        game = self.build("pi")
        self.assertEqual((game / "aarch64.so").read_bytes()[18:20], b"\xb7\0")
        self.assertTrue((game / LIBRARY).exists())

    def test_the_tutorials_whole_game_passes_the_checks(self):
        page = (PROJECT / "docs/making-a-game.md").read_text()
        self.flipcade("new-game", "presses")
        game = self.folder / "presses"
        (game / "game.c").write_text(re.search(r"```c\n(.*?)```", page, re.S)[1])
        self.compile(game, game / "game.c")
        self.flipcade("check-game", game)

    def test_a_name_that_cannot_be_used_is_refused_and_nothing_is_lost(self):
        (self.folder / "mine").mkdir()
        for name, cause in [("My Game", "cannot be an id"), ("maze", "has a game called maze"),
                            ("mine", "is there already")]:
            self.assertIn(cause, self.flipcade("new-game", name, status=1).stderr)
        self.assertCountEqual([path.name for path in self.folder.rglob("*")],
                              ["flipcade.ini", "mine"])

    def test_a_folder_plays_in_place_of_the_installed_game_of_its_name(self):
        self.make_game("maze")
        self.assertEqual(self.stats(SMALL, "--game=./maze", "--seconds=1")["score"], 65)


class CheckGame(GameCase):
    def test_a_game_with_only_what_is_compulsory_passes(self):
        self.assertIn("is ready", self.flipcade("check-game", self.make_game("plain")).stdout)

    def test_each_fault_is_named_with_its_cure(self):
        for macro, promise, cause in [
            ("REMEMBERS", "replays exactly", "another game"),
            ("POINTS_INTO_ITSELF", "survives having its state copied", "another game"),
            ("ALLOCATES", "allocates nothing", "malloc"),
            ("ROLLS_DICE", "asks for no clock", "rand"),
            ("DAWDLES", "draws quickly enough", "repaints"),
            ("FLASHES", "does not flash", "three times a second"),
            ("CUTS_TEXT", "has text that can be read", "is cut"),
            ("NEVER_ENDS", "ends", "not over"),
            ("RAVES", "keeps to the interface", "outside 0 to"),
            ("MISSPELLS_A_SOUND", "keeps to the interface", "bang"),
            ("SHOWS_A_LOGO", "has every picture", "logo.png is missing"),
            ("NEEDS_MORE", "loads and starts", "undefined symbol"),
            ("CRASHES", "replays exactly", "crashes"),
            ("HANGS", "replays exactly", "hangs"),
        ]:
            with self.subTest(macro):
                game = self.make_game(f"{macro}/plain", macro)
                report = self.flipcade("check-game", game, "--seconds=4", status=1).stdout
                first = re.search(r"FAULT +(.*)\n(.*)\n +Cure: \w", report)
                self.assertIn(promise, first[1], report)
                self.assertIn(cause, first[2], report)

    def test_a_folder_that_is_no_game_is_an_error(self):
        self.assertIn("a folder with a game.ini", self.flipcade("check-game", ".", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
