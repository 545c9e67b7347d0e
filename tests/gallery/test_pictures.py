"""Each screen and mode looks as its picture in pinned/ does.

The pinned pictures are small, so that another version of a font or of a library changes them
little. After a change that is meant, look at the screens, and run this with PIN_PICTURES=1.
"""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops

PINNED = Path(__file__).with_name("pinned")
SHRINKING = 5
TOLERANCE = 24  # Of 255, in any channel of any pixel.


class Pictures(unittest.TestCase):
    def test_every_screen_is_as_it_was(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.argv[1], "320x240", folder], check=True)
            pictures = {file.name: Image.open(file).convert("RGB").reduce(SHRINKING)
                        for file in Path(folder).glob("*.png")}
        if os.environ.get("PIN_PICTURES"):
            for file in PINNED.glob("*.png"):
                if file.name not in pictures:
                    file.unlink()
        for name, picture in pictures.items():
            is_same = (PINNED / name).exists() and TOLERANCE >= max(
                most for _, most in ImageChops.difference(
                    picture, Image.open(PINNED / name).convert("RGB")).getextrema())
            if os.environ.get("PIN_PICTURES") and not is_same:
                picture.point(lambda level: level & ~7 | 4).save(PINNED / name, optimize=True)
            else:
                with self.subTest(name):
                    self.assertTrue(is_same)
        self.assertCountEqual(pictures, [file.name for file in PINNED.glob("*.png")])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
