"""What every part of the benchmark shares: the build under test, and a row of the table."""

import os
import statistics
from pathlib import Path
from typing import Iterable, NamedTuple

BUILD = Path(os.environ["FLIPCADE_BUILD"])


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool
    aim: str = ""

    def __str__(self) -> str:
        verdict = "" if not self.target else "yes" if self.met else "NO"
        cells = self.what, self.measured, self.target, self.aim, verdict
        return f"| {' | '.join(cells)} |"


def spread(values: Iterable[float], digits: int = 2) -> tuple[float, str]:
    """The median, and the same as text with the range."""
    ordered = sorted(values)
    median = statistics.median(ordered)
    return median, f"{median:.{digits}f} ({ordered[0]:.{digits}f} to {ordered[-1]:.{digits}f})"
