"""The two programs that are compared: this one, and release 1.0 built from the history."""

import functools
import json
import subprocess
import sys
from pathlib import Path
from typing import Iterator, NamedTuple

from table import BUILD

RELEASE_1_0 = "136bf11"
PROJECT = Path(__file__).resolve().parents[1]


class Mode(NamedTuple):
    game: str
    mode: str
    most_players: int


@functools.cache
def old_build() -> Path:
    """Builds release 1.0 as this program was built, unless that has been done."""
    source = BUILD / RELEASE_1_0
    build = source / "build"
    if not (build / "build.ninja").exists():
        source.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE_1_0], cwd=PROJECT)
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        subprocess.run(["meson", "setup", "build", "--buildtype=release", "-Dtests=false",
                        "-Dbench=true"], cwd=source, stdout=sys.stderr, check=True)
    subprocess.run(["ninja", "--quiet", "-C", build], stdout=sys.stderr, check=True)
    return build


def every_mode() -> Iterator[Mode]:
    listed = json.loads(subprocess.check_output([BUILD / "src/app/flipcade", "games", "--json"]))
    for game in listed["games"]:
        for mode in game["modes"]:
            yield Mode(game["id"], mode["id"], mode["max_players"])
