"""Builds games as an outsider would, with a compiler and the interface's headers."""

import platform
import subprocess
from pathlib import Path

from case import FLIPCADE, PROJECT, Case

ASSETS = Path(FLIPCADE).resolve().parents[2] / "assets"
LIBRARY = platform.machine() + ".so"
PLAIN_GAME = PROJECT / "tests/command_line/plain_game.c"


class GameCase(Case):
    def compile(self, folder, source, *options, include=PROJECT / "include"):
        subprocess.run(["cc", "-shared", "-fPIC", "-O1", "-I", include, *options, source,
                        "-o", folder / LIBRARY], check=True)

    def make_game(self, path, *macros):
        folder = self.folder / path
        folder.mkdir(parents=True)
        (folder / "game.ini").write_text("[game]\ntitle = PLAIN\n[mode classic]\n")
        self.compile(folder, PLAIN_GAME, *(f"-D{macro}" for macro in macros))
        return folder
