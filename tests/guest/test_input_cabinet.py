"""Controllers in a running cabinet: coins, lamps, the power button, teaching, and whole visits."""

import json
import signal
from dataclasses import replace

from controllers import GUN, TOUCH_PANEL, pin
from vcab import KEYBOARD, PAD, TRACKBALL, Description, wait_until
from watching import Watching, tapped

STATE = "--state-dir /tmp/state"
PAID = "--set coins.free_play=off --set coins.max_credits=99"
FIFTY = "--set coins.slot1_value=50 --set coins.price=50"
EXIT_POWER_OFF = 80
TO_THE_CONTROLS = ["KEY_DOWN"] * 5 + ["KEY_SPACE", "KEY_DOWN", "KEY_DOWN", "KEY_SPACE"]
LEDS = ["LED_NUML", "LED_CAPSL", "LED_SCROLLL"]


def naps(milliseconds):
    """A wait that a stalled guest cannot skip: it loses only one short nap."""
    return ["sleep 20"] * (milliseconds // 20) + ["emit"]


def pulses(count, *keys):
    """The keys close one after the other, and then open one after the other."""
    return [line for value in (1, 0) for key in keys
            for line in (f"emit EV_KEY {key} {value}", "sleep 20")] * count + ["emit"]


def walk(*keys):
    """At a hand's pace: many presses of one key within a slow frame are taken for a bounce."""
    return [line for key in keys
            for line in (f"emit EV_KEY {key} 1", *naps(60), f"emit EV_KEY {key} 0", *naps(400))]


def typed(digits):
    return [f"emit EV_KEY KEY_{key} {value}" for key in [*digits, "ENTER"] for value in (1, 0)]


class InCabinet(Watching):
    options = dict(devices=["VGA,xres=640,yres=480"], modules=["button"])

    def setUp(self):
        super().setUp()
        self.guest.run("rm -rf /tmp/state")

    def switch_on(self, arguments=""):
        self.cabinet = self.guest.start(
            f"flipcade --kiosk {STATE} --set timing.max_fps=20 {arguments}",
            {"FLIPCADE_SERVICE": "1"})
        self.expect("title")

    def expect(self, screen):
        self.cabinet.wait_for(f"screen: {screen}$")

    def ask(self, command):
        return json.loads(self.guest.run(f"flipcade {command} --json {STATE}").stdout)

    def await_books(self, **wanted):
        wait_until(lambda: wanted.items() <= self.ask("books").items(), f"books with {wanted}")


class Wiring(InCabinet):
    seconds = 45

    def test_each_coin_switch_counts_by_itself(self):
        keys = self.guest.plug(KEYBOARD)
        self.switch_on(PAID)
        keys.script(pulses(10, "KEY_5", "KEY_7"))
        self.await_books(coins=20)
        keys.press("KEY_5")
        self.await_books(coins=21, coin_jams=1)
        keys.script(pulses(5, "KEY_7"))
        self.await_books(coins=26, coin_jams=1)

    def test_coins_are_counted_through_a_stall_and_an_overflow_is_booked(self):
        keys = self.guest.plug(KEYBOARD)
        self.switch_on(PAID)
        staller = self.stall(self.cabinet)
        keys.script(pulses(40, "KEY_5"))
        staller.stop()
        self.await_books(coins=40, input_overflows=0)

        self.freeze(self.cabinet)
        keys.script(pulses(20, "KEY_5"))
        self.cabinet.signal(signal.SIGCONT)
        self.cabinet.wait_for("input overflow.*Virtual keyboard")
        self.await_books(input_overflows=1)

    def test_four_pads_join_a_game_and_one_leaves_and_returns(self):
        pads = [self.guest.plug(replace(PAD, phys=f"usb-{n}/input0")) for n in range(4)]
        self.switch_on(f"{PAID} --set coins.from_pads=on --set game.offer=boulders "
                       "--stats stats.json")
        pads[0].script(pulses(4, "BTN_SELECT"))
        pads[0].tap("BTN_START")
        self.expect("playing")
        for joined, pad in enumerate(pads[1:], 2):
            pad.tap("BTN_START" if joined % 2 else "BTN_SOUTH")
            self.await_books(credits=4 - joined)
        pads[3].unplug()
        self.expect("paused")
        pads[3].replug()
        self.cabinet.wait_for(f"pad at {pads[3].node}")
        pads[3].script([*naps(600), *pulses(1, "BTN_START")])
        self.expect("playing")
        self.cabinet.stop()
        self.assertEqual(len(json.loads(self.guest.read("/tmp/stats.json"))["scores"]), 4)

    def test_pads_and_card_readers_give_nothing(self):
        pad, keys = self.guest.plug(PAD), self.guest.plug(KEYBOARD)
        reader = self.guest.plug(replace(KEYBOARD, name="Card reader"))
        self.switch_on(f"{PAID} --set input.players=4")
        pad.tap("BTN_SELECT")
        reader.script(typed("5609871234"))
        keys.script(["emit EV_KEY KEY_R 1", *pulses(3, "KEY_8"), "emit EV_KEY KEY_R 0"])
        self.await_books(coins_slot_4=3, coins=3, credits=3, service_credits=0)
        self.cabinet.stop()

        self.watch(STATE)
        pad.tap("BTN_SELECT")
        self.assertEqual([line.split(": ")[-1] for line in self.lines("key|p")],
                         ["buttons of pads do not pay.", *tapped("p1 fire")])
        reader.script(typed("5609871234"))
        self.assertEqual(self.lines(), [])
        self.assertIn("Card reader: No credit: that key came in a burst", self.inputs.stdout)

    def test_a_slot_does_not_follow_the_order_in_which_encoders_are_touched(self):
        left, right = (self.guest.plug(replace(PAD, phys=f"usb-{n}/input0")) for n in (1, 2))
        self.switch_on(f"{PAID} {FIFTY} --set coins.from_pads=on")
        right.tap("BTN_SOUTH")
        left.tap("BTN_SELECT")
        self.await_books(coins_slot_1=1, credits=1)

    def test_leds_are_start_lamps_and_a_coin_lockout(self):
        keys = self.guest.plug(replace(KEYBOARD, others=[("EV_LED", led) for led in LEDS]))

        def changes(name):
            return [value for code, value in keys.leds() if code == LEDS.index(name)]

        self.switch_on(f"{PAID} --set coins.max_credits=2 --set coins.lockout_led=scroll-lock")
        wait_until(lambda: changes("LED_SCROLLL") == [1], "coins to be accepted")
        self.assertEqual(changes("LED_NUML"), [])
        keys.tap("KEY_5")
        wait_until(lambda: changes("LED_NUML")[:3] == [1, 0, 1], "Start 1 to blink")
        self.assertEqual(changes("LED_CAPSL"), [])
        keys.tap("KEY_5")
        wait_until(lambda: changes("LED_CAPSL") and changes("LED_SCROLLL") == [1, 0],
                   "Start 2 to blink, and the lockout")
        self.cabinet.stop()
        wait_until(lambda: changes("LED_NUML")[-1] == 0, "the lamp to be left as it was found")

    def test_volume_keys_and_both_kinds_of_power_button(self):
        panel = self.guest.plug(KEYBOARD)
        self.switch_on()
        panel.tap("KEY_VOLUMEDOWN")
        panel.press("KEY_POWER")
        self.assertEqual(self.cabinet.wait(), EXIT_POWER_OFF)
        self.assertRegex(self.guest.run(f"flipcade check-config {STATE}").stdout, "volume = 75")

        self.switch_on()
        self.guest.qmp("system_powerdown")
        self.assertEqual(self.cabinet.wait(), EXIT_POWER_OFF)


class Teaching(InCabinet):
    seconds = 60

    def teach(self, dead, presses):
        """Calls up the wizard with a dead (device, key), and answers it with more of those."""
        self.switch_on()
        device, key = dead
        device.script(pulses(5, key))
        self.expect("wizard-offer")
        device.press(key)
        self.expect("wizard")
        device.release(key)
        for device, key in presses:
            device.script([*naps(600), *pulses(1, key)])
        self.expect("title")
        self.assertEqual(self.cabinet.stop(), 0)
        self.watch(STATE)

    def test_a_panel_of_pins_is_taught_with_its_further_controls(self):
        actions = ["p1 up", "p1 down", "p1 left", "p1 right", "p1 fire", "p1 start", "p1 coin",
                   "p1 pause", "p1 service", "p1 service-credit", "p2 coin"]
        keys = [f"KEY_F{13 + number}" for number in range(len(actions))]
        pins = [(self.guest.plug(pin(key)), key) for key in keys]
        up, fire = pins[0], pins[4]
        self.teach(fire, [*pins[:7], up, *pins[7:], fire])
        for (device, key), action in zip(pins, actions):
            device.tap(key, 1)
            self.assertEqual(self.lines(), tapped(action))

    def test_only_the_switch_that_a_coin_closed_pays_even_in_another_socket(self):
        def encoder(socket):
            device = self.guest.plug(replace(PAD, phys=f"usb-{socket}/input0"))
            self.cabinet.wait_for(f"pad at {device.node}")
            return device

        def pay_with(device, strangers, coins):
            for stranger in strangers:
                stranger.script(pulses(2, "BTN_SELECT"))
            keys.script([*pulses(2, "KEY_5"), *pulses(2, "KEY_9"), *naps(100)])
            device.tap("BTN_SELECT")
            self.await_books(coins=coins, coins_slot_1=coins, service_credits=0)

        keys = self.guest.plug(KEYBOARD)
        self.switch_on(f"{FIFTY} --set coins.from_pads=on")
        right, left = encoder(2), encoder(1)
        right.tap("BTN_SOUTH")
        self.expect("choice")
        keys.tap("KEY_F2")
        self.expect("service")
        keys.script(walk(*["KEY_DOWN"] * 3, "KEY_F2", *["KEY_UP"] * 6, "KEY_F2"))
        self.expect("coin-switches")
        left.script([*pulses(3, "BTN_SELECT"), *naps(1000)])
        for _ in range(5):
            keys.tap("KEY_F2")
        self.expect("service")
        for _ in range(2):
            keys.tap("KEY_1")
        self.expect("title")
        pay_with(left, [right, encoder(3)], 1)

        left.unplug()
        self.cabinet.wait_for("coin door is not plugged in")
        moved = encoder(4)
        self.cabinet.wait_for("coin door is in another socket")
        pay_with(moved, [right, encoder(5)], 2)

    def test_factory_keys_are_retaught_and_no_coin_means_none(self):
        keys = ["KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT", "KEY_LEFTCTRL", "KEY_O"]
        panel = self.guest.plug(Description("Factory panel", keys=[*keys, "KEY_5"]))
        self.teach((panel, "KEY_O"),
                   [(panel, key) for key in [*keys, "KEY_LEFTCTRL", "KEY_LEFTCTRL"]])
        panel.tap("KEY_5", 1)
        panel.tap("KEY_O", 1)
        self.assertEqual(self.lines(), tapped("p1 start"))

    def test_a_swapped_touch_panel_and_a_gun_that_is_off_are_calibrated(self):
        def touch(x, y):
            return f"EV_ABS ABS_X {round(950 - 900 * y)} EV_ABS ABS_Y {round(30 + 920 * x)}"

        def aim(x, y):
            return f"EV_ABS ABS_X {round(180 + 400 * x)} EV_ABS ABS_Y {round(15 + 200 * y)}"

        def hit(device, button, place):
            device.script([*naps(800), f"emit {place} EV_KEY {button} 1",
                           f"emit EV_KEY {button} 0"])

        keys = self.guest.plug(KEYBOARD)
        pointers = [(self.guest.plug(TOUCH_PANEL), "BTN_TOUCH", touch),
                    (self.guest.plug(GUN), "BTN_LEFT", aim)]
        self.switch_on("--set display.rotation=90")
        keys.tap("KEY_F2")
        self.expect("service")
        keys.script(walk(*TO_THE_CONTROLS, "KEY_UP", "KEY_UP"))
        for device, button, place in pointers:
            keys.tap("KEY_SPACE")
            self.expect("calibration")
            for across, down in (.12, .12), (.88, .12), (.12, .88), (.88, .88), (.5, .5):
                hit(device, button, place(1 - down, across))  # The picture is on its side.
            self.expect("service")
        self.cabinet.stop()

        self.watch(STATE)
        for device, button, place in pointers:
            hit(device, button, place(.1, .8))
            sight = self.lines("sight")[-1].split()
            self.assertAlmostEqual(float(sight[-2]), .1, delta=.01)
            self.assertAlmostEqual(float(sight[-1]), .8, delta=.01)


class Visits(InCabinet):
    """From the coin to the initials, with a coin switch and one kind of control."""

    seconds = 90
    MAZE = "--set game.lives=1 --set game.offer=maze"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.run("flipcade --display headless:160x120@5 --game maze --seconds 8 "
                      "--state-dir /tmp/unsteered --stats stats.json")
        cls.unsteered_score = json.loads(cls.guest.read("/tmp/stats.json"))["score"]

    def visit(self, device, choose, up, sign):
        """The last three are scripts for the device. `sign` enters BAA."""
        coin = self.guest.plug(pin("KEY_5"))
        self.switch_on(f"{PAID} {self.MAZE}")
        coin.tap("KEY_5")
        self.await_books(credits=1)
        if "screen: choice" not in self.cabinet.output:
            device.script(choose)
            self.expect("choice")
        device.script([*naps(1000), *choose])
        self.expect("playing")

        def steer_until_over():
            device.script([*up, *naps(200)])
            return "screen: initials" in self.cabinet.output

        wait_until(steer_until_over, "the end of the game")
        device.script([*naps(2000), *sign])
        self.expect("results")
        self.cabinet.stop()
        [entry] = self.ask("scores")["maze"]
        self.assertEqual(entry["initials"], "BAA")
        # Each way up from Gulp's first corridor ends in a wall, and none after as many glimmers.
        self.assertNotEqual(entry["score"], self.unsteered_score)
        self.await_books(coins=1, credits=0, plays=1)

    def test_by_touch(self):
        def finger(*places):
            """Through these places of the 320 by 240 canvas."""
            moves = [f"emit EV_ABS ABS_X {x * 1000 // 320} EV_ABS ABS_Y {y * 1000 // 240}"
                     for x, y in places]
            return [moves[0] + " EV_KEY BTN_TOUCH 1", "sleep 20", *moves[1:],
                    "emit EV_KEY BTN_TOUCH 0", *naps(100)]

        below_first_letter, done = (104, 150), (160, 182)
        self.visit(self.guest.plug(TOUCH_PANEL), finger((160, 110)),
                   finger((160, 60), (160, 30)),
                   [*finger(below_first_letter), *naps(300), *finger(done)])

    def test_by_trackball(self):
        def roll(x, y):
            return [f"emit EV_REL REL_X {x} EV_REL REL_Y {y}"]

        click = ["emit EV_KEY BTN_LEFT 1", *naps(100), "emit EV_KEY BTN_LEFT 0", *naps(200)]
        self.visit(self.guest.plug(TRACKBALL), click, roll(0, -15),
                   [*roll(0, 50), *naps(300), *click * 3])

    def test_by_key_encoder(self):
        def hold(key):
            return [f"emit EV_KEY {key} 1", *naps(300), f"emit EV_KEY {key} 0"]

        self.visit(self.guest.plug(KEYBOARD), pulses(1, "KEY_1"), hold("KEY_UP"),
                   [*pulses(1, "KEY_DOWN"), *naps(300), *pulses(1, "KEY_1")])
