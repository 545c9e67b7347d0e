"""A uinput twin of each kind of input node, with what its controls send.

If $FLIPCADE_CONTROLLERS names a catalogue (docs/controllers.md has the format), its nodes are
tried as well.
"""

import json
import os
from dataclasses import replace
from typing import Any, NamedTuple, Sequence

from vcab import KEYBOARD, PAD, Axis, Description
from vcab.uinput import Code

JOYSTICK, GAMEPAD = 0x120, 0x130
BYTE = Axis(0, 255, 127)
SWITCHED = Axis(-1, 1)
Sends = Sequence[tuple[Code, int]]


class Twin(NamedTuple):
    description: Description
    controls: dict[str, Sends]


def directions(x: str, y: str, low: int, high: int) -> dict[str, Sends]:
    return dict(up=[(y, low)], down=[(y, high)], left=[(x, low)], right=[(x, high)])


def buttons(**codes: Code) -> dict[str, Sends]:
    return {action: [(code, 1)] for action, code in codes.items()}


def numbered(name: str, first: int, count: int, stick: Axis = BYTE, **more: Axis) -> Description:
    axes: dict[Any, Axis] = dict(ABS_X=stick, ABS_Y=stick, **more)
    return Description(name, keys=range(first, first + count), axes=axes)


HAT = directions("ABS_HAT0X", "ABS_HAT0Y", -1, 1)
BYTE_STICK = directions("ABS_X", "ABS_Y", 0, 255)
NAMED = buttons(fire="BTN_WEST", start="BTN_START", coin="BTN_SELECT")
D_PAD = {way: f"BTN_DPAD_{way.upper()}" for way in HAT}
EXTRA = {way: f"BTN_TRIGGER_HAPPY{n}" for n, way in enumerate(["left", "right", "up", "down"], 1)}
ENCODER = numbered("Encoder", JOYSTICK, 12, SWITCHED)
HATS: dict[Any, Axis] = dict(ABS_HAT0X=SWITCHED, ABS_HAT0Y=SWITCHED)
WHEEL = numbered("Wheel", JOYSTICK, 14, **HATS)
HANDHELD = Description("Handheld", axes={"ABS_X": BYTE, "ABS_Y": BYTE}, keys=[
    "BTN_SOUTH", "BTN_EAST", "BTN_NORTH", "BTN_WEST", *D_PAD.values(),
    *(f"BTN_TRIGGER_HAPPY{n}" for n in range(1, 7))])
HALF_PAD = Description("Half a pad", axes={"ABS_X": BYTE, "ABS_Y": BYTE},
                       keys=["BTN_Z", "BTN_TL", "BTN_SELECT", *D_PAD.values()])
GUN = Description("Light gun", keys=["BTN_LEFT", "BTN_SOUTH", "BTN_SELECT", "BTN_START"],
                  axes=HATS | {"ABS_X": Axis(100, 600, 350), "ABS_Y": Axis(10, 260, 135)})
ARROWS = {way: f"KEY_{way.upper()}" for way in HAT}
REMOTE = Description("Remote", relative=["REL_X", "REL_Y"],
                     keys=[*ARROWS.values(), "KEY_OK", "KEY_ENTER", "KEY_VOLUMEUP", "KEY_POWER"])
TOUCH_PANEL = Description("Touch panel", properties=["INPUT_PROP_DIRECT"], keys=["BTN_TOUCH"],
                          axes={"ABS_X": Axis(0, 999), "ABS_Y": Axis(0, 999)})


def pin(key: str) -> Description:
    """One pin of a GPIO header, as the gpio-keys driver presents it."""
    return Description(f"pin of {key}", bus=0x19, phys="gpio-keys/input0", keys=[key])


CONTROLLERS = [
    Twin(PAD, HAT | NAMED),
    Twin(replace(PAD, name="Pad that sends its d-pad twice", keys=[*PAD.keys, *EXTRA.values()]),
         NAMED | {way: [(EXTRA[way], 1), *HAT[way]] for way in HAT}),
    Twin(Description("Pad with no hat", keys=[*PAD.keys, *D_PAD.values()]),
         NAMED | buttons(**D_PAD)),
    Twin(numbered("Bluetooth pad", GAMEPAD, 15, Axis(0, 65535, 32768, 255, 4095)),
         NAMED | directions("ABS_X", "ABS_Y", 0, 65535)),
    Twin(numbered("Retro pad", JOYSTICK, 10),
         BYTE_STICK | buttons(fire=JOYSTICK + 2, start=JOYSTICK + 9, coin=JOYSTICK + 8)),
    Twin(numbered("Fight stick", GAMEPAD, 13, ABS_HAT0X=SWITCHED, ABS_HAT0Y=SWITCHED),
         HAT | buttons(fire=GAMEPAD + 1, start=GAMEPAD + 9, coin=GAMEPAD + 8)),
    Twin(numbered("Board with stick clicks", GAMEPAD, 14),
         buttons(fire="BTN_SELECT", start=GAMEPAD + 9, coin=GAMEPAD + 8)),
    Twin(HANDHELD, buttons(**D_PAD, fire="BTN_TRIGGER_HAPPY3", start="BTN_TRIGGER_HAPPY2",
                           coin="BTN_TRIGGER_HAPPY1")),
    Twin(HALF_PAD, dict(up=[("ABS_X", 255)], left=[("ABS_Y", 0)])
         | buttons(fire="BTN_DPAD_LEFT", start="BTN_SELECT", coin="BTN_Z")),
    Twin(GUN, HAT | buttons(fire="BTN_LEFT", start="BTN_START", coin="BTN_SELECT")),
    Twin(replace(GUN, name="Gun with no face button", keys=["BTN_LEFT", "BTN_START"]),
         buttons(fire="BTN_LEFT", start="BTN_START")),
    Twin(REMOTE, buttons(**ARROWS, start="KEY_OK") | {"volume-up": [("KEY_VOLUMEUP", 1)]}),
    Twin(ENCODER, directions("ABS_X", "ABS_Y", -1, 1)
         | buttons(fire=JOYSTICK, start=JOYSTICK + 6, coin=JOYSTICK + 7)),
    Twin(numbered("Adapter that sends its hat as buttons too", JOYSTICK, 16, **HATS),
         {way: [(JOYSTICK + 12 + n, 1), *HAT[way]]
          for n, way in enumerate(["up", "right", "down", "left"])}
         | buttons(fire=JOYSTICK + 1, start=JOYSTICK + 9)),
    Twin(Description("Stick of 32 buttons", keys=[*range(GAMEPAD, GAMEPAD + 16), *range(704, 720)],
                     axes={"ABS_X": BYTE, "ABS_Y": BYTE, **HATS}),
         {way: [(704 + n, 1), *HAT[way]] for n, way in enumerate(HAT)}
         | buttons(fire=GAMEPAD + 10, start=GAMEPAD + 9, coin=GAMEPAD + 8)),
    Twin(Description("Pad with keys", keys=[*ARROWS.values(), "BTN_SOUTH", "KEY_NEXT",
                                            "KEY_PREVIOUS"]),
         buttons(**ARROWS, fire="BTN_SOUTH", start="KEY_NEXT", coin="KEY_PREVIOUS")),
    Twin(replace(numbered("GPIO pad", GAMEPAD, 12, SWITCHED), bus=0x15),
         directions("ABS_X", "ABS_Y", -1, 1) | NAMED),
    Twin(KEYBOARD, buttons(up="KEY_UP", down="KEY_DOWN", left="KEY_LEFT", right="KEY_RIGHT",
                           fire="KEY_LEFTCTRL", start="KEY_1", coin="KEY_5")),
]

IMPOSTORS = [
    Description("Motion sensor", properties=["INPUT_PROP_ACCELEROMETER"],
                axes={"ABS_X": BYTE, "ABS_Y": BYTE, "ABS_Z": BYTE}),
    Description("Touchpad", properties=["INPUT_PROP_POINTER"], axes={"ABS_X": BYTE, "ABS_Y": BYTE},
                keys=["BTN_LEFT", "BTN_TOUCH", "BTN_TOOL_FINGER"]),
    Description("Lighting chip", keys=["KEY_UP", "KEY_POWER", "BTN_START", "BTN_SELECT"],
                axes={"ABS_X": BYTE, "ABS_Y": BYTE, "ABS_HAT0X": SWITCHED}),
]


def catalogue() -> list[Twin]:
    def axis(entry: dict[str, Any]) -> Axis:
        if entry["min"] is None:
            return BYTE
        rest = (entry["min"] + entry["max"]) // 2 if entry["rest"] is None else entry["rest"]
        return Axis(entry["min"], entry["max"], rest, entry["fuzz"] or 0, entry["flat"] or 0)

    def twin(node: dict[str, Any]) -> Twin:
        ids: dict[str, Any] = {n: int(node[n], 16) for n in ("bus", "vendor", "product", "version")}
        axes = {code: axis(entry) for code, entry in node["abs"].items()}
        if "ABS_MT_SLOT" in axes:
            axes["ABS_MT_SLOT"] = Axis(0, 9)  # uinput refuses the 256 slots of some old pads.
        return Twin(Description(node["name"], properties=node["props"], keys=node["keys"],
                                axes=axes, relative=node["rel"], **ids), node["controls"])

    if "FLIPCADE_CONTROLLERS" not in os.environ:
        return []
    with open(os.environ["FLIPCADE_CONTROLLERS"], encoding="utf-8") as file:
        return [twin(node) for node in json.load(file)]
