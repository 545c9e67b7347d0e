"""The benchmark's rows for input lag, measured in the virtual cabinet."""

from typing import Iterator

import latency
from table import Row


def lag() -> Iterator[Row]:
    late, early = latency.compare_late_input()
    ratio = late["latency_ms"]["mean"] / early["latency_ms"]["mean"]
    yield Row(f"Input to scanout on vkms, {late['latency_ms']['samples']} inputs",
              f"{late['latency_ms']['mean']:.1f} ms (p99 {late['latency_ms']['p99']:.1f}); "
              f"late_input=off {early['latency_ms']['mean']:.1f} ms; {ratio:.2f}",
              "0.55", ratio <= 0.55)
    missed = 100 * late["missed_frames"] / (late["frames"] + late["missed_frames"])
    yield Row("Missed frames in that run", f"{late['missed_frames']} of {late['frames']}; "
              f"{missed:.2f}%", "0.5%", missed <= 0.5)


def crc() -> Iterator[Row]:
    seen, claimed, presses = latency.check_against_crcs()
    yield Row(f"Latency by vkms's CRCs, {presses} inputs",
              f"{seen:.2f} ms; by --stats {claimed:.2f} ms", "within 1 ms", abs(seen - claimed) < 1)
