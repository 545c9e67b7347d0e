"""flipcade-window on a virtual X desktop, worked with real key presses and mouse clicks."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT / "tools"))

from vcab.cache import run  # noqa: E402
from vcab.waiting import PATIENCE, wait_until  # noqa: E402

FLIPCADE, WINDOW = os.environ["FLIPCADE"], os.environ["FLIPCADE_WINDOW"]
PLAYED = PROJECT / "tests/fixtures/cabinets-1.0"


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait, PATIENCE)
        self.addCleanup(process.kill)
        return process

    def printed(self, command, state):
        return json.loads(run(FLIPCADE, command, "--json", "--state-dir", state))


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool") or os.environ.get("CI"),
                     "it needs Xvfb and xdotool")
class Window(Case):
    def setUp(self):
        super().setUp()
        number = self.folder / "display-number"
        with open(number, "w") as file:
            desktop = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24",
                                 "-nolisten", "tcp", "-fbdir", self.folder, stdout=file,
                                 stderr=subprocess.DEVNULL)
        self.addCleanup(desktop.wait, PATIENCE)
        self.addCleanup(desktop.terminate)  # Lets it remove its socket.
        self.log, self.stats = self.folder / "log", self.folder / "stats.json"
        self.sound, self.state = self.folder / "sound.raw", self.folder / "state"
        self.environment = {
            # The only systemctl on this path is the test's own.
            "PATH": str(self.folder), "DISPLAY": ":" + wait_until(number.read_text, "Xvfb").strip(),
            "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.sound),
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def xdotool(self, *arguments):
        return run("xdotool", *arguments, env={"DISPLAY": self.environment["DISPLAY"]},
                   timeout=PATIENCE)

    def open_window(self, *arguments):
        with open(self.log, "w") as log:
            self.program = self.start(
                WINDOW, "--config=/dev/null", "--set=display.mode=640x480", "--stats", self.stats,
                "--state-dir", self.state, *arguments, env=self.environment, stderr=log)
        self.wait_for("first frame shown")
        self.window = self.xdotool("search", "--class", "flipcade").strip()
        self.xdotool("windowfocus", "--sync", self.window)

    def wait_for(self, text):
        wait_until(lambda: text in self.log.read_text() or self.program.poll() is not None, text,
                   interval=0.05)
        self.assertIn(text, self.log.read_text())

    def tap(self, *keys):
        self.xdotool("key", "--delay", "200", *keys)

    def final_stats(self):
        self.assertEqual(self.program.wait(PATIENCE), 0, self.log.read_text())
        return json.loads(self.stats.read_text())

    def test_keys_pay_for_a_game_that_is_seen_and_heard(self):
        self.open_window("--set=coins.free_play=off", "--set=game.offer=maze")
        self.tap("5")
        wait_until(lambda: self.state.exists() and self.printed("books", self.state)["coins"] == 1,
                   "the coin")

        def started():
            self.tap("Return" if "screen: choice" not in self.log.read_text() else "Control_L")
            return "screen: playing" in self.log.read_text()

        wait_until(started, "a game")
        wait_until(lambda: self.sound.read_bytes().strip(b"\0"), "a sound")
        screen = memoryview((self.folder / "Xvfb_screen0").read_bytes()[-1280 * 800 * 4:])
        self.assertGreater(len(set(screen.cast("I"))), 1000)
        self.tap("Escape")
        stats = self.final_stats()
        self.assertEqual((stats["game"], stats["width"], stats["height"]), ("maze", 640, 480))
        self.assertGreater(stats["frames"], 0)
        self.assertGreater(stats["latency_ms"]["samples"], 0)

    def test_a_click_leaves_the_attract_screen(self):
        self.open_window()
        self.xdotool("mousemove", "--window", self.window, "320", "240", "click", "1")
        self.wait_for("screen: choice")

    def test_the_picture_follows_the_size_of_the_window(self):
        self.open_window()
        self.xdotool("windowsize", self.window, "400", "700")
        self.wait_for("display: window 400x700")
        self.tap("Escape")
        stats = self.final_stats()
        self.assertEqual((stats["width"], stats["height"]), (400, 700))

    def test_power_off_ends_the_program_and_not_the_desktop(self):
        systemctl = self.folder / "systemctl"
        systemctl.write_text("#!/bin/sh\nexit 9\n")
        systemctl.chmod(0o755)
        self.open_window()
        self.tap("F2")
        self.wait_for("screen: service")
        self.tap("Up", "Up", "Control_L", "Right", "Control_L")  # Past Exit to Power off, and Yes.
        self.final_stats()


class NoWindow(Case):
    def test_with_no_desktop_it_says_so(self):
        done = subprocess.run([WINDOW, "--config=/dev/null", "--state-dir", self.folder],
                              env={"ASAN_OPTIONS": "detect_leaks=0"}, capture_output=True,
                              text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 1)
        self.assertIn("cannot open a window", done.stderr)

    def test_headless_gives_the_picture_that_flipcade_gives(self):
        pictures = [self.folder / "window.png", self.folder / "flipcade.png"]
        for program, picture in zip((WINDOW, FLIPCADE), pictures):
            run(program, "--config=/dev/null", "--display=headless:320x240@60", "--game=maze",
                "--demo", "--seed=1", "--seconds=5", "--state-dir", self.folder / picture.stem,
                "--screenshot", picture)
        self.assertEqual(pictures[0].read_bytes(), pictures[1].read_bytes())

    def test_only_the_window_program_needs_sdl(self):
        self.assertIn("libSDL2", run("readelf", "--dynamic", WINDOW))
        self.assertNotRegex(run("readelf", "--dynamic", FLIPCADE), "SDL|X11|wayland")


class CarryOver(Case):
    def setUp(self):
        super().setUp()
        self.usual = self.folder / "flipcade"
        self.usual.mkdir()
        run("mke2fs", "-q", "-t", "ext4", "-d", PLAYED / "bar/state",
            self.usual / "virtual-cabinet.ext4", "32M")

    def carry_over(self):
        return run(PROJECT / "tools/carry-over", env={"XDG_STATE_HOME": str(self.folder)}).strip()

    def assert_has_scores_of(self, state, cabinet):
        def points(folder):
            return [row["score"] for table in self.printed("scores", folder).values()
                    for row in table]

        self.assertEqual(points(state), points(PLAYED / cabinet / "state"))
        self.assertTrue(points(state))

    def test_scores_go_to_the_usual_folder_once(self):
        self.assertEqual(self.carry_over(), str(self.usual))
        self.assert_has_scores_of(self.usual, "bar")
        self.assertTrue((self.usual / "virtual-cabinet.ext4.old").exists())
        (self.usual / "scores").write_text("newer")
        self.assertEqual(self.carry_over(), str(self.usual))
        self.assertEqual((self.usual / "scores").read_text(), "newer")

    def test_scores_that_were_made_on_a_console_are_kept_too(self):
        shutil.copytree(PLAYED / "home/state", self.usual, dirs_exist_ok=True)
        for _ in range(2):
            self.assert_has_scores_of(self.carry_over(), "bar")
            self.assert_has_scores_of(self.usual, "home")

    def test_a_damaged_disk_is_left_as_it_is(self):
        (self.usual / "virtual-cabinet.ext4").write_text("not a disk")
        self.assertEqual(self.carry_over(), str(self.usual))
        self.assertEqual([file.name for file in self.usual.iterdir()], ["virtual-cabinet.ext4"])


if __name__ == "__main__":
    unittest.main()
