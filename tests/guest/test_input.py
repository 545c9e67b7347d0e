"""Controllers, made by uinput and QEMU, as `flipcade inputs` sees them through a real kernel."""

import signal
from dataclasses import replace

from controllers import (BYTE, CONTROLLERS, ENCODER, GAMEPAD, GUN, HANDHELD, IMPOSTORS, JOYSTICK,
                         REMOTE, WHEEL, catalogue, pin)
from vcab import KEYBOARD, PAD, TRACKBALL, Axis, Description, wait_until
from watching import Watching, tapped

PADS_PAY = "--set coins.from_pads=on"


class Controllers(Watching):
    options = dict(devices=["qemu-xhci"])
    seconds = 30

    def assert_plays(self, twin):
        axes, script = twin.description.axes, []
        actions = [name for name in twin.controls if " " not in name]
        for sends in (sends for name, sends in twin.controls.items() if "sight" not in name):
            for held in True, False:
                script.append(" ".join(["emit", *(
                    f"EV_ABS {code} {value if held else axes[code].rest}" if code in axes
                    else f"EV_KEY {code} {int(held)}" for code, value in sends)]))
        with self.plug(twin.description) as device:
            device.script(script)
            self.assertEqual(self.lines(), tapped(*(f"p1 {action}" for action in actions)))
            device.unplug()

    def assert_does_nothing(self, description, keys):
        with self.plug(description) as device:
            device.script([f"emit EV_ABS {code} {value}" for code, axis in description.axes.items()
                           for value in (axis.minimum, axis.maximum)]
                          + [f"emit EV_KEY {key} {value}" for key in keys for value in (1, 0)])
            self.assertEqual(self.lines(), [])

    def test_every_kind_steers_fires_starts_and_pays(self):
        self.watch(PADS_PAY)
        for twin in CONTROLLERS:
            with self.subTest(twin.description.name):
                self.assert_plays(twin)
        self.assertEqual(self.inputs.stop(signal.SIGINT), 0)

    def test_impostors_do_nothing_and_the_listing_says_why(self):
        self.watch()
        for description in IMPOSTORS:
            with self.subTest(description.name):
                self.assert_does_nothing(description, description.keys)
        self.assertIn("Motion sensor\n    ignored: it is a motion sensor", self.inputs.stdout)
        self.assertEqual(self.inputs.stop(), 0)

    def try_the_catalogue(self):
        self.watch(PADS_PAY)
        for twin in catalogue():
            keys = twin.description.keys
            with self.subTest(twin.description.name):
                if twin.controls:
                    self.assert_plays(twin)
                elif twin.description.relative:
                    self.assert_does_nothing(twin.description, [])  # A pointer's buttons fire.
                elif "BTN_SOUTH" not in keys:
                    self.assert_does_nothing(twin.description, keys)

    # Further cases, for whoever has a list of them. The rest of this class does not need one.
    if catalogue():
        test_the_catalogue = try_the_catalogue

    def test_two_guns_of_several_nodes_are_two_players(self):
        self.watch("--set input.pointer_seats=on")
        sight = Description("Gun", keys=["BTN_LEFT", "BTN_RIGHT"],
                            axes={"ABS_X": BYTE, "ABS_Y": BYTE})
        guns = [[self.plug(replace(part, phys=f"usb-{socket}/input{number}"))
                 for number, part in enumerate([KEYBOARD, TRACKBALL, sight])] for socket in (1, 2)]
        for player, (keys, off_screen, aim) in zip(["p1", "p2"], guns):
            aim.axis("ABS_X", 30)
            for part, code, action in ((aim, "BTN_LEFT", "fire"), (keys, "KEY_UP", "up"),
                                       (off_screen, "BTN_LEFT", "fire"), (keys, "KEY_1", "start")):
                part.tap(code, 50)
                self.assertEqual(self.lines(r"p\d \w+ (pr|re)"), tapped(f"{player} {action}"))

    def test_the_listing_tells_of_polling_and_of_a_pad_that_cannot_steer(self):
        self.watch()
        self.plug(Description("Dance mat", keys=range(JOYSTICK, JOYSTICK + 12)))
        self.inputs.wait_for("nothing on it steers")
        self.guest.device_add("usb-kbd", "polled")
        self.addCleanup(self.guest.device_del, "polled")
        self.inputs.wait_for("polled every 8 ms")

    def test_twin_encoders_keep_their_seats_through_unplugging(self):
        self.watch()
        left, right = (self.plug(replace(ENCODER, phys=f"usb-{n}/input0")) for n in (1, 2))
        right.press(JOYSTICK)
        self.assertEqual(self.lines(), ["p1 fire pressed"])
        left.axis("ABS_X", -1)
        self.assertEqual(self.lines(), ["p2 left pressed"])
        left.unplug()
        right.unplug()
        self.assertEqual(self.lines("p|controller"), [
            "p2 left released", "controller of player 2 is gone",
            "p1 fire released", "controller of player 1 is gone"])
        for device, player in (left, "p2"), (right, "p1"):
            self.replug(device)
            device.tap(JOYSTICK, 1)
            self.assertEqual(self.lines(), tapped(f"{player} fire"))

    def test_both_halves_of_a_dual_board_can_be_fixed_to_seats(self):
        halves = [self.guest.plug(replace(ENCODER, phys="usb-4/input0")) for _ in range(2)]
        self.watch("--set input.player2_port=usb-4/input0 --set input.player1_port=usb-4/input0#2")
        for half, player in zip(halves, ["p2", "p1"]):
            half.tap(JOYSTICK, 1)
            self.assertEqual(self.lines(), tapped(f"{player} fire"))

    def test_a_jammed_coin_switch_pays_nothing_and_an_overflow_is_made_good(self):
        pad = self.guest.plug(PAD)
        pad.press("BTN_SELECT")
        self.watch(PADS_PAY)
        pad.release("BTN_SELECT")
        pad.press("BTN_SOUTH")
        self.assertEqual(self.lines(), ["p1 fire pressed"])

        self.freeze(self.inputs)
        pad.tap("BTN_START", 1)
        pad.emit(("EV_KEY", "BTN_SOUTH", 0), ("EV_ABS", "ABS_HAT0X", 1))
        pad.script(["emit" + " EV_ABS ABS_Z 9 EV_ABS ABS_Z 0" * 8] * 100)
        self.inputs.signal(signal.SIGCONT)
        # That Start is missing shows that the kernel did drop events.
        self.assertEqual(self.lines(), ["p1 right pressed", "p1 fire released"])
        self.assertRegex(self.inputs.stderr, "input overflow.*Virtual pad")

    def test_an_overflow_of_a_device_that_libinput_reads_is_logged(self):
        self.watch()
        ball = self.plug(TRACKBALL)
        self.freeze(self.inputs)
        ball.script(["emit EV_REL REL_X 1 EV_REL REL_Y 1"] * 100)
        self.inputs.signal(signal.SIGCONT)
        self.inputs.wait_for("input overflow.*Virtual trackball")

    def test_devices_are_read_through_a_stall(self):
        self.watch()
        keys = self.plug(KEYBOARD)
        staller = self.stall(self.inputs)
        keys.script(["emit EV_KEY KEY_5 1", "sleep 10", "emit EV_KEY KEY_5 0", "sleep 10"] * 60)
        staller.stop()
        self.assertEqual(self.lines(), tapped("p1 coin") * 60)

    def test_a_device_that_is_slow_to_open_holds_up_no_other(self):
        self.watch(env=self.preloading("slow_open"))
        first = self.plug(PAD)
        for description in ENCODER, TRACKBALL:
            self.guest.write("/tmp/slow-open", "")
            slow = self.guest.plug(description)
            self.inputs.wait_for("^opening")
            first.tap("BTN_SOUTH", 1)
            self.inputs.wait_for("^p1 fire released")
            self.guest.run("rm /tmp/slow-open")
            self.inputs.wait_for(f"^{slow.node}: ")

    def test_four_pads_join_and_leave(self):
        self.watch()
        pads = [self.plug(replace(PAD, phys=f"usb-{n}/input0")) for n in range(4)]
        for pad in pads:
            pad.tap("BTN_START", 1)
        self.assertEqual(self.lines(), tapped("p1 start", "p2 start", "p3 start", "p4 start"))
        pads[2].unplug()
        pads[3].unplug()
        self.assertEqual(self.lines("controller"), [f"controller of player {n} is gone"
                                                    for n in (3, 4)])
        for n in 3, 2:
            self.replug(pads[n])
            pads[n].tap("BTN_SOUTH", 1)
        self.assertEqual(self.lines(), tapped("p4 fire", "p3 fire"))

    def test_pins_with_a_device_each_are_one_panel(self):
        self.watch()
        for key, action in [("KEY_UP", "up"), ("KEY_LEFT", "left"), ("BTN_DPAD_DOWN", "down"),
                            ("BTN_SOUTH", "fire"), ("BTN_START", "start"), ("KEY_POWER", "power")]:
            self.plug(pin(key)).tap(key, 1)
            self.assertEqual(self.lines(), tapped(f"p1 {action}"))

    def test_a_pedal_never_steers(self):
        self.watch()
        for rest in 0, 255:
            axes = WHEEL.axes | {"ABS_Y": Axis(0, 255, rest)}
            with self.plug(replace(WHEEL, axes=axes)) as wheel:
                travel = [*range(0, 256, 15), *range(255, -1, -15)]
                wheel.script([f"emit EV_ABS ABS_Y {abs(rest - way)}" for way in travel])
                self.assertEqual(self.lines("p|stick"), [])

    def test_each_gun_aims_before_it_fires(self):
        self.watch()
        for player in 1, 2:
            gun = self.plug(replace(GUN, phys=f"usb-{player}/input0"))
            gun.emit(("EV_KEY", "BTN_LEFT", 1), ("EV_ABS", "ABS_X", 150), ("EV_ABS", "ABS_Y", 210))
            gun.release("BTN_LEFT")
            gun.tap("BTN_LEFT", 1)
            shot = [f"sight of player {player} at 0.100 0.800", *tapped(f"p{player} fire")]
            self.assertEqual(self.lines("p|sight"), shot * 2)

    def test_a_remote_receiver_alone_is_no_controller(self):
        # The PS/2 keyboard and mouse are unreadable, and so out of the way.
        remote = self.guest.plug(REMOTE)
        self.guest.run(f"chmod a+r {remote.node}")
        listing = self.guest.run("setpriv --reuid=65534 --regid=65534 --clear-groups "
                                 "flipcade inputs --seconds 0.1").stdout
        self.assertIn("remote: it has arrows and OK", listing)
        self.assertIn("No permission to read the controls", listing)

    def test_sdl_lines_turn_the_stick_or_are_passed_over_aloud(self):
        guid = "030000000100000001000000010000{}"
        lines = [guid.format("00") + ",Turned,a:b0,back:b13,start:b12,leftx:a1,lefty:a0~",
                 "03000000010000000700000001000000,Larger,a:b16"]
        self.watch(env={"SDL_GAMECONTROLLERCONFIG": "\n".join(lines)})
        handheld = self.plug(HANDHELD)
        handheld.axis("ABS_X", 255)
        handheld.tap("BTN_TRIGGER_HAPPY5", 1)
        self.assertEqual(self.lines(), ["p1 up pressed", *tapped("p1 start")])
        self.plug(Description("Small", product=7, keys=range(GAMEPAD, GAMEPAD + 4)))
        self.inputs.wait_for('"Larger" passed over: it names a:b16, but the device has only 4')

    def test_a_mapping_file_that_is_of_no_use_gets_its_cause(self):
        self.guest.run("mkdir -p useless; touch useless/flipcade.ini")
        for text, cause in [("\n<!DOCTYPE html>\n", "it is a web page"),
                            (f"{3:032},Pad,a:b0,platform:Windows,\n", "it has no line for Linux")]:
            self.guest.write("/tmp/useless/gamecontrollerdb.txt", text)
            listing = self.guest.run("flipcade inputs --seconds 0.1 --config useless/flipcade.ini")
            self.assertIn(f"useless/gamecontrollerdb.txt: {cause}", listing.output)

    def test_sdl_mappings_come_from_the_settings_folder_or_the_environment(self):
        line = "03000000010000000100000001000000,Panel,a:b6,start:b{},platform:Linux,\r\n"
        self.guest.write("/tmp/flipcade.ini", "")
        self.guest.write("/tmp/gamecontrollerdb.txt", line.format(1))
        self.guest.write("/tmp/mine.txt", line.format(2))
        encoder = self.guest.plug(ENCODER)
        for env, start in ({}, 1), ({"SDL_GAMECONTROLLERCONFIG_FILE": "/tmp/mine.txt"}, 2):
            self.watch("--config /tmp/flipcade.ini", env)
            encoder.tap(JOYSTICK + start, 1)
            encoder.tap(JOYSTICK + 6, 1)
            self.assertEqual(self.lines(), tapped("p1 start", "p1 fire"))

    def test_pointers_aim_unaccelerated_and_fire(self):
        self.watch()
        ball = self.plug(replace(TRACKBALL, relative=["REL_X", "REL_Y", "REL_WHEEL"]))
        ball.roll(1, 0)
        ball.roll(-90, 40)
        ball.emit(("EV_REL", "REL_WHEEL", -1))
        ball.press("BTN_MIDDLE")
        self.assertEqual(self.lines("p|sight"), [
            "sight of player 1 by 1 0", "sight of player 1 by -90 40", "sight of player 1 by 8 0",
            "p1 fire pressed"])
        ball.unplug()
        self.inputs.wait_for("^p1 fire released")
        self.lines()

        for axes in ["REL_DIAL"], ["REL_X", "REL_Y"]:
            self.plug(Description("No buttons", relative=axes)).emit(("EV_REL", axes[0], 3))
            self.assertEqual(self.lines("sight"), ["sight of player 1 by 3 0"])

        both = self.plug(replace(TRACKBALL, keys=[*TRACKBALL.keys, *KEYBOARD.keys]))
        both.tap("KEY_G", 1)
        self.assertEqual(self.lines(), tapped("p2 right"))

    def test_each_finger_aims_and_fires(self):
        self.watch()
        glass = self.plug(Description("Glass", properties=["INPUT_PROP_DIRECT"], keys=["BTN_TOUCH"],
                                      axes={"ABS_X": Axis(0, 999), "ABS_Y": BYTE}))
        glass.emit(("EV_ABS", "ABS_X", 250), ("EV_ABS", "ABS_Y", 192), ("EV_KEY", "BTN_TOUCH", 1))
        glass.release("BTN_TOUCH")
        self.assertEqual(self.lines("p|sight"),
                         ["sight of player 1 at 0.250 0.750", *tapped("p1 fire")])

        fingers = {"ABS_MT_SLOT": Axis(0, 4), "ABS_MT_TRACKING_ID": Axis(0, 65535),
                   "ABS_MT_POSITION_X": BYTE, "ABS_MT_POSITION_Y": BYTE}
        glass = self.plug(replace(glass.description, axes=glass.description.axes | fingers))
        for finger, place in enumerate([64, 192]):
            glass.emit(*(("EV_ABS", code, value)
                         for code, value in zip(fingers, [finger, finger, place, place])))
        self.assertEqual(self.lines("p|sight"), [
            "sight of player 1 at 0.250 0.250", "p1 fire pressed",
            "sight of player 1 at 0.750 0.750", "p1 fire released", "p1 fire pressed"])

    def test_a_usb_keyboard_carries_two_players_and_its_repeats_are_ignored(self):
        self.watch()
        self.guest.device_add("usb-kbd", "keyboard")
        self.addCleanup(self.guest.device_del, "keyboard")
        self.inputs.wait_for("QEMU USB Keyboard")
        self.guest.tap_keys("left", hold=0.5)
        self.guest.tap_keys("a")
        self.guest.tap_keys("ret")
        self.inputs.wait_for("^p1 start released")
        self.assertEqual(self.lines(), tapped("p1 left", "p2 fire", "p1 start"))

    def test_a_missing_permission_is_named_with_its_cure(self):
        self.guest.plug(PAD)
        as_nobody = "setpriv --reuid=65534 --regid=65534 {} flipcade inputs --seconds 0.1"
        refused = self.guest.run(as_nobody.format("--clear-groups")).stdout
        self.assertRegex(refused, r"Virtual pad\n.*\n.*permission denied.*usermod -aG input")
        self.assertIn("No permission to read the controls", refused)
        self.assertNotIn("ermission", self.guest.run(as_nobody.format("--groups=input")).stdout)


class Playing(Watching):
    options = dict(devices=["VGA,xres=640,yres=480"])
    seconds = 30

    def test_a_pad_rumbles_and_pauses_its_game_by_leaving(self):
        pad = self.guest.plug(PAD)
        game = self.guest.start("flipcade --game boulders --seed 1")
        game.wait_for("screen: playing")
        wait_until(lambda: pad.tap("BTN_SOUTH", 100) or pad.rumbles(), "a rumble")
        self.assertTrue(all(number > 0 for number in pad.rumbles()[0]))
        pad.unplug()
        game.wait_for("screen: paused")
        descriptors = f"ls -l /proc/{game.pid}/fd || true"
        wait_until(lambda: pad.node not in self.guest.run(descriptors).stdout, "the pad's closing")
        self.assertEqual(game.stop(), 0)

    def test_a_pad_with_no_start_begins_and_pauses_a_game(self):
        pad = self.guest.plug(Description("Two buttons", keys=[JOYSTICK, JOYSTICK + 1],
                                          axes={"ABS_X": BYTE, "ABS_Y": BYTE}))
        cabinet = self.guest.start("flipcade --state-dir /tmp/no-start --set game.offer=boulders")
        cabinet.wait_for("screen: title")
        pad.tap(JOYSTICK)
        cabinet.wait_for("screen: playing")
        pad.press(JOYSTICK)
        pad.press(JOYSTICK + 1)
        cabinet.wait_for("screen: paused")

    def test_a_dance_mat_is_offered_the_wizard(self):
        mat = self.guest.plug(Description("Dance mat", keys=range(JOYSTICK, JOYSTICK + 12)))
        cabinet = self.guest.start("flipcade --state-dir /tmp/mat")
        cabinet.wait_for("screen: title")
        mat.tap(JOYSTICK)
        cabinet.wait_for("screen: .*offer")
        mat.press(JOYSTICK)
        cabinet.wait_for("screen: wizard$")

    def test_a_keyboard_is_grabbed_once_its_keys_are_up(self):
        keyboard = self.guest.plug(KEYBOARD)
        self.watch()
        keyboard.press("KEY_ENTER")
        game = self.guest.start("flipcade --game maze")
        game.wait_for("screen: playing")
        keyboard.release("KEY_ENTER")
        self.inputs.wait_for("^p1 start released")
        # The fence is a keyboard too, so it is silent from now until the game ends.
        keyboard.tap("KEY_P")
        game.wait_for("screen: paused")
        keyboard.press("KEY_ESC")
        self.assertEqual(game.wait(), 0)
        self.assertNotIn("p1 quit pressed", self.lines())

    def test_an_unmapped_pad_alone_can_teach_itself_and_is_remembered(self):
        pad = self.guest.plug(Description("Home-made", keys=["BTN_0", "BTN_1", "BTN_2"],
                                          axes={"ABS_RX": BYTE, "ABS_RY": BYTE}))
        # The stick is mounted turned, and one axis is wired backwards.
        controls = dict(up=("EV_ABS ABS_RX", 255, 127), down=("EV_ABS ABS_RX", 0, 127),
                        left=("EV_ABS ABS_RY", 0, 127), right=("EV_ABS ABS_RY", 255, 127),
                        fire=("EV_KEY BTN_2", 1, 0), start=("EV_KEY BTN_0", 1, 0),
                        coin=("EV_KEY BTN_1", 1, 0))

        def work(*actions, gap=()):
            for control, held, rest in (controls[action] for action in actions):
                pad.script([*gap, f"emit {control} {held}", f"emit {control} {rest}"])

        cabinet = self.guest.start("flipcade --state-dir /tmp/taught")
        cabinet.wait_for("screen: title")
        pad.emit(("EV_KEY", "BTN_0", 1), ("EV_KEY", "BTN_1", 1))
        cabinet.wait_for("screen: wizard")
        pad.emit(("EV_KEY", "BTN_0", 0), ("EV_KEY", "BTN_1", 0))
        # The wizard lets the stick settle between steps. A stalled guest loses only one short nap.
        work(*controls, "fire", gap=["sleep 20"] * 25)
        cabinet.wait_for("screen: title")
        work("start")
        cabinet.wait_for("screen: choice")
        self.assertEqual(cabinet.stop(), 0)

        self.watch("--state-dir /tmp/taught")
        work(*controls)
        self.assertEqual(self.lines(), tapped(*(f"p1 {action}" for action in controls)))


class Hotplug(Watching):
    seconds = 40

    def cycle(self, devices, count):
        for turn in range(count):
            device = devices[turn % len(devices)]
            self.replug(device)
            device.press(device.description.keys[0])
            self.inputs.wait_for("^p1 fire pressed")
            device.unplug()
            self.inputs.wait_for(f"^{device.node}: unplugged")
        self.lines()
        self.inputs.write("?")
        heap = int(self.inputs.wait_for(r"^heap (\d+)")[1])
        descriptors = self.guest.run(f"ls /proc/{self.inputs.pid}/fd").stdout.split()
        return len(descriptors), heap

    def test_200_plugs_leak_neither_descriptors_nor_memory(self):
        # malloc counts what is in its thread cache as live.
        self.watch(env=self.preloading("heap_probe")
                   | {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"})
        pad, ball = self.plug(PAD), self.plug(TRACKBALL)
        pad.unplug()
        ball.unplug()
        self.lines()
        descriptors, heap = self.cycle([pad, ball], 10)
        descriptors_after, heap_after = self.cycle([pad, pad, pad, ball], 200)
        self.assertEqual(descriptors_after, descriptors)
        # Less than the smallest allocation, 32 bytes, for each of the trackball's 50 turns.
        self.assertLess(heap_after - heap, 32 * 50)
