"""Four people play each game at once, with a pad, a key encoder, a trackball and a spinner.

Every step waits for what the screen shows, so the machine's speed does not matter. Places are in
canvas units, of which the screen's short side has 240.
"""

import cmath
import json
import math
from collections import namedtuple

from vcab import KEYBOARD, PAD, TRACKBALL, Description, GuestTestCase, wait_until

SPINNER = Description("Virtual spinner", product=4, phys="usb-vcab-4/input0",
                      keys=["BTN_LEFT", "BTN_RIGHT"], relative=["REL_X", "REL_Y"])
PIXELS_PER_UNIT = 2
SEAT_COLOURS = [bytes.fromhex(colour) for colour in ("f0e442", "56b4e9", "d55e00", "ffffff")]
# The seat of each control. The encoder sends player 2's keys.
SEATING = " --set input.player3_port=usb-vcab-3 --set input.player4_port=usb-vcab-4"
# `steer` takes -1 for left, 1 for right or 0 to stop.
Player = namedtuple("Player", "device fire start steer")


def is_near(colour, wanted):
    return all(abs(a - b) <= 18 for a, b in zip(colour, wanted))


class FourControls(GuestTestCase):
    options = dict(devices=["VGA,xres=848,yres=480"])
    seconds = 40

    def start(self, arguments):
        pad, encoder, ball, spinner = map(self.guest.plug, (PAD, KEYBOARD, TRACKBALL, SPINNER))

        def keys(way):
            encoder.emit(("EV_KEY", "KEY_D", int(way < 0)), ("EV_KEY", "KEY_G", int(way > 0)))

        self.players = [
            Player(pad, "BTN_SOUTH", "BTN_START", lambda way: pad.axis("ABS_HAT0X", way)),
            Player(encoder, "KEY_A", "KEY_2", keys),
            Player(ball, "BTN_LEFT", "BTN_LEFT", lambda way: ball.roll(300 * way, 0)),
            Player(spinner, "BTN_LEFT", "BTN_LEFT",
                   lambda way: spinner.emit(("EV_REL", "REL_X", 300 * way))),
        ]
        self.game = self.guest.start(
            f"flipcade {arguments} --seed 1 --stats stats.json --set display.mode=848x480"
            f" --set game.difficulty=easy{SEATING}")
        self.game.wait_for("first frame shown")
        self.assertEqual(self.guest.screenshot().width, 848, self.game.output)

    def look(self, x, y, width, height):
        box = (round(PIXELS_PER_UNIT * value) for value in (x, y, width, height))
        return self.guest.screenshot().crop(*box)

    def shows(self, seat, *box):
        """Whether the box holds a patch of the seat's colour."""
        colours = self.look(*box).colours().items()
        return sum(count for colour, count in colours if is_near(colour, SEAT_COLOURS[seat])) >= 12

    def repeat_until(self, action, probe, what):
        wait_until(lambda: (action(), probe())[1], what, interval=0)

    def final_scores(self):
        self.game.stop()
        return json.loads(self.guest.read("stats.json"))["scores"]

    def test_stone_rain_is_joined_aimed_and_fired_by_each(self):
        self.start("--game boulders")

        def is_fully_loaded(seat):
            """A player's card has a lamp for each shot. This looks at the last of them."""
            return self.shows(seat, 41, 45 + 53 * seat, 5, 4)

        for seat, player in enumerate(self.players):
            if seat > 0:
                self.assertFalse(is_fully_loaded(seat))
                # The button of a trackball or a spinner joins once that has been moved.
                player.steer(1)
                player.steer(0)
                player.device.tap(player.start)
            wait_until(lambda: is_fully_loaded(seat), f"player {seat + 1} to be in")

            at_left_edge = (53, 120, 8, 20)
            self.assertFalse(self.shows(seat, *at_left_edge))
            self.repeat_until(lambda: player.steer(-1), lambda: self.shows(seat, *at_left_edge),
                              f"sight {seat + 1} to reach the edge")
            player.steer(0)

        # Firing comes last, because a blast has the colours of several sights.
        for seat, player in enumerate(self.players):
            wait_until(lambda: is_fully_loaded(seat), f"player {seat + 1} to have every shot")
            self.repeat_until(lambda: player.device.tap(player.fire),
                              lambda: not is_fully_loaded(seat),
                              f"player {seat + 1} to spend a shot")
        wait_until(self.players[0].device.rumbles, "the pad to rumble")
        self.assertEqual(len(self.final_scores()), 4)

    def test_pearl_snatch_is_aimed_and_scored_by_each(self):
        self.start("--game pearls --players 4")
        centre, scale = complex(212, 114.5), 221 / 248
        # From the centre to the corner that holds each seat's octopus and card.
        corners = [-1 + 1j, 1 - 1j, -1 - 1j, 1 + 1j]

        def points(seat):
            corner = corners[seat]
            return self.look(centre.real + 98.5 * corner.real - 20,
                             centre.imag + 95.5 * corner.imag, 40, 12).rgb

        wait_until(lambda: len(set(points(0))) > 1, "the cards")
        nothing = [points(seat) for seat in range(4)]
        for player in self.players:
            player.device.press(player.fire)
        for seat in range(4):
            wait_until(lambda: points(seat) != nothing[seat], f"player {seat + 1} to score")

        def turn_and_reach(player, way):
            gesture = ["sleep 500", "emit"]
            player.device.release(player.fire)
            player.steer(way)
            player.device.script(gesture)
            player.steer(0)
            player.device.press(player.fire)
            player.device.script(gesture)

        for seat, player in enumerate(self.players):
            # An arm passes this place only if it is aimed as far as it goes, away from its hint.
            way = -1 if seat < 2 else 1
            along = 97 - cmath.rect(32, way * math.pi / 3)
            place = centre + scale * corners[seat] / math.sqrt(2) * along
            self.repeat_until(lambda: turn_and_reach(player, way),
                              lambda: self.shows(seat, place.real - 3, place.imag - 3, 6, 6),
                              f"arm {seat + 1} to turn")
        self.assertGreater(min(self.final_scores()), 0)
