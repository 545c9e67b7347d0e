"""What the tests of the program as a script sees it share. $FLIPCADE names the program."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

FLIPCADE = os.environ["FLIPCADE"]
PROJECT = Path(__file__).resolve().parents[2]
DEADLINE = 300
SMALL = "--display=headless:160x120@60"


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="flipcade-test-"))
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "flipcade.ini").touch()
        self.environment = {**os.environ, "XDG_STATE_HOME": str(self.folder), "STATE_DIRECTORY": ""}

    def command(self, *arguments):
        return dict(args=[FLIPCADE, "--config=flipcade.ini", *map(str, arguments)], text=True,
                    cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def flipcade(self, *arguments, status=0):
        result = subprocess.run(**self.command(*arguments), timeout=DEADLINE)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def start(self, *arguments):
        process = subprocess.Popen(**self.command(*arguments))
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        self.wait_for(process, "first frame")
        return process

    def wait_for(self, process, text):
        self.assertTrue(any(text in line for line in process.stderr), f"it never said '{text}'")

    def stats(self, *arguments):
        self.flipcade(*arguments, "--stats=stats.json")
        return self.read_stats()

    def read_stats(self):
        return json.loads((self.folder / "stats.json").read_text())

    def picture(self, *arguments):
        self.flipcade(SMALL, "--seconds=1", "--seed=1", "--screenshot=shot.png", *arguments)
        return (self.folder / "shot.png").read_bytes()
