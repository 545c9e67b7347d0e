"""The benchmark's rows for how fair and how hard each mode is, from the programs in balance/."""

import subprocess
import sys
from typing import Iterator

from table import BUILD, Row


def balance() -> Iterator[Row]:
    for program in sorted((BUILD / "bench/balance").glob("balance_*")):
        if program.is_file():
            run = subprocess.run([program], stdout=subprocess.PIPE, text=True)
            if run.returncode not in (0, 1):
                sys.exit(f"{program.name} failed with status {run.returncode}")
            for line in run.stdout.splitlines():
                cells = [cell.strip() for cell in line.strip("| ").split("|")]
                if len(cells) == 4 and cells[3].lower() in ("yes", "no"):
                    yield Row(cells[0], cells[1], cells[2], cells[3] == "yes")
