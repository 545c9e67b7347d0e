"""Four pads play Food Chain and Shoal through a real kernel and display, and one joins late.

The game's replay, which must verify, shows which seat each pad steered. docs/formats.md has its
format.
"""

import itertools
import json
import struct
from dataclasses import replace

from vcab import PAD, GuestTestCase, wait_until

SEATS = 4
INPUT_BYTES = 8
UP, DOWN, LEFT, RIGHT, FIRE, JOIN = 1, 2, 4, 8, 16, 32
HAT = {UP: ("ABS_HAT0Y", -1), DOWN: ("ABS_HAT0Y", 1), LEFT: ("ABS_HAT0X", -1),
       RIGHT: ("ABS_HAT0X", 1)}
# The first push of each pad, by which its seat is known.
SIGNATURES = [UP, RIGHT, LEFT, DOWN]
ARRIVAL_RUMBLE_MS, DASH_RUMBLE_MS = 80, 200


def held_by_seat(replay):
    """For each seat, the switches that were held in each run of ticks."""
    runs = []
    at = len(b"FLIPCADE")
    while at < len(replay):
        kind, _, size = struct.unpack_from("<cBH", replay, at)
        payload = iter(replay[at + 4 + 16:at + 4 + size] if kind == b"I" else b"")
        at += size + 8
        held = [0] * SEATS
        for _ticks in payload:
            for seat, mask in enumerate([next(payload) for _ in range(SEATS)]):
                changed = {bit: next(payload) for bit in range(INPUT_BYTES) if mask >> bit & 1}
                held[seat] = changed.get(0, held[seat])
            runs.append(list(held))
    return [[run[seat] for run in runs] for seat in range(SEATS)]


def felt(pad, milliseconds):
    return any(rumble[2] == milliseconds for rumble in pad.rumbles())


class FourPads(GuestTestCase):
    options = dict(devices=["VGA,xres=640,yres=480"])
    seconds = 150

    def push(self, pad, way, hold_ms=200):
        code, value = HAT[way]
        pad.script([f"emit EV_ABS {code} {value}", f"sleep {hold_ms}", f"emit EV_ABS {code} 0"])

    def start_and_join(self, mode):
        self.pads = [self.guest.plug(replace(PAD, phys=f"usb-{seat}/input0"))
                     for seat in range(SEATS)]
        self.game = self.guest.start(f"flipcade --game maze --mode {mode} --players 3 --seed 1"
                                     " --record game.replay --stats stats.json")
        self.game.wait_for("screen: playing")
        # A pad takes the next seat when it is first used.
        for pad, way in zip(self.pads[:3], SIGNATURES):
            self.push(pad, way, 500)
        self.assertEqual(self.pads[3].rumbles(), [])
        self.pads[3].tap("BTN_START", 200)
        wait_until(lambda: felt(self.pads[3], ARRIVAL_RUMBLE_MS), "the fourth fish to arrive")
        self.push(self.pads[3], SIGNATURES[3], 500)

    def play_until(self, done, what):
        ways = itertools.cycle([UP, LEFT, DOWN, LEFT, UP, RIGHT, DOWN, RIGHT, DOWN])

        def play_a_little():
            way = next(ways)
            for pad in self.pads:
                self.push(pad, way, 60)
                pad.tap("BTN_SOUTH", 40)
            return done()

        wait_until(play_a_little, what, timeout=100, interval=0)

    def finish(self, mode):
        """Checks the record of the game, and returns its scores."""
        self.assertGreater(self.guest.screenshot().lit_share(), 0.3)
        self.assertEqual(self.game.stop(), 0)
        stats = json.loads(self.guest.read("stats.json"))
        self.assertEqual((stats["mode"], len(stats["scores"])), (mode, SEATS))
        self.assertIn(f"player 4 score: {stats['scores'][3]}\n",
                      self.guest.run("flipcade verify game.replay").stdout)

        seats = held_by_seat(self.guest.read_bytes("game.replay"))
        self.assertEqual([JOIN in runs for runs in seats], [False, False, False, True])
        self.assertGreater(seats[3].index(JOIN), seats[2].index(SIGNATURES[2]))
        seats[3] = seats[3][seats[3].index(JOIN):]  # Until then a computer may have played it.
        self.assertEqual([next(held for held in runs if held & ~JOIN) for runs in seats],
                         SIGNATURES)
        self.assertTrue(all(any(held & FIRE for held in runs) for runs in seats))
        return stats["scores"]

    def test_food_chain(self):
        self.start_and_join("food-chain")
        self.play_until(lambda: any(felt(pad, DASH_RUMBLE_MS) for pad in self.pads), "a dash")
        # A dash costs two glimmers, which are worth a point each.
        self.assertGreaterEqual(max(self.finish("food-chain")), 2)

    def test_shoal(self):
        self.start_and_join("shoal")
        self.play_until(lambda: any(rumble[2] != ARRIVAL_RUMBLE_MS for pad in self.pads
                                    for rumble in pad.rumbles()), "a streak, a meal or a catch")
        scores = self.finish("shoal")
        self.assertGreater(scores[0], 0)
        self.assertEqual(scores, scores[:1] * SEATS)
