"""An owner's files, another cabinet's settings and a report, by way of a USB stick."""

from helper_case import SETTINGS, HelperCase
from vcab import KEYBOARD, PROJECT, product, wait_until
from vcab.cache import run

PUB = PROJECT / "tests/fixtures/cabinets-2.1/pub/backup"
PHOTO = PROJECT / "tests/fixtures/photo-on-its-side.jpg"


class StickFiles(HelperCase):
    seconds = 130

    def stick_with(self, files):
        tree, stick = self.guest.folder / self.id(), self.new_stick("stick")
        for name, content in files.items():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            (tree / name).write_bytes(content)
        run("mcopy", "-s", "-i", stick, *tree.iterdir(), "::")
        return self.plug_stick(file=stick)

    def listed(self, place):
        checksum, *names = self.ask(f"list {place}").removeprefix("ok ").split("\t")
        return checksum, names

    def ask_and_restart(self, request):
        process, answer = self.main_process(), self.ask(request)
        self.assertRegex(answer, "^ok ")
        wait_until(lambda: self.main_process() not in (process, "0"), "the cabinet's new start")
        self.guest.run("systemctl start flipcade")
        return answer

    def own_files(self):
        return sorted(self.guest.run("cd /etc/flipcade; find * .[!.]* -type f", check=False)
                      .stdout.splitlines())

    def test_good_files_come_in_and_go_again_and_a_bad_one_replaces_nothing(self):
        game = next(product.installed_tree().glob("**/games/pearls"))
        self.guest.put(PHOTO, "/etc/flipcade/pictures/poster.jpg")
        self.stick_with({
            **{f"games/oysters/{file.relative_to(game)}": file.read_bytes()
               for file in game.rglob("*") if file.is_file()},
            "Message.TXT": "\ufeffHappy hour\r\nat 6 €\r\n".encode(),
            "Café $(halt) 1.JPG": PHOTO.read_bytes(), "._hidden.jpg": b"", "notes.doc": b"",
            "PICTURES/poster.jpg": PHOTO.read_bytes()[:-300],
            "mazes/left out.txt": b"", "mazes/no maze.txt": b"#",
            "games/broken/game.ini": b"[game]\n",
            "art/pearls-logo.png": (game / "art/logo.png").read_bytes(),
            "fonts/own.ttf": self.guest.run("cat $(find /usr/share/fonts -name Play-Bold.ttf)")
            .stdout_bytes})
        checksum, names = self.listed("stick")
        self.assertEqual(names, ["message.txt", "art/pearls-logo.png", "fonts/own.ttf",
                                 "games/broken", "games/oysters", "mazes/left out.txt",
                                 "mazes/no maze.txt", "pictures/poster.jpg", "Café $(halt) 1.JPG"])
        self.assertRegex(self.ask("bring 1 1111111"), "^failed The files have changed")
        self.assertRegex(self.ask_and_restart(f"bring {checksum} 11111011111"),
                         "Brought in: 5 of 8. Left out: games/broken")
        self.assertEqual([name for name in self.own_files() if "oysters/" not in name],
                         ["art/pearls-logo.png", "flipcade.ini", "fonts/own.ttf", "message.txt",
                          "pictures/Café $(halt) 1.JPG", "pictures/poster.jpg"])
        self.guest.run("flipcade --game oysters --demo --seconds 1 --display headless:160x120@20 "
                       "--state-dir /tmp/own")
        self.assertEqual(self.guest.read_bytes("/etc/flipcade/pictures/poster.jpg"),
                         PHOTO.read_bytes())
        checked = self.guest.run("flipcade check-config").output
        self.assertIn("Happy hour at 6 €", checked)
        self.assertNotIn("warning", checked)

        checksum, names = self.listed("own")
        self.ask_and_restart(f"remove {checksum} {'1' * len(names)}")
        self.assertEqual(self.own_files(), ["flipcade.ini"])
        self.assertRegex(self.ask("list own"), "^failed .*no files")

    def test_a_photo_goes_from_the_stick_to_the_screen_the_right_way_up(self):
        self.stick_with({"flipcade/IMG_0001.jpeg": PHOTO.read_bytes(), "other.jpg": b""})
        self.addCleanup(self.guest.run, "rm -r /etc/flipcade/pictures")
        keyboard, process = self.guest.plug(KEYBOARD), self.main_process()

        def screen():
            return self.guest.run("systemctl show --value --property=StatusText flipcade").stdout

        wait_until(lambda: screen().startswith("service") or keyboard.tap("KEY_F2"),
                   "the service menu", interval=2)
        for key in ["KEY_UP"] * 3 + ["KEY_LEFTCTRL"] * 3:
            keyboard.tap(key)
        wait_until(lambda: self.main_process() != process or keyboard.tap("KEY_LEFTCTRL"),
                   "the cabinet's new start", interval=3)
        self.assertIn("pictures/IMG_0001.jpeg", self.own_files())

        def shows_red_above_blue():
            picture = self.guest.screenshot()
            top, bottom = picture.pixel(160, 70), picture.pixel(160, 150)
            return top[0] > 200 > 60 > top[2] and bottom[2] > 200 > 60 > bottom[0]

        wait_until(shows_red_above_blue, "the photo", timeout=240, interval=1)

    def test_another_cabinets_settings_come_without_its_books(self):
        stick = self.new_stick("stick")
        run("mcopy", "-s", "-i", stick, PUB, "::flipcade-backup")
        self.plug_stick(file=stick)
        self.addCleanup(self.guest.run, "systemctl stop flipcade; rm -rf /var/lib/flipcade/* "
                        "/etc/flipcade/*/ /etc/flipcade/*.txt; systemctl start flipcade")
        self.addCleanup(self.guest.write, SETTINGS, self.guest.read(SETTINGS))
        self.insert_coin()
        coins = self.coins()
        self.assertRegex(self.ask("check settings"), "^ok .*It brings ")
        self.ask_and_restart("restore settings")
        self.assertIn("GBP", self.guest.read(SETTINGS))
        self.assertEqual(self.coins(), coins)

    def test_a_report_has_the_log_displays_and_controls_and_no_pin(self):
        stick = self.plug_stick()
        self.addCleanup(self.guest.write, SETTINGS, self.guest.read(SETTINGS))
        self.guest.run(f"printf '[cabinet]\\npin = 7391\\n' >>{SETTINGS}")
        self.assertRegex(self.ask("report"), "^ok ")
        report = run("mtype", "-i", stick, "::flipcade-report.txt")
        for part in (self.guest.run("flipcade --version").stdout, "Virtual-1", "keyboard",
                     "free_play", "first frame shown", "Linux version"):
            self.assertIn(part, report)
        self.assertNotRegex(report, "pin.*7391")

    def test_a_package_is_not_updated_from_a_stick(self):
        self.assertRegex(self.ask("update"), "^failed .*new package")
