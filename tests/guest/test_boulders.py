"""A trackball and a tablet each aim at a boulder on the screen, and destroy it.

The game is frozen with SIGSTOP while the test looks and aims, and it does not make up for lost
time, so the machine's speed does not matter. Places are in field units, 320 by 240.
"""

import json
from signal import SIGCONT, SIGSTOP

from vcab import TRACKBALL, GuestTestCase, wait_until

PIXELS_PER_UNIT = 2
COUNTS_PER_UNIT = 2.5
SIGHT_START = (160, 130)
# The commonest colour of a boulder, once its art's filter has flattened it.
STONE = bytes.fromhex("d7a688")
AIM_LEVEL = 30
# By the time that any boulder is this low, the shot has done all that it will.
END_LEVEL = 70


class Aiming(GuestTestCase):
    options = dict(devices=["VGA", "qemu-xhci", "usb-tablet"])
    seconds = 60

    def step(self):
        """Lets the game run for a moment, and returns the place of the lowest boulder."""
        self.guest.run(f"kill -CONT {self.game.pid}; sleep 0.3; kill -STOP {self.game.pid}")
        picture = self.guest.screenshot()
        self.assertEqual(picture.width, 320 * PIXELS_PER_UNIT)
        found = picture.rgb.rfind(STONE * 2)
        y, x = divmod(max(found, 0) // 3, picture.width)
        return x / PIXELS_PER_UNIT, y / PIXELS_PER_UNIT

    def step_until(self, level, what):
        return wait_until(lambda: (place := self.step())[1] >= level and place, what, interval=0)

    def score_of_one_shot(self, shoot):
        self.game = self.guest.start(
            "flipcade --game boulders --seed 1 --stats stats.json"
            " --set display.mode=640x480 --set game.difficulty=easy")
        self.game.wait_for("first frame shown")
        self.game.signal(SIGSTOP)
        x, y = self.step_until(AIM_LEVEL, "a boulder")
        shoot(x, y + 10)
        self.step_until(END_LEVEL, "a boulder to get past")
        self.game.signal(SIGCONT)
        self.game.stop()
        return json.loads(self.guest.read("stats.json"))["score"]

    def test_a_trackball_destroys_a_boulder(self):
        ball = self.guest.plug(TRACKBALL)

        def roll_and_fire(x, y):
            ball.roll(round((x - SIGHT_START[0]) * COUNTS_PER_UNIT),
                      round((y - SIGHT_START[1]) * COUNTS_PER_UNIT))
            ball.tap("BTN_LEFT")

        self.assertGreater(self.score_of_one_shot(roll_and_fire), 0)

    def test_a_tablet_destroys_a_boulder(self):
        def point_and_fire(x, y):
            self.guest.point(x / 320, y / 240)
            self.guest.button(True)
            self.step()
            self.guest.button(False)

        self.assertGreater(self.score_of_one_shot(point_and_fire), 0)

    def test_the_same_shot_scores_nothing_unaimed(self):
        ball = self.guest.plug(TRACKBALL)
        self.assertEqual(self.score_of_one_shot(lambda x, y: ball.tap("BTN_LEFT")), 0)
