"""The README's two commands, and the package, on a fresh Debian 13 that has only git."""

import tempfile
import unittest
from pathlib import Path

from vcab import PROJECT
from vcab.cache import run
from vcab.debian import Archive

SCRIPT = """
    git clone --quiet file:///srv/origin.git flipcade
    cd flipcade
    tools/play >../out/play
    tools/test >../out/test || { cat ../out/test; exit 1; }
    apt-get install --yes "$(tools/package)"
    cd .. && rm -r flipcade
    flipcade --display headless:320x240@60 --game maze --demo --seconds 5 --stats out/stats.json
"""


@unittest.skipUnless((PROJECT / ".git").exists(), "it clones the git repository")
class Debian13(unittest.TestCase):
    seconds = 1500

    def test_both_commands_pass_and_the_package_runs(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("git", "clone", "--bare", "--no-hardlinks", PROJECT, folder / "origin.git")
        Archive().run_in_fresh_root(folder, SCRIPT, ["git"])
        self.assertIn("Screenshot:", (folder / "out/play").read_text())
        self.assertRegex((folder / "out/test").read_text(), r"\d{3,} passed, 0 failed\n$")
        self.assertIn('"game": "maze"', (folder / "out/stats.json").read_text())
