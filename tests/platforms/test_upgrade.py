"""A cabinet that runs the package of release 1.0 is upgraded to this one, and keeps everything."""

import json
import unittest

from vcab import PROJECT, GuestTestCase, wait_until
from vcab.cache import CabinetError, run
from vcab.package import built_package

RELEASE_1_0 = "136bf11"
PLAYED = PROJECT / "tests/fixtures/cabinets-1.0/bar"
INSTALL = "dpkg --force-unsafe-io --force-confold --install"


class Upgrade(GuestTestCase):
    options = dict(devices=["VGA,xres=640,yres=480"], systemd=True, install=False)
    seconds = 300

    @classmethod
    def setUpClass(cls):
        try:
            run("git", "-C", PROJECT, "cat-file", "-e", RELEASE_1_0)
        except CabinetError:
            raise unittest.SkipTest("release 1.0 is built from the git history") from None
        super().setUpClass()

    def printed(self, command):
        return json.loads(self.guest.run(f"flipcade {command} --json").stdout)

    def status(self):
        return self.guest.run("systemctl show --value --property=StatusText flipcade").stdout

    def owners_files(self):
        return self.guest.run("cd /etc/flipcade; md5sum flipcade.ini mazes/*; "
                              "cd /var/lib/flipcade; md5sum *.replay").stdout

    def scores(self):
        return {game: [(row["initials"], row["score"], row["replay"]) for row in table]
                for game, table in self.printed("scores").items() if table}

    def test_settings_scores_books_and_the_interrupted_game_are_kept(self):
        guest = self.guest
        guest.put(built_package(RELEASE_1_0), "/root/old.deb")
        guest.put(built_package(), "/root/new.deb")
        guest.run(f"{INSTALL} /root/old.deb")
        for folder, place in ("etc", "/etc/flipcade"), ("state", "/var/lib/flipcade"):
            for file in filter(lambda path: path.is_file(), (PLAYED / folder).rglob("*")):
                guest.put(file, f"{place}/{file.relative_to(PLAYED / folder)}")
        guest.run("chown -R flipcade: /var/lib/flipcade; systemctl enable --now flipcade")
        self.assertEqual(guest.run("flipcade --version").stdout, "flipcade 1.0.0\n")
        wait_until(lambda: self.status().startswith(("paused", "resume")), "the interrupted game")
        offer = self.status().split()[0]
        files, scores, books = self.owners_files(), self.scores(), self.printed("books")

        guest.run(f"{INSTALL} /root/new.deb")
        version = guest.run("dpkg-query --show --showformat='${Version}' flipcade").stdout
        self.assertNotEqual(version, "1.0.0")
        self.assertEqual(guest.run("flipcade --version").stdout, f"flipcade {version}\n")
        guest.run("systemctl is-enabled flipcade && systemctl is-active flipcade-helper.socket")
        wait_until(lambda: self.status().startswith(offer), "the interrupted game, again")
        self.assertEqual(self.owners_files(), files)
        self.assertEqual(self.scores(), scores)
        self.assertGreater(books["coins"], 0)
        for counter in "coins", "credits":
            self.assertEqual(self.printed("books")[counter], books[counter])
        guest.run("ls /var/lib/flipcade/*.replay | xargs -n 1 flipcade verify")
        guest.tap_keys("5")
        wait_until(lambda: self.printed("books")["coins"] == books["coins"] + 1, "one more coin")
