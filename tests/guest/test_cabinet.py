"""The cabinet with a real pad and a real disk, switched off at the wall."""

import json
import os
import random
import signal
import time

from vcab import PAD, GuestTestCase, wait_until

STATE = "/var/lib/flipcade"
CABINET = ("flipcade --kiosk --set display.mode=640x480 --set timing.max_fps=20"
           " --set coins.free_play=off --set coins.from_pads=on --set game.offer=maze")
# Every other cut adds a score, so the table has room for 20.
POWER_CUTS = int(os.environ.get("POWER_CUTS", 3))


class Cabinet(GuestTestCase):
    options = dict(devices=["VGA"], state_disk=True)
    seconds = 80

    def setUp(self):
        self.guest.run(f"rm -rf {STATE}/*; sync")
        self.addCleanup(self.guest.kill_all_but, [])

    def switch_on(self, lives=9):
        """Returns the first screen."""
        self.pad = self.guest.plug(PAD)
        self.cabinet = self.guest.start(f"{CABINET} --set game.lives={lives}")
        return self.cabinet.wait_for(r"screen: (\S+)")[1]

    def expect(self, screen):
        self.cabinet.wait_for(f"screen: {screen}$")

    def push(self, axis, value):
        self.pad.axis(axis, value)
        self.pad.axis(axis, 0)

    def ask(self, command):
        answer = self.guest.run(f"flipcade {command} --json")
        self.assertEqual(answer.stderr, "")
        return json.loads(answer.stdout)

    def proven_scores(self):
        scores = self.ask("scores")["maze"]
        for entry in scores:
            self.assertIn(f"score: {entry['score']}\n",
                          self.guest.run(["flipcade", "verify", entry["replay"]]).stdout)
        return scores

    def test_a_paid_game_is_in_the_table_after_a_reboot(self):
        self.assertEqual(self.switch_on(lives=1), "title")
        self.pad.tap("BTN_SELECT")
        self.pad.tap("BTN_SELECT")
        self.pad.tap("BTN_START")
        self.expect("choice")
        self.pad.tap("BTN_SOUTH")
        self.expect("playing")
        self.assertGreater(self.guest.screenshot().lit_share(), 0.05)
        self.push("ABS_HAT0X", -1)
        self.expect("initials")

        def stored_initials():
            return "".join(entry["initials"] for entry in self.ask("scores")["maze"])

        # The screen is deaf at first. Letters are stored as the cursor passes them, and it stops at
        # the last, so one push too many does no harm.
        def is_at_last_letter():
            self.push("ABS_HAT0X", 1)
            return stored_initials() == "AA-"

        wait_until(is_at_last_letter, "the first two letters")
        self.push("ABS_HAT0Y", 1)
        self.pad.tap("BTN_START")
        self.expect("results")
        wait_until(lambda: stored_initials() != "AA-", "the last letter")
        initials = stored_initials()
        # On a busy machine the push can last long enough to repeat.
        self.assertRegex(initials, "^AA[B-Z]$")
        self.assertEqual(self.ask("books")["credits"], 1)
        self.cabinet.stop()

        self.guest.boot()
        self.assertEqual(self.switch_on(), "title")
        [entry] = self.proven_scores()
        self.assertEqual(entry["initials"], initials)
        books = self.ask("books")
        self.assertEqual((books["coins"], books["credits"], books["plays"]), (2, 1, 1))

    def test_a_game_is_offered_after_one_crash_but_not_after_two(self):
        cabinet = self.guest.start(f"{CABINET} --game maze")
        wait_until(self.saved_bytes, "the saved game")
        for screen in ["paused", "title"]:
            cabinet.stop(signal.SIGKILL)
            cabinet = self.guest.start(CABINET)
            self.assertEqual(cabinet.wait_for(r"screen: (\S+)")[1], screen)
        self.assertIn("kept as game.save.crashed", cabinet.output)

    def feed_coins(self, count):
        """Each one is a save. Returns when each went in."""
        times = []
        for _ in range(count):
            times.append(time.monotonic())
            self.pad.tap("BTN_SELECT", hold_ms=25)
        return times

    def saved_bytes(self):
        return int(self.guest.run(f"stat -c %s {STATE}/game.save || echo 0").stdout)

    def play_until_it_has_points(self):
        """The maze's hero eats by itself once the start jingle is over: six seconds in."""
        self.pad.tap("BTN_START")
        self.expect("choice")
        self.pad.tap("BTN_START")
        self.expect("playing")
        sizes = {0}
        wait_until(lambda: sizes.add(self.saved_bytes()) or len(sizes) > 9, "eight checkpoints")

    def leave_paused_game(self):
        self.push("ABS_HAT0Y", 1)
        self.pad.tap("BTN_SOUTH")
        self.expect("podium")
        return time.monotonic()

    def test_power_cuts_lose_nothing_older_than_a_second(self):
        dice = random.Random(5)
        screen = self.switch_on()
        coins, scores, worst = 0, 0, 0.0
        for _ in range(POWER_CUTS):
            fed = self.feed_coins(2)
            scored = None
            if screen == "paused":
                scored = self.leave_paused_game()
            else:
                self.play_until_it_has_points()
            fed += self.feed_coins(dice.randint(0, 30))
            time.sleep(dice.uniform(0, 0.03))
            now = time.monotonic()
            self.guest.boot()

            def is_old(moment):
                # The later coins show that the guest had a processor during that second.
                return now - moment > 1 and sum(later > moment for later in fed) >= 10

            kept = self.ask("books")["coins"] - coins
            self.assertTrue(sum(map(is_old, fed)) <= kept <= len(fed), (kept, len(fed)))
            coins += kept
            worst = max([worst] + [now - moment for moment in fed[kept:]])
            if scored and is_old(scored):
                self.assertEqual(len(self.ask("scores")["maze"]), scores + 1)

            # A game is always in the table or on offer, and never both.
            screen = self.switch_on()
            self.assertIn(screen, ["paused", "title", "podium", "results"] if scored
                          else ["paused"])
            scores += screen != "paused"
            if screen in ("podium", "results"):
                self.cabinet.stop()
                self.pad.process.stop()
                screen = self.switch_on()
            self.assertEqual(len(self.proven_scores()), scores)
            self.assertNotIn("damaged", self.cabinet.output + self.guest.run(["ls", STATE]).stdout)
        print(f"{POWER_CUTS} cuts, {coins} coins and {scores} scores kept;"
              f" the oldest coin lost had been in for {worst:.2f} s")
