"""Each module includes only what docs/architecture.md lets it use."""

import re
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PICTURE_AND_CUES = ["gfx/scene.h", "gfx/theme.h", "sound/cue.h"]
MAY_USE = {
    "base": [],
    "timing": [],
    "gfx": [],
    "sound": [],
    "games": PICTURE_AND_CUES,
    "cabinet": [*PICTURE_AND_CUES, "games/game.h", "games/rules.h"],
    "platform": ["sound/cue.h"],
}
# Rules must give the same game on every machine, and the pure modules are handed their time.
IMPURE = r"(?<![\w.>])(monotonic_now|clock_gettime|time|rand|random|getrandom|open|fopen)\("


def sources(module):
    files = [file for top in ("src", "include/flipcade")
             for file in (PROJECT / top / module).rglob("*.[ch]")]
    assert files, module
    return files


class Layers(unittest.TestCase):
    def test_includes(self):
        for module, allowed in MAY_USE.items():
            for file in sources(module):
                text = file.read_text()
                for header in re.findall(r"#include <flipcade/(.*)>", text):
                    if header.split("/")[0] not in ("base", module):
                        self.assertIn(header, allowed, file)
                for header in re.findall(r'#include "(\.\./.*)"', text):
                    included = (file.parent / header).resolve()
                    self.assertIn(PROJECT / "src" / module, included.parents)

    def test_pure_modules_read_no_clock_and_open_no_file(self):
        for module in "timing", "sound", "games", "cabinet":
            for file in sources(module):
                code = re.sub(r"//.*", "", file.read_text())
                self.assertIsNone(re.search(IMPURE, code), file)


if __name__ == "__main__":
    unittest.main()
