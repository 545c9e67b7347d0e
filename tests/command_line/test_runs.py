"""The program as a script sees it, on the headless display."""

import json
import shutil
import signal
import struct
import unittest
import wave

from case import PROJECT, SMALL, Case


class Calls(Case):
    def test_help_and_version(self):
        self.assertIn("check-maze FILE", self.flipcade("--help").stdout)
        self.assertRegex(self.flipcade("--version").stdout, r"^flipcade \d+\.\d+\.\d+\n$")

    def test_every_option_is_in_the_manuals(self):
        words = self.flipcade("--help").stdout.replace(",", " ").split()
        for page in "docs/command-line.md", "docs/flipcade.6":
            text = (PROJECT / page).read_text().replace("\\-", "-")
            for option in {word for word in words if word.startswith("--")}:
                self.assertIn(option, text, page)

    def test_a_wrong_call_exits_with_2_and_names_the_fault(self):
        for arguments, named in [
            (["--colour"], "--colour"), (["-x"], "-x"), (["-xy"], "-x"), (["--demo=1"], "--demo"),
            (["dance"], "dance"), ([""], "no command"), (["verify"], "needs a file"),
            (["verify", "a", "b"], "'b'"), (["--seed"], "--seed"), (["--stats="], "--stats"),
            (["--seed=-1"], "-1"), (["--level=0"], "--level"), (["--seconds=nan"], "nan"),
            (["--game=chess"], "maze, boulders"), (["--display=headless:0x0"], "headless"),
            (["--set=game.lifes=3"], "lives"), (["--json"], "--json"),
            (["scores", "--demo"], "--demo"), (["--replay=a", "--demo"], "--replay"),
            (["--audio-out=a.wav"], "headless"), (["--game=%s%n\n"], "%s%n"),
        ]:
            with self.subTest(arguments):
                complaint = self.flipcade(*arguments, status=2).stderr
                self.assertIn(named, complaint)
                self.assertEqual(complaint.count("\n"), 1)

    def test_a_result_with_nowhere_to_go_is_refused_before_the_game(self):
        for option in "--screenshot", "--record", "--stats":
            result = self.flipcade(SMALL, "--demo", f"{option}=nowhere/file", status=1)
            self.assertRegex(result.stderr, r"^flipcade: nowhere/file .*\n$")

    def test_a_full_disk_fails_the_run_and_spares_the_other_results(self):
        result = self.flipcade(SMALL, "--demo", "--seconds=1", "--record=/dev/full",
                               "--stats=stats.json", status=1)
        self.assertIn("/dev/full: No space", result.stderr)
        self.assertEqual(self.read_stats()["frames"], 60)


class Replays(Case):
    def test_a_replay_has_one_hash_and_one_duration_at_every_refresh_rate(self):
        games = json.loads(self.flipcade("games", "--json").stdout)["games"]
        for game, mode in [(game["id"], mode["id"]) for game in games for mode in game["modes"]]:
            played = self.stats(SMALL, "--demo", f"--game={game}", f"--mode={mode}", "--seed=5",
                                "--seconds=20", "--record=game.replay")
            self.assertGreater(played["score"], 0)
            self.assertIn(played["state_hash"], self.flipcade("verify", "game.replay").stdout)
            for rate in 24, 50, 60, 75, 144:
                with self.subTest(game=game, mode=mode, rate=rate):
                    stats = self.stats(f"--display=headless:160x120@{rate}", "--replay=game.replay")
                    for field in "state_hash", "score", "level", "ticks":
                        self.assertEqual(stats[field], played[field])
                    self.assertAlmostEqual(stats["seconds"], 20, delta=0.08)
                    self.assertAlmostEqual(stats["frames"], 20 * rate, delta=3)

    def test_a_bad_replay_is_refused_by_name(self):
        self.flipcade(SMALL, "--demo", "--seconds=5", "--record=good")
        good = (self.folder / "good").read_bytes()
        for content in b"", good[:-5], good[:99] + bytes([good[99] ^ 1]) + good[100:], b"text":
            (self.folder / "bad.replay").write_bytes(content)
            for arguments in ["verify", "bad.replay"], [SMALL, "--replay=bad.replay"]:
                self.assertIn("bad.replay: ", self.flipcade(*arguments, status=1).stderr)


class Runs(Case):
    def test_stats_hold_what_scripts_rely_on(self):
        stats = self.stats("--display=headless:160x120@59.94", "--demo", "--level=3",
                           "--seconds=10")
        self.assertEqual((stats["timing"], stats["frames"], stats["ticks"], stats["missed_frames"],
                          stats["level"], stats["game"]), ("virtual", 599, 599, 0, 3, "maze"))
        self.assertAlmostEqual(stats["refresh_hz"], 59.94)
        self.assertLessEqual(stats["work_us"]["p50"], stats["work_us"]["p99"])
        self.assertEqual(stats["latency_ms"], {"mean": 0, "p99": 0, "samples": 0})

    def test_results_are_written_after_sigterm(self):
        process = self.start(SMALL, "--stats=stats.json", "--screenshot=shot.png")
        process.terminate()
        process.communicate()
        self.assertEqual(process.returncode, 0)
        self.assertGreater(self.read_stats()["frames"], 0)
        self.assertEqual(struct.unpack(">II", (self.folder / "shot.png").read_bytes()[16:24]),
                         (160, 120))

    def test_the_sound_lasts_as_long_as_the_run(self):
        self.flipcade(SMALL, "--demo", "--seconds=2", "--audio-out=out.wav")
        with wave.open(str(self.folder / "out.wav")) as sound:
            self.assertEqual(sound.getnframes(), 2 * sound.getframerate())
            self.assertTrue(any(sound.readframes(sound.getnframes())))

    def test_two_cabinets_never_share_a_state_folder(self):
        self.start(SMALL)
        self.assertIn(str(self.folder), self.flipcade(SMALL, "--seconds=1", status=1).stderr)
        self.assertEqual(json.loads(self.flipcade("books", "--json").stdout)["coins"], 0)

    def test_bad_settings_stop_all_but_a_kiosk_which_rereads_them_on_sighup(self):
        (self.folder / "flipcade.ini").write_text("[game]\nlives = many\n")
        self.assertIn("many", self.flipcade(SMALL, "--seconds=1", status=1).stderr)
        process = self.start(SMALL, "--kiosk")
        (self.folder / "flipcade.ini").write_text("[game]\nlives = few\n")
        process.send_signal(signal.SIGHUP)
        self.wait_for(process, "few")

    def test_display_settings_change_the_picture(self):
        settings = ["display.rotation=0", "display.rotation=90", "display.rotation=180",
                    "display.rotation=270", "display.margin_left=10", "timing.overlay=on"]
        pictures = [self.picture(f"--set={setting}") for setting in settings]
        self.assertEqual(pictures[0], self.picture())
        self.assertEqual(len(set(pictures)), len(settings))


class OperatorsFiles(Case):
    def test_their_art_is_used_unless_it_is_bad(self):
        ours = self.picture()
        art = self.folder / "art"
        art.mkdir()
        (art / "cabinet-logo.png").write_text("not a picture")
        self.assertEqual(self.picture(), ours)
        self.assertIn("cabinet-logo.png", self.flipcade(SMALL, "--seconds=1").stderr)
        (art / "cabinet-logo.png").write_bytes(ours)
        self.assertNotEqual(self.picture(), ours)

    def test_their_maze_takes_a_turn_and_its_replay_outlives_it(self):
        shipped = sorted((PROJECT / "games/maze/mazes").glob("*.txt"))
        mazes = self.folder / "mazes"
        mazes.mkdir()
        shutil.copy(shipped[1], mazes / "Mine.TXT")
        (mazes / "broken.txt").write_text("#####\n")
        self.assertIn("playable", self.flipcade("check-maze", "mazes/Mine.TXT").stdout)
        refusal = self.flipcade("check-maze", "mazes/broken.txt", status=1)
        self.assertIn("broken.txt", refusal.stderr)

        demo = [SMALL, "--demo", "--seed=1", f"--level={len(shipped) + 1}", "--seconds=10"]
        theirs = self.stats(*demo, "--record=game.replay")["state_hash"]
        shutil.rmtree(mazes)
        self.assertNotEqual(self.stats(*demo)["state_hash"], theirs)
        self.assertIn(theirs, self.flipcade("verify", "game.replay").stdout)


if __name__ == "__main__":
    unittest.main()
