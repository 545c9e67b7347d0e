"""Runs the benchmarks and prints each result beside its target. Exits with 1 if one is missed."""

import argparse
import os
import re
import sys
from pathlib import Path

from flashing import flashes
from frames import art, frames, modes
from game_balance import balance
from lag import lag, peer, sound, stalls, underruns, uploads
from slow_guest import slow
from start_up import memory, package, start

PARTS = {part.__name__: part for part in (
    lag, peer, sound, underruns, slow, memory, package, frames, modes, art, start, stalls,
    uploads, balance, flashes)}


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *PARTS], default=[], metavar="PART",
                        help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS

    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{model[1] if model else os.uname().machine}, {os.cpu_count()} threads\n")
    print("| What | Measured | Target | Aim | Met |\n|---|---|---|---|---|")
    all_met = True
    for name in names:
        for row in PARTS[name]():
            print(row, flush=True)
            all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
