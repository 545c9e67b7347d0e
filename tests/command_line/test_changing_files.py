"""The owner's files are overwritten, cut short and removed under a running cabinet."""

import signal
import unittest
from pathlib import Path

from case import PROJECT, Case

FONTS = Path("/usr/share/fonts/truetype")
SETTINGS = "cabinet.message = {}\ncabinet.language = de\ndisplay.rotation = {}\n"


class ChangingFiles(Case):
    def test_the_cabinet_goes_on_through_its_pages(self):
        small = self.picture("--display=headless:32x32@60")
        large = self.picture("--display=headless:400x300@60")
        mazes, languages = PROJECT / "games/maze/mazes", PROJECT / "assets/languages"
        versions = {
            "fonts/spare.ttf": [(FONTS / "droid/DroidSansFallbackFull.ttf").read_bytes(),
                                (FONTS / "dejavu/DejaVuSans.ttf").read_bytes()],
            "art/cabinet-logo.png": [large, small],
            "pictures/shrinks.png": [large, small],
            "pictures/grows.png": [small, large],
            "languages/de.po": [(languages / name).read_bytes() for name in ("de.po", "fr.po")],
            "mazes/own.txt": [maze.read_bytes() for maze in sorted(mazes.glob("[12]-*.txt"))],
            "gamecontrollerdb.txt": [b"# none\n", large],
            "refused-initials.txt": [b"BOB\n", large],
        }
        for name, (first, _) in versions.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(first)
        settings = self.folder / "flipcade.ini"
        settings.write_text(SETTINGS.format("ようこそ", 0))
        cabinet = self.start("--display=headless:96x72@2", "--kiosk")

        changes = [lambda path, first, second: path.write_bytes(second),
                   lambda path, first, second: path.write_bytes(first[:len(first) // 2]),
                   lambda path, first, second: path.write_bytes(b""),
                   lambda path, first, second: path.unlink()]
        for turn, (change, message) in enumerate(zip(changes, ["語学", "龍宮", "鯨波", "蛸壺"]), 1):
            for name, contents in versions.items():
                change(self.folder / name, *contents)
            # New letters and a new turn of the picture have everything drawn afresh.
            settings.write_text(SETTINGS.format(message, turn * 90 % 360))
            cabinet.send_signal(signal.SIGHUP)
            for news in ["settings reloaded", *["screen: picture", "screen: title"] * 2]:
                self.wait_for(cabinet, news)
        cabinet.terminate()
        cabinet.communicate(timeout=60)
        self.assertEqual(cabinet.returncode, 0)


if __name__ == "__main__":
    unittest.main()
