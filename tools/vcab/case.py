"""The base class of guest tests."""

import unittest
from typing import Any, ClassVar

from .guest import Guest


class GuestTestCase(unittest.TestCase):
    """Boots one guest for the whole class, and ends what each test started in it."""

    options: ClassVar[dict[str, Any]] = {}
    guest: ClassVar[Guest]
    # Set by classes that measure time, which must not share the processors with another guest.
    alone: ClassVar[bool] = False
    # Set by long classes: a rough duration, by which the runner starts them first.
    seconds: ClassVar[int] = 0

    @classmethod
    def setUpClass(cls) -> None:
        cls.guest = Guest(**cls.options)
        cls.addClassCleanup(cls.guest.close)
        cls.guest.boot()

    def setUp(self) -> None:
        self.addCleanup(self.guest.kill_all_but, self.guest.running())
