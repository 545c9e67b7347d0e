"""A contest from the operator's stick to the winner's replay, and a marquee on a second output."""

import json

from vcab import KEYBOARD, GuestTestCase, wait_until

OLD_CARD, NEW_CARD = "/var/lib/flipcade/old", "/var/lib/flipcade/new"
LIGHT = "--set display.mode=640x480 --set timing.max_fps=20"


class Weekend(GuestTestCase):
    options = dict(devices=["VGA"], state_disk=True)
    seconds = 110

    def switch_on(self, state, date):
        self.panel = self.guest.plug(KEYBOARD)
        self.state = state
        self.cabinet = self.guest.start(f"flipcade --kiosk {LIGHT} --state-dir {state}")
        self.cabinet.wait_for("first frame")
        self.guest.run(f"date -s '{date}'")
        self.cabinet.wait_for(f"takings count for {date[:10]}")

    def press(self, keys):
        for key in keys.split():
            self.panel.tap(f"KEY_{key}")

    def contest(self):
        listed = self.guest.run(f"flipcade contests --json --state-dir {self.state}").stdout
        return next(iter(json.loads(listed)["contests"]), {})

    def standings(self):
        return [row["initials"] for row in self.contest()["standings"]]

    def begin_game(self):
        self.press("1")
        self.cabinet.wait_for("screen: choice")
        self.press("1")
        self.cabinet.wait_for("screen: playing")

    def sign(self, letters_on):
        """Steers until the one life is lost."""
        seen = self.cabinet.output.count("screen: highlight")

        def is_over():
            self.press("LEFT UP")
            return self.cabinet.output.count("screen: highlight") > seen

        wait_until(is_over, "the end of the game")
        self.cabinet.wait_for("screen: initials")
        named = len(self.standings())

        def first_letter_is_stored():
            self.press("RIGHT")
            return sum(name[0] != "-" for name in self.standings()) == named

        wait_until(first_letter_is_stored, "the reels to listen")
        self.press("RIGHT RIGHT " + "DOWN " * letters_on + "1")
        self.cabinet.wait_for("screen: results")

    def test_a_contest_outlasts_a_power_cut_and_a_new_card_and_its_winner_verifies(self):
        self.switch_on(OLD_CARD, "2027-01-08 18:20")
        self.press("F2")
        self.cabinet.wait_for("screen: service")
        # To Sunday at 23:00, for the prize "AB", with one life.
        self.press("DOWN ENTER ENTER DOWN DOWN DOWN LEFT DOWN DOWN ENTER")
        self.cabinet.wait_for("screen: typewriter")
        self.press("ENTER RIGHT ENTER 1 DOWN LEFT LEFT DOWN DOWN ENTER 1 1")
        wait_until(lambda: self.contest().get("state") == "running", "the contest")
        self.assertEqual([self.contest()[key] for key in ("start", "end", "prize", "lives")],
                         ["2027-01-08 18:00", "2027-01-10 23:00", "AB", 1])

        lights = self.guest.start(f"flipcade events --state-dir {OLD_CARD}")
        lights.wait_for("listening")
        self.begin_game()
        self.sign(1)
        wait_until(lambda: self.standings() == ["AAB"], "Friday's initials")
        self.assertEqual([json.loads(line)["event"] for line in lights.stdout.splitlines()],
                         ["choice", "start", "ending", "high_score"])

        self.guest.pull_plug()
        self.guest.boot()
        self.switch_on(OLD_CARD, "2027-01-09 12:00")
        self.assertEqual(self.standings(), ["AAB"])
        self.assertEqual(self.cabinet.stop(), 0)
        self.guest.run(f"flipcade backup /tmp/stick --state-dir {OLD_CARD}; rm -r {OLD_CARD};"
                       f"flipcade restore /tmp/stick --state-dir {NEW_CARD}")

        self.switch_on(NEW_CARD, "2027-01-10 22:00")
        self.begin_game()
        self.sign(2)
        wait_until(lambda: sorted(self.standings()) == ["AAB", "AAC"], "Sunday's initials")
        self.guest.run("date -s '2027-01-11 09:00'")
        wait_until(lambda: self.contest()["state"] == "over", "the end of the contest")
        for row in self.contest()["standings"]:
            verified = self.guest.run(["flipcade", "verify", row["replay"]]).stdout
            self.assertIn(f"score: {row['score']}\n", verified)


class Marquee(GuestTestCase):
    """Two heads of one card, and a further card."""

    options = dict(devices=["virtio-gpu-pci,id=two,max_outputs=2,xres=640,yres=480",
                            "bochs-display,id=bar,xres=1024,yres=256"])
    seconds = 50

    def plug(self, connector, status):
        self.guest.run(f"echo {status} >/sys/class/drm/{connector}/status && "
                       "udevadm trigger --settle -c change -s drm -y 'card?'")

    def press(self, *keys):
        for key in keys:
            self.guest.tap_keys(key)

    def heads(self):
        """The connectors of the first card, and that of the second."""
        found = self.guest.run("cd /sys/class/drm; ls -d card*-*").stdout.split()
        cards = [name.split("-")[0] for name in found]
        return sorted(found, key=lambda name: -cards.count(name.split("-")[0]))

    def play_with_marquee_on(self, marquee, adapter, head):
        game = self.heads()[0]
        self.plug(marquee, "on")
        cabinet = self.guest.start(
            f"flipcade --kiosk {LIGHT} --state-dir /tmp/{marquee} "
            f"--set display.connector={game.split('-', 1)[1]} "
            f"--set display.marquee={marquee.split('-', 1)[1]}")
        cabinet.wait_for("marquee: .*Virtual")

        def picture():
            return self.guest.screenshot(adapter, head)

        def comes_to_differ_from(before):
            def new_and_still():
                now = picture().colours()
                return now != before and len(now) > 500 and now == picture().colours() and now

            return wait_until(new_and_still, "a new marquee")

        first = comes_to_differ_from(None)
        self.press("1", "left", "left", "1")
        cabinet.wait_for("screen: playing")
        comes_to_differ_from(first)

        # The game neither pauses nor moves, and the marquee waits for it to end.
        self.plug(marquee, "off")
        seen = self.guest.screenshot("two").colours()
        wait_until(lambda: self.guest.screenshot("two").colours() != seen, "the game to go on")
        self.assertNotIn("screen: paused", cabinet.output)
        self.press("p", "down", "ctrl")
        cabinet.wait_for("marquee: gone")
        self.plug(marquee, "on")
        cabinet.wait_for("marquee: .*Virtual")
        comes_to_differ_from(None)
        self.assertEqual(cabinet.output.count("display: "), 1, cabinet.output)
        self.assertEqual(cabinet.stop(), 0)

    def test_on_the_games_card(self):
        self.play_with_marquee_on(self.heads()[1], "two", 1)

    def test_on_a_card_of_its_own(self):
        self.play_with_marquee_on(self.heads()[2], "bar", 0)
