"""Input devices of any description, made in the guest by guest/uinput.c."""

import re
from dataclasses import dataclass, field
from typing import Mapping, NamedTuple, Sequence, Union

from .agent import Process
from .waiting import PATIENCE

Code = Union[str, int]


class Axis(NamedTuple):
    minimum: int
    maximum: int
    rest: int = 0
    fuzz: int = 0
    flat: int = 0
    resolution: int = 0


class Edge(NamedTuple):
    microseconds: int
    code: int
    value: int


@dataclass(frozen=True)
class Description:
    name: str
    bus: int = 3
    vendor: int = 1
    product: int = 1
    version: int = 1
    phys: str = ""
    properties: Sequence[Code] = ()
    keys: Sequence[Code] = ()
    axes: Mapping[Code, Axis] = field(default_factory=dict)
    relative: Sequence[Code] = ()
    others: Sequence[tuple[Code, Code]] = ()
    rumble: bool = False

    def lines(self) -> list[str]:
        codes = [*(("EV_KEY", key) for key in self.keys),
                 *(("EV_REL", axis) for axis in self.relative),
                 *self.others, *([("EV_FF", "FF_RUMBLE")] if self.rumble else [])]
        return [f"name {self.name}", f"phys {self.phys}",
                f"id {self.bus} {self.vendor} {self.product} {self.version}",
                *(f"property {name}" for name in self.properties),
                *(f"enable {kind} {code}" for kind, code in codes),
                *(f"axis {code} {' '.join(map(str, axis))}" for code, axis in self.axes.items())]


STICK = Axis(-32768, 32767, fuzz=16, flat=128)
PAD = Description(
    "Virtual pad", phys="usb-vcab-1/input0", rumble=True,
    keys=["BTN_SOUTH", "BTN_EAST", "BTN_NORTH", "BTN_WEST", "BTN_TL", "BTN_TR", "BTN_SELECT",
          "BTN_START", "BTN_MODE", "BTN_THUMBL", "BTN_THUMBR"],
    axes={"ABS_X": STICK, "ABS_Y": STICK, "ABS_RX": STICK, "ABS_RY": STICK, "ABS_Z": Axis(0, 255),
          "ABS_RZ": Axis(0, 255), "ABS_HAT0X": Axis(-1, 1), "ABS_HAT0Y": Axis(-1, 1)})
KEYBOARD = Description("Virtual keyboard", product=2, phys="usb-vcab-2/input0", keys=range(1, 128))
TRACKBALL = Description("Virtual trackball", product=3, phys="usb-vcab-3/input0",
                        keys=["BTN_LEFT", "BTN_RIGHT", "BTN_MIDDLE"], relative=["REL_X", "REL_Y"])


class InputDevice:
    """Each method returns when the kernel has the events. Times are the guest's monotonic clock."""

    def __init__(self, process: Process, description: Description) -> None:
        self.process = process
        self.description = description
        self.node = ""
        process.write("".join(f"{line}\n" for line in description.lines()))
        self.replug()

    def __enter__(self) -> "InputDevice":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.stop()

    def script(self, lines: Sequence[str], timeout: float = PATIENCE) -> list[str]:
        """Runs commands of guest/uinput.c with no round trip between them; returns the answers."""
        self.process.write("".join(f"{line}\n" for line in lines))
        return [self.process.wait_for(r"^ok ?(.*)", timeout)[1]
                for line in lines if not line.startswith("sleep")]

    def unplug(self) -> None:
        self.script(["unplug"])

    def replug(self) -> None:
        self.node = self.script(["plug"])[0]

    def emit(self, *events: tuple[Code, Code, int]) -> int:
        """Sends (type, code, value) events as one report, and returns its time in microseconds."""
        words = [str(word) for event in events for word in event]
        return int(self.script([" ".join(["emit", *words])])[0])

    def press(self, key: Code) -> int:
        return self.emit(("EV_KEY", key, 1))

    def release(self, key: Code) -> int:
        return self.emit(("EV_KEY", key, 0))

    def tap(self, key: Code, hold_ms: int = 60) -> None:
        """Leaves as long a gap after the press, so that two taps are never taken for a bounce."""
        pause = f"sleep {hold_ms}"
        self.script([f"emit EV_KEY {key} 1", pause, f"emit EV_KEY {key} 0", pause, "emit"])

    def axis(self, code: Code, value: int) -> int:
        return self.emit(("EV_ABS", code, value))

    def roll(self, x: int, y: int) -> int:
        return self.emit(("EV_REL", "REL_X", x), ("EV_REL", "REL_Y", y))

    def press_at_random(self, keys: Sequence[Code], edges: int, seed: int = 1, min_ms: int = 20,
                        max_ms: int = 80) -> list[Edge]:
        """Presses and releases the keys in turn, at random intervals."""
        earlier = len(self._printed("edge"))
        self.script([f"random {seed} {edges} {min_ms} {max_ms} {' '.join(map(str, keys))}"],
                    PATIENCE + edges * max_ms / 1000)
        return [Edge(*numbers) for numbers in self._printed("edge")[earlier:]]

    def rumbles(self) -> list[tuple[int, ...]]:
        """The strong magnitude, weak magnitude and milliseconds of each effect played so far."""
        return self._printed("rumble")

    def leds(self) -> list[tuple[int, ...]]:
        """The code and new value of each change of an LED so far."""
        return self._printed("led")

    def _printed(self, word: str) -> list[tuple[int, ...]]:
        lines = re.findall(rf"^{word} (.*)\n", self.process.stdout, re.MULTILINE)
        return [tuple(map(int, line.split())) for line in lines]
