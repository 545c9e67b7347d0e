"""What every part of the benchmark shares: the build under test, and a row of the table."""

import os
from pathlib import Path
from typing import NamedTuple

BUILD = Path(os.environ["FLIPCADE_BUILD"])


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool
    aim: str = ""

    def __str__(self) -> str:
        cells = self.what, self.measured, self.target, self.aim, "yes" if self.met else "NO"
        return f"| {' | '.join(cells)} |"
