"""The benchmark's rows for lag and for frames that wait. docs/lag.md gives the method."""

import statistics
from typing import Any, Iterator

import latency
import witnesses
from latency import Setup
from table import Row, spread

RUNS = 5
REFRESH_MS = 1000 / 60


def missed_row(games: list[Any], target: float) -> Row:
    missed, text = spread(100 * game["missed_frames"] / (game["frames"] + game["missed_frames"])
                          for game in games)
    return Row("Percentage of frames missed there", text, str(target), missed <= target)


def ratio_row(what: str, pairs: list[tuple[float, float]], target: float | None,
              aim: str = "") -> Row:
    """Each pair was measured one straight after the other."""
    ratio, text = spread(ours / other for ours, other in pairs)
    ours, other = (statistics.median(side) for side in zip(*pairs))
    return Row(what, f"{text}; {ours:.1f} over {other:.1f} ms", str(target or ""),
               target is None or ratio <= target, aim)


def lag() -> Iterator[Row]:
    games = latency.steer_mazes({
        "default": Setup([]),
        "unit": Setup(),
        "early": Setup([latency.AT_60_HZ, "timing.late_input=off"]),
        "busy": Setup(busy=True),
    }, RUNS)

    def to_scanout(name: str) -> list[float]:
        return [game["latency_ms"]["mean"] for game in games[name]]

    def to_mid_screen(name: str) -> list[float]:
        return [game["latency_ms"]["mean"] + game["mid_screen_ms"] for game in games[name]]

    yield ratio_row("Press to mid-screen by default on a 120 Hz monitor, over 60 Hz",
                    list(zip(to_mid_screen("default"), to_mid_screen("unit"))), 0.65, "0.55")
    yield ratio_row("Lag at 60 Hz, over `late_input=off`",
                    list(zip(to_scanout("unit"), to_scanout("early"))), 0.55)
    yield missed_row(games["unit"], 0.5)
    pairs = zip(to_scanout("busy"), to_scanout("unit"))
    more, text = spread((busy - idle for busy, idle in pairs), 1)
    yield Row("Lag that a busy loop on every processor adds", f"{text} ms", "2 ms", more <= 2)
    yield missed_row(games["busy"], 1)


def peer() -> Iterator[Row]:
    rounds = witnesses.beside_weston(RUNS)
    yield ratio_row("Press to scanout by CRCs, over the quickest client of Weston",
                    [(each.ours, each.weston) for each in rounds], 0.85, "0.7")
    yield ratio_row("The same with Weston's `repaint-window` cut to 3 ms",
                    [(each.ours, each.tuned_weston) for each in rounds], None)
    error, text = spread(each.ours - each.claimed for each in rounds)
    yield Row("Lag by CRCs, less that by `--stats`", f"{text} ms", "within 1 ms", abs(error) < 1)


def sound() -> Iterator[Row]:
    yield ratio_row("Press to first sample at the card, over a queue of 30 ms",
                    witnesses.to_first_sample(RUNS), 0.65, "0.5")


def underruns() -> Iterator[Row]:
    later, stats = witnesses.underruns_in_play(10)
    yield Row("Underruns in ten minutes of play, after the first",
              f"{later}, of {stats['sound_underruns']} in all; {stats['sound_queue_ms']:.0f} ms "
              "queued at the end", "0", later == 0)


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
