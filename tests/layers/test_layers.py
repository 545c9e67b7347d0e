"""The sources keep to the shape that docs/architecture.md describes."""

import graphlib
import re
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
INTERFACE = sorted(PROJECT.glob("include/flipcade/*.h"))
GAMES = [manifest.parent for manifest in PROJECT.glob("games/*/game.ini")]
# What each folder of src/ may include besides itself and base: whole folders, or single files.
MAY_USE = {
    "base": [],
    "timing": [],
    "sound": [],
    "storage": [],
    "settings": [],
    "text": ["gfx/scene/scene.h"],
    "gfx": ["text"],
    "game": ["gfx/scene/scene.h", "sound/tick_sound.h", "ledger/records.h"],
    "shelf": ["game/game_type.h", "sound", "text"],
    "ledger": ["storage", "settings", "game/game_type.h", "gfx/scene/scene.h"],
    "backup": ["ledger", "settings", "storage"],
    "replay": ["game", "ledger/records.h"],
    "records": ["game", "ledger", "replay", "gfx/scene/scene.h"],
    "cabinet": ["game", "records", "replay", "ledger", "settings", "storage/store.h", "gfx/scene",
                "sound/tick_sound.h"],
    "platform": ["sound/tick_sound.h"],
    "check": ["game", "gfx", "shelf", "sound", "cabinet/screens/ui.h"],
    "window": ["platform"],
}
MOST_FILES = 30
PURE = ["src/timing", "src/sound", "src/game", "src/replay", "src/cabinet", "games"]
# What each part of a game may include besides itself.
GAME_PARTS = {"rules": [], "pilot": ["rules"], "view": ["rules"]}


def sources(folder):
    files = list((PROJECT / folder).rglob("*.[ch]"))
    assert files, folder
    return files


def code_of(file):
    return re.sub(r'//.*|"(\\.|[^"\\\n])*"', "", file.read_text())


def circle_among(uses):
    try:
        graphlib.TopologicalSorter({user: used - {user} for user, used in uses.items()}).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def private_includes(file):
    return [(beside if (beside := file.parent / header).exists()
             else PROJECT / "src" / header).resolve()
            for header in re.findall(r'#include "(.*)"', file.read_text())]


def impure_call(code):
    """Finds a call that reads a clock, takes the system's randomness or touches a file."""
    our_file_calls = re.findall(r"^\w[\w *]*?(\w+)\(.*[,;]$",
                                (PROJECT / "src/base/file.h").read_text(), re.M)
    calls = [*our_file_calls, "monotonic_now", "clock_gettime", "gettimeofday", "clock", "time",
             "localtime", "localtime_r", "rand", "random", "getrandom", "getenv", "open", "openat",
             "fopen", "opendir", "glob", "stat", "access", "read", "write", "rename", "unlink"]
    return re.search(rf"(?<![\w.>])({'|'.join(calls)})\(", code)


class Layers(unittest.TestCase):
    def test_a_module_includes_only_what_it_may_use(self):
        self.assertCountEqual([*MAY_USE, "app"],
                              [path.name for path in (PROJECT / "src").iterdir() if path.is_dir()])
        for module, allowed in MAY_USE.items():
            usable = [PROJECT / "src" / name for name in [module, "base", *allowed]]
            for file in sources(f"src/{module}"):
                for included in private_includes(file):
                    self.assertTrue(any(map(included.is_relative_to, usable)), (file, included))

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
        state = PROJECT / "src/cabinet/parts.h"
        seeing = [file.name for file in sources("src") if state in private_includes(file)]
        self.assertCountEqual(seeing, ["cabinet.c", "flow.c", "picture.c"])

    def test_no_files_include_each_other_in_a_circle(self):
        self.assertTrue(circle_among({"a": {"b"}, "b": {"a"}}))
        uses = {file: set(private_includes(file)) for file in sources("src") + sources("games")}
        self.assertIsNone(circle_among(uses))

    def test_no_files_call_each_other_in_a_circle(self):
        for program in PROJECT / "src", *GAMES:
            # The window defines the platform's functions again.
            code = {file: code_of(file) for file in program.rglob("*.c")
                    if file.parent.name != "window"}
            homes = {name: file for file in code for name in re.findall(
                r"^(?!static)\w[\w *]*?(\w+)\([^;{]*\)\n{", code[file], re.M)}
            self.assertTrue(homes, program)
            uses = {}
            for file, text in code.items():
                called = set(re.findall(r"(?<![\w.>])(\w+)\(", text))
                own = set(re.findall(r"^static [\w *]*?(\w+)\(", text, re.M))
                uses[file] = {homes[name] for name in called - own if name in homes}
            self.assertIsNone(circle_among(uses))

    def test_no_folder_is_crowded(self):
        folders = [file.parent for file in sources("src") + sources("games")]
        self.assertFalse({folder for folder in folders if folders.count(folder) > MOST_FILES})

    def test_pure_modules_read_no_clock_and_open_no_file(self):
        for sample in "file_read(path", "x = time(NULL)", "folder_visit(a":
            self.assertTrue(impure_call(sample), sample)
        for file in sum(map(sources, PURE), []):
            self.assertIsNone(impure_call(code_of(file)), file)


if __name__ == "__main__":
    unittest.main()
