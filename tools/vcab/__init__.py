"""The virtual cabinet: a QEMU guest with real KMS, evdev, ALSA and systemd (docs/testing.md)."""

from .agent import Process
from .cache import PROJECT
from .case import GuestTestCase
from .guest import Guest
from .picture import Picture
from .uinput import KEYBOARD, PAD, TRACKBALL, Axis, Description, InputDevice
from .waiting import wait_until

__all__ = [
    "KEYBOARD", "PAD", "PROJECT", "TRACKBALL", "Axis", "Description", "Guest", "GuestTestCase",
    "InputDevice", "Picture", "Process", "wait_until",
]
