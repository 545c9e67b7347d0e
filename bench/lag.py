"""The benchmark's rows for lag and for frames that wait. docs/lag.md gives the method."""

import statistics
from typing import Any, Iterator

import latency
from latency import Setup
from table import Row

RUNS = 5
REFRESH_MS = 1000 / 60


def lag_of(games: list[Any]) -> float:
    return float(statistics.median(game["latency_ms"]["mean"] for game in games))


def percent_missed(games: list[Any]) -> float:
    return float(statistics.median(
        100 * game["missed_frames"] / (game["frames"] + game["missed_frames"]) for game in games))


def lag() -> Iterator[Row]:
    games = latency.steer_mazes({
        "unit": Setup(),
        "early": Setup(["timing.late_input=off"]),
        "shell": Setup(under_unit=False),
        "busy": Setup(busy=True),
        "fast": Setup([f"display.modeline={latency.AT_120_HZ}"]),
    }, RUNS)
    usual, early, busy, fast = (lag_of(games[name]) for name in ("unit", "early", "busy", "fast"))
    for name, where in ("unit", "under the unit"), ("shell", "from a shell"):
        late, missed = lag_of(games[name]), percent_missed(games[name])
        yield Row(f"Lag at 60 Hz {where}, over `late_input=off`",
                  f"{late:.1f} ms; {early:.1f} ms; {late / early:.2f}", "0.55",
                  late / early <= 0.55, "10 ms; the floor is 8.3")
        yield Row("Missed frames there", f"{missed:.2f}%", "0.5%", missed <= 0.5, "0.1%")

    missed = percent_missed(games["busy"])
    yield Row("Lag under the unit, with a busy loop on every processor",
              f"{busy:.1f} ms; {busy - usual:+.1f} ms", "within 2 ms", busy - usual <= 2,
              "no different")
    yield Row("Missed frames there", f"{missed:.2f}%", "1%", missed <= 1, "no different")
    yield Row("Lag at 120 Hz, below that at 60 Hz", f"{fast:.1f} ms; {usual - fast:.1f} ms less",
              "3 ms", usual - fast >= 3, "4.2 ms")


def stalls() -> Iterator[Row]:
    for event, (first, *later) in latency.longest_frames(1 + RUNS).items():
        longest = statistics.median(later)
        yield Row(f"Longest frame while {event}",
                  f"{longest:.1f} ms; {first:.1f} ms in a first run, with QEMU translating",
                  "one refresh", longest <= REFRESH_MS)


def uploads() -> Iterator[Row]:
    share = latency.uploaded_share(latency.SMALL_MODE)
    yield Row("Bytes sent for a maze frame to a display that uploads", f"{share:.1%} of a frame",
              "a tenth", share <= 0.1)


def crc() -> Iterator[Row]:
    seen, claimed, presses = latency.check_against_crcs()
    yield Row(f"Latency by vkms's CRCs, {presses} inputs",
              f"{seen:.2f} ms; by --stats {claimed:.2f} ms", "within 1 ms", abs(seen - claimed) < 1)
