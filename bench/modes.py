"""The modes that the benchmark plays: all that the program lists."""

import json
import subprocess
from typing import Iterator, NamedTuple

from table import BUILD


class Mode(NamedTuple):
    game: str
    mode: str
    most_players: int


def every_mode() -> Iterator[Mode]:
    listed = json.loads(subprocess.check_output([BUILD / "src/app/flipcade", "games", "--json"]))
    for game in listed["games"]:
        for mode in game["modes"]:
            yield Mode(game["id"], mode["id"], mode["max_players"])
