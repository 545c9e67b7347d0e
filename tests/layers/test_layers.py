"""The sources keep to the shape that docs/architecture.md describes."""

import graphlib
import re
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
INTERFACE = sorted(PROJECT.glob("include/flipcade/*.h"))
GAMES = [manifest.parent for manifest in PROJECT.glob("games/*/game.ini")]
PICTURE_AND_CUES = ["gfx/scene.h", "gfx/theme.h", "gfx/language.h", "sound/cue.h"]
MAY_USE = {
    "base": [],
    "timing": [],
    "gfx": [],
    "sound": [],
    "games": ["gfx/scene.h", "sound/cue.h"],
    "storage": [],
    "ledger": ["gfx/scene.h", "games/game.h", "cabinet/settings.h"],
    "backup": ["cabinet/settings.h"],
    "cabinet": [*PICTURE_AND_CUES, "games/game.h"],
    "platform": ["sound/cue.h"],
}
BENEATH = {"ledger": ["storage"], "backup": ["storage", "ledger"], "cabinet": ["storage", "ledger"]}
# What each part of a game may include besides itself.
GAME_PARTS = {"rules": [], "pilot": ["rules"], "view": ["rules"]}
# The settings are the one thing in the pure modules that is read straight from a file.
READS_FILES = PROJECT / "src/cabinet/settings"


def sources(module):
    files = [file for top in (".", "src", "include/flipcade")
             for file in (PROJECT / top / module).rglob("*.[ch]")]
    assert files, module
    return files


def private_includes(file):
    return [((file.parent if (file.parent / header).exists() else PROJECT / "src") / header).resolve()
            for header in re.findall(r'#include "(.*)"', file.read_text())]


def impure_call(code):
    """Finds a call that reads a clock, takes the system's randomness or touches a file."""
    our_file_calls = re.findall(r"^\w[\w *]*?(\w+)\(.*[,;]$",
                                (PROJECT / "include/flipcade/base/file.h").read_text(), re.M)
    calls = [*our_file_calls, "monotonic_now", "clock_gettime", "gettimeofday", "clock", "time",
             "localtime", "localtime_r", "rand", "random", "getrandom", "getenv", "open", "openat",
             "fopen", "opendir", "glob", "stat", "access", "read", "write", "rename", "unlink"]
    code = re.sub(r'//.*|"(\\.|[^"\\\n])*"', "", code)
    return re.search(rf"(?<![\w.>])({'|'.join(calls)})\(", code)


class Layers(unittest.TestCase):
    def test_a_module_includes_only_what_it_may_use(self):
        for module, allowed in MAY_USE.items():
            for file in sources(module):
                for header in re.findall(r"#include <flipcade/(.*)>", file.read_text()):
                    if "/" in header and header.split("/")[0] not in ("base", module):
                        self.assertIn(header, allowed, file)
                own = [PROJECT / module, file.parent,
                       *(PROJECT / "src" / name for name in [module, *BENEATH.get(module, [])])]
                for included in private_includes(file):
                    self.assertTrue(any(map(included.is_relative_to, own)), file)

    def test_games_and_the_interface_include_only_the_interface(self):
        self.assertTrue(GAMES)
        for file in [*INTERFACE, *PROJECT.glob("games/**/*.[ch]")]:
            for header in re.findall(r"#include <(flipcade/.*)>", file.read_text()):
                self.assertIn(PROJECT / "include" / header, INTERFACE, file)
        for game in GAMES:
            for file in game.rglob("*.[ch]"):
                for included in private_includes(file):
                    self.assertTrue(included.is_relative_to(game) and included.exists(), file)

    def test_the_program_exports_just_what_the_interface_declares(self):
        declared = [name for header in INTERFACE for name in re.findall(
            r"^(?!static|typedef|_)\w[\w *]*?(\w+)\(", header.read_text(), re.M)]
        listed = re.findall(r"(\w+);", (PROJECT / "src/shelf/published.list").read_text())
        self.assertCountEqual(declared, listed)

    def test_rules_view_and_pilot_are_apart(self):
        for game in GAMES:
            for part, allowed in GAME_PARTS.items():
                files = list((game / part).rglob("*.[ch]"))
                self.assertTrue(files, game / part)
                for file in files:
                    for included in private_includes(file):
                        self.assertIn(included.relative_to(game).parts[0], [part, *allowed], file)

    def test_only_three_files_see_the_whole_cabinet(self):
        state = PROJECT / "src/cabinet/state.h"
        seeing = [file.name for file in sources("cabinet") if state in private_includes(file)]
        self.assertCountEqual(seeing, ["cabinet.c", "flow.c", "picture.c"])

    def test_no_files_include_each_other_in_a_circle(self):
        uses = {}
        for file in sum(map(sources, ["games", "cabinet", "storage", "ledger", "backup"]), []):
            unit = file.with_suffix("")
            uses.setdefault(unit, set()).update(
                {included.with_suffix("") for included in private_includes(file)} - {unit})
        self.assertEqual(len(list(graphlib.TopologicalSorter(uses).static_order())), len(uses))

    def test_pure_modules_read_no_clock_and_open_no_file(self):
        for sample in "file_read(path", "x = time(NULL)", "folder_visit(a":
            self.assertTrue(impure_call(sample), sample)
        for module in "timing", "sound", "games", "cabinet":
            for file in sources(module):
                if not file.is_relative_to(READS_FILES):
                    self.assertIsNone(impure_call(file.read_text()), file)


if __name__ == "__main__":
    unittest.main()
