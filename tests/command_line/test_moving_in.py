"""What an owner tells a new cabinet: a message, a time zone, pins and another's settings."""

import json
import shutil
import unittest

from case import PROJECT, Case

PUB = PROJECT / "tests/fixtures/cabinets-2.1/pub/backup"
CLUB = PROJECT / "tests/fixtures/cabinets-2.1/club"


class MovingIn(Case):
    def checked(self, settings, status=0):
        (self.folder / "flipcade.ini").write_text(settings)
        result = self.flipcade("check-config", status=status)
        return result.stdout + result.stderr

    def test_a_message_file_replaces_the_setting_however_it_was_saved(self):
        for text in ("Quiz at 8 #1", "\ufeff  Quiz at\r\n\r\n8 #1  \r\n"):
            (self.folder / "message.txt").write_bytes(text.encode())
            self.assertIn("Quiz at 8 #1", self.checked("[cabinet]\nmessage = Old"))
        for content, cause in (("Quiz".encode("utf-16"), "UTF-"), (b"x" * 300, "255")):
            (self.folder / "message.txt").write_bytes(content)
            self.assertRegex(self.checked("[cabinet]\nmessage = Old"),
                             f"(?s)= Old.*message.txt.*{cause}")

    def test_a_time_zone_is_taken_as_people_type_it(self):
        for zone in ("Europe/Berlin", "america/new york", "Buenos Aires", "utc", "Auto"):
            self.checked(f"cabinet.time_zone = {zone}")
        for zone in ("CET+1", "../../etc/passwd", "Europe"):
            self.assertIn("is not a time zone", self.checked(f"cabinet.time_zone = {zone}", 1))

    def test_a_mistake_in_the_pins_is_named(self):
        self.assertNotIn("warning", self.checked("[pins]\nplayer2 = UP=gpio 17 fire2:4,coin 5"))
        for pins, cause in (("jump 4", '"jump" is not a switch'), ("up, down 5", "up needs"),
                            ("up 4, down 4", "pin 4 is named twice")):
            self.assertIn(cause, self.checked(f"[pins]\nplayer1 = {pins}", 1))
        self.assertIn("pins.player2: pin 4 is named twice",
                      self.checked("[pins]\nplayer1 = up 4\nplayer2 = up 4"))

    def test_another_cabinets_settings_come_without_its_name_books_or_scores(self):
        shutil.copytree(CLUB / "state", self.folder / "state")
        (self.folder / "flipcade.ini").write_text("[cabinet]\nname = Ours ; by the door\n")

        def printed(*command):
            return self.flipcade(*command, "--state-dir=state").stdout

        def settings(*options):
            lines = self.flipcade("check-config", *options).stdout.splitlines()
            return {line.split("#")[0].strip() for line in lines}

        def records():
            books = json.loads(printed("books", "--json"))
            return books["coins"], books["plays"], printed("scores", "--json")

        before = records()
        own = settings("--state-dir=state")
        printed("restore", "--settings", PUB)
        self.assertEqual(records(), before)
        theirs = settings(PUB / "settings/flipcade.ini", f"--state-dir={PUB}/state")
        self.assertEqual(settings("--state-dir=state") - theirs, {"cabinet.name = Ours"})
        self.assertGreater(len(theirs - own), 1)

        printed("restore", max((self.folder / "state").glob("before-restore-*")))
        self.assertEqual(settings("--state-dir=state"), own)


if __name__ == "__main__":
    unittest.main()
