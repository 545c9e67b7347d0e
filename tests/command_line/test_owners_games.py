"""Games in `games/` beside the settings: good ones play, and bad ones are named."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from case import PROJECT, SMALL
from game_case import ASSETS, LIBRARY, GameCase

RAN = "game code ran"
FROZEN = sorted(PROJECT.glob("tests/fixtures/interface-*"))


class OwnersGames(GameCase):
    def listed(self):
        return [game["id"] for game in json.loads(self.flipcade("games", "--json").stdout)["games"]]

    def test_four_functions_get_scores_replays_and_resuming(self):
        self.make_game("games/plain")
        ticks = self.stats(SMALL, "--game=plain", "--seconds=4")["ticks"]
        resumed = self.stats(SMALL, "--seconds=1")
        self.assertEqual([resumed[key] for key in ("screen", "game", "ticks")],
                         ["paused", "plain", ticks])
        self.flipcade(SMALL, "--game=plain", "--seconds=120")
        best = json.loads(self.flipcade("scores", "--json").stdout)["plain"][0]
        self.assertEqual(best["score"], 605)
        self.assertIn("score: 605", self.flipcade("verify", best["replay"]).stdout)
        # Without help pages or an autopilot, the attract cycle has its scores and its best game.
        log = self.flipcade(SMALL, "--set=game.offer=plain", "--seconds=60").stderr
        self.assertIn("screen: best-game", log)
        self.assertNotIn("screen: help", log)
        self.assertIn("no autopilot",
                      self.flipcade(SMALL, "--demo", "--game=plain", status=1).stderr)

    def test_each_kind_of_bad_game_is_named_and_the_others_play(self):
        good = self.make_game("games/plain")
        library = (good / LIBRARY).read_bytes()
        manifest = (good / "game.ini").read_bytes()
        cases = {
            "junk": (LIBRARY, b"<html>" * 99, "not a Linux library"),
            "short": (LIBRARY, library[:len(library) // 2], "cut short"),
            "foreign": (LIBRARY, library[:18] + b"\x08\0" + library[20:], "another processor"),
            "other": (LIBRARY, library.replace(b"flipcade_game", b"flipcade_lame"), "not a game"),
            "unbuilt": (LIBRARY, None, "not built for this processor"),
            "bare": ("game.ini", None, "a folder with a game.ini"),
            "typo": ("game.ini", manifest + b"playres = 2\n", "line 4: playres is not a key"),
            "crowd": ("game.ini", manifest + b"players = 1-9\n", "line 4: players must be"),
            "climber": ("game.ini", manifest + b"content = ../x\n", "a folder inside"),
            "two-medals": ("game.ini", manifest + b"medals = 5, 9\n", "line 4: medals must be"),
            "falling": ("game.ini", manifest + b"[twist]\nmedals = 5, 9, 7\n", "line 5: .* rising"),
            "stray": ("game.ini", b"[twist]\n" + manifest, "line 1: .* follows its mode"),
            "twisted": ("game.ini", manifest + b"[twist]\nplayers = 2\n", "not a key of a twist"),
            "Maze": ("game.ini", manifest, "a duplicate of the game in"),
            "maze-rush": ("game.ini", manifest, "share a score table with maze"),
            "my game": ("game.ini", manifest, "cannot be an id"),
        }
        for name, (file, contents, _) in cases.items():
            path = shutil.copytree(good, good.with_name(name)) / file
            path.unlink() if contents is None else path.write_bytes(contents)
        self.make_game("games/newer", "IS_NEWER")
        cases["newer"] = (None, None, "needs version 999")
        os.mkfifo(good.with_name("pipe"))
        cases["pipe"] = (None, None, "not a game")

        run = self.flipcade(SMALL, "--game=plain", "--seconds=1", "--set=game.offer=plain,junk")
        for log in self.flipcade("check-config").stderr, run.stderr:
            for name, (_, _, cause) in cases.items():
                self.assertRegex(log, rf"warning: games/{name}[/:].*{cause}")
        self.assertIn("screen: playing", run.stderr)
        self.assertEqual(self.listed(), ["maze", "boulders", "pearls", "plain"])

    def test_a_manifest_may_have_quotes_comments_and_pasted_spaces(self):
        (self.make_game("games/plain") / "game.ini").write_text(
            '[game]\ntitle =\u00a0NO #1  # for now\ncolour = #ff0000 # red\n'
            '[mode classic]\nplayers = "1-2"\n')
        game = json.loads(self.flipcade("games", "--json").stdout)["games"][-1]
        self.assertEqual((game["title"], game["modes"][0]["max_players"]), ("NO #1", 2))

    def test_one_that_fails_only_as_it_loads_is_taken_off_offer(self):
        self.make_game("games/needy", "NEEDS_MORE")
        log = self.flipcade(SMALL, "--set=game.offer=needy,pearls", "--seconds=100").stderr
        self.assertRegex(log, "needy.*undefined symbol: function_of_a_later_release")
        self.assertIn("screen: attract-demo", log)

    def test_a_manifest_is_read_as_people_save_it(self):
        game = self.make_game("games/Maze-Runner")
        (game / "game.ini").write_bytes(b'\xef\xbb\xbf[ Game ]\r\n\r\n Title=A "%s"\r\n; A note\r\n'
                                        b"[MODE classic]\r\nPLAYERS = 2 - 3\r\njoin_late = On")
        found = json.loads(self.flipcade("games", "--json").stdout)["games"][-1]
        self.assertEqual([found["id"], found["title"], found["modes"][0]["max_players"],
                          found["modes"][0]["join_late"]], ["maze-runner", 'A "%s"', 3, True])

    def test_the_commands_that_look_on_run_no_code_of_a_game(self):
        self.make_game("games/plain", "TELLS")
        self.assertIn(RAN, self.flipcade(SMALL, "--game=plain", "--seconds=1").stderr)
        for command in ("games", "check-config", "scores", "books", "backup copy",
                        "restore --check copy", "restore copy"):
            self.assertNotIn(RAN, self.flipcade(*command.split()).stderr, command)

    def test_of_thirty_games_only_the_one_that_is_played_is_loaded(self):
        first = self.make_game("games/game-0", "TELLS")
        for number in range(1, 27):
            shutil.copytree(first, first.with_name(f"game-{number}"))
        self.assertEqual(len(self.listed()), 30)
        self.assertEqual(self.flipcade(SMALL, "--game=game-26", "--seconds=1").stderr.count(RAN), 1)

    def test_a_game_plays_on_while_its_library_is_overwritten(self):
        library = self.make_game("games/plain", "NEVER_ENDS") / LIBRARY
        process = self.start(SMALL, "--game=plain", "--seconds=100000")
        self.assertNotIn(str(library), Path(f"/proc/{process.pid}/maps").read_text())
        library.write_bytes(b"")
        self.wait_for(process, "screen: title")
        self.assertIsNone(process.poll())

    def test_a_status_out_of_range_does_no_harm(self):
        self.make_game("games/wild", "RAVES")
        self.flipcade(SMALL, "--game=wild", "--seconds=120")
        tables = json.loads(self.flipcade("scores", "--json").stdout)
        self.assertEqual([row["score"] for row in tables["wild-4p"]], [999999999])

    def test_art_sounds_and_words_are_the_games_own(self):
        def heard(*arguments):
            self.flipcade(SMALL, "--seconds=1", "--audio-out=out.wav", *arguments)
            return any((self.folder / "out.wav").read_bytes()[44:])

        beeper = self.make_game("beeper", "BEEPS")
        self.assertFalse(heard("--game=./beeper", "--state-dir=a"))  # The maze has such a sound.
        (beeper / "sounds").mkdir()
        (beeper / "sounds/mine.txt").write_text("format 1\nsound eat-a\nvoice\n C5\n")
        self.assertTrue(heard("--game=./beeper", "--state-dir=b"))

        game = self.make_game("games/plain", "SHOWS_A_LOGO")
        seen = []

        def is_new_picture():
            seen.append(self.picture("--game=plain", "--set=cabinet.language=de",
                                     f"--state-dir=state-{len(seen)}"))
            return seen.count(seen[-1]) == 1

        def add(path, contents):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(contents)

        self.assertTrue(is_new_picture())
        self.assertFalse(is_new_picture())
        for path, contents in [
            (game / "art/logo.png", (ASSETS / "art/cabinet-crown.png").read_bytes()),
            (self.folder / "art/plain-logo.png", (ASSETS / "art/cabinet-ring.png").read_bytes()),
            (game / "languages/de.po", b'msgid "LEVEL %d"\nmsgstr "STOCK %d"\n'),
            (self.folder / "languages/de.po", b'msgid "LEVEL %d"\nmsgstr "ETAGE %d"\n'),
        ]:
            add(path, contents)
            self.assertTrue(is_new_picture(), path)

    def test_a_game_with_shorter_structs_gets_zeroes_for_the_rest(self):
        self.make_game("games/old", "IS_OLDER")
        self.assertEqual(self.stats(SMALL, "--game=old", "--seconds=2")["game"], "old")
        self.flipcade(SMALL, "--set=game.offer=old", "--seconds=2", "--state-dir=other")

    def test_a_game_built_against_released_headers_works_as_a_new_build_does(self):
        self.assertTrue(FROZEN)
        for release in FROZEN:
            results = []
            for name, include in ("old", release / "include"), ("new", PROJECT / "include"):
                game = shutil.copytree(release / "sampler",
                                       self.folder / release.name / name / "sampler")
                self.compile(game, game / "game.c", include=include)
                named = "--game", game
                results.append([self.picture(*named, "--demo", "--audio-out=out.wav"),
                                (self.folder / "out.wav").read_bytes(),
                                self.flipcade("verify", *named, release / "sampler.replay").stdout])
                self.flipcade("check-game", game, "--seconds=4")
            self.assertEqual(*results)
            # Only the second button scores in it.
            self.assertRegex(results[0][2], r"(?m)^score: [1-9]")

    def test_our_games_export_one_symbol(self):
        libraries = list(ASSETS.glob("games/*/*.so"))
        self.assertEqual(len(libraries), len(self.listed()))
        for library in libraries:
            table = subprocess.check_output(["nm", "--dynamic", "--defined-only", "--just-symbols",
                                             library], text=True)
            # A sanitiser adds some of its own.
            self.assertEqual([name for name in table.split() if not name.startswith("__")],
                             ["flipcade_game"])


if __name__ == "__main__":
    unittest.main()
