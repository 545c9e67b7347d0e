"""The picture reaches every kind of screen, and comes back by itself when the screen does."""

import functools
import json
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from vcab import PAD, GuestTestCase, Picture, product, root, wait_until
from vcab.display_faults import install_faults, with_faults

HERE = Path(__file__).parent
MAZE = "--game maze --seed 1"
SMALL = "--set display.mode=640x480"
MODELINE_1366 = "85.5 1366 1436 1579 1792 768 771 774 798 +hsync +vsync"
SLOW_DRIVER_RULE = 'KERNEL=="zero", RUN+="/bin/flock /tmp/gate /sbin/modprobe cirrus"\n'
CONSOLE_RED = (170, 0, 0)
BOCHS_SLOT = "0000:00:02.0"
# The least of it is what 16-bit colour loses.
COLOUR_TOLERANCE = 12


def run_on_host(size, seconds, output_option):
    """Plays the maze with no display and no input, and returns the file that the option writes."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output")
        subprocess.run([product.build_folder() / "src/app/flipcade", *MAZE.split(), "--display",
                        f"headless:{size}", "--seconds", str(seconds), "--config", "/dev/null",
                        "--state-dir", folder, output_option, output],
                       check=True, capture_output=True)
        return output.read_bytes()


@functools.cache
def maze_drawn_in_memory(width, height):
    png = run_on_host(f"{width}x{height}", 1, "--screenshot")
    return Picture.from_ppm(
        subprocess.check_output([root.program(HERE / "png_to_ppm.c", ["libpng"])], input=png))


def likeness(seen, drawn, turn=lambda x, y, picture: (x, y)):
    """The share of the drawn picture's bright pixels that the screen shows in the same colour."""
    bright = [(x, y) for y in range(0, drawn.height, 5) for x in range(0, drawn.width, 5)
              if max(drawn.pixel(x, y)) > 100]
    alike = sum(all(abs(a - b) <= COLOUR_TOLERANCE
                    for a, b in zip(drawn.pixel(x, y), seen.pixel(*turn(x, y, drawn))))
                for x, y in bright)
    return alike / len(bright)


class DisplayCase(GuestTestCase):
    def setUp(self):
        super().setUp()
        self.guest.run("rm -rf /var/lib/flipcade/*")

    def start(self, arguments, wrapper=""):
        return self.guest.start(f"{wrapper} flipcade {arguments} --stats stats.json </dev/tty1")

    def stats_after(self, game):
        self.assertEqual(game.stop(), 0, game.output)
        return json.loads(self.guest.read("/tmp/stats.json"))

    def await_maze(self, width, height, adapter=None):
        self.await_picture(maze_drawn_in_memory(width, height), (width, height), adapter)

    def await_picture(self, drawn, size, adapter=None, **how):
        def is_shown():
            seen = self.guest.screenshot(adapter)
            return (seen.width, seen.height) == size and likeness(seen, drawn, **how) > 0.85

        wait_until(is_shown, f"the maze at {size}")

    def steer_and_score(self, arguments, adapter=None):
        """Left alone, the hero runs into the first wall. Up and left takes it round corners."""
        idle = json.loads(run_on_host("64x48", 7, "--stats"))
        pad = self.guest.plug(PAD)
        game = self.start(f"{MAZE} {SMALL} {arguments} --seconds 7")
        game.wait_for("first frame")
        pad.tap("BTN_SOUTH")
        pad.emit(("EV_ABS", "ABS_HAT0X", -1), ("EV_ABS", "ABS_HAT0Y", -1))
        self.await_maze(640, 480, adapter)
        game.wait()
        stats = self.stats_after(game)
        self.assertGreater(stats["score"], idle["score"])
        self.assertEqual(stats["timing"], "timer")


class Bochs(DisplayCase):
    options = dict(devices=["VGA"], kernel_arguments=["video=Virtual-1:800x600"])
    seconds = 45

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.put_program(HERE / "terminal_modes.c")

    def terminal_modes(self):
        return self.guest.run("terminal_modes </dev/tty1").stdout.strip()

    def paint_console(self, terminal=1):
        self.guest.run(rf"printf '\033[41m\033[2J' >/dev/tty{terminal}")

    def await_console(self):
        def is_shown():
            seen = self.guest.screenshot()
            return seen.width == 800 and seen.pixel(400, 300) == CONSOLE_RED

        wait_until(is_shown, "the console")

    def set_monitor(self, status):
        self.guest.run(f"echo {status} | tee /sys/class/drm/card*-Virtual-1/status && "
                       "udevadm trigger --settle -c change -s drm -y 'card?'")

    def test_a_pad_steers_and_scores(self):
        self.steer_and_score("")

    def test_1366_by_768_is_not_sheared(self):
        """This card shows only whole groups of eight columns."""
        drawn = maze_drawn_in_memory(1366, 768).crop(0, 0, 1360, 768)
        self.start(f"{MAZE} --set 'display.modeline={MODELINE_1366}'")
        self.await_picture(drawn, (1360, 768))

    def test_the_picture_turns(self):
        upright = maze_drawn_in_memory(480, 640)
        self.start(f"{MAZE} {SMALL} --set display.rotation=90")
        self.await_picture(upright, (640, 480), turn=lambda x, y, it: (it.height - 1 - y, x))

    def test_one_process_outlives_another_master_a_replug_and_a_rebind(self):
        other = self.guest.start("sh -c 'exec 3</dev/dri/card0; echo master; exec sleep 999'")
        other.wait_for("master")
        self.assertIn("another program owns", self.guest.run("flipcade", check=False).stderr)
        # Root could take the card in ways that the service's user cannot.
        game = self.start(f"--kiosk {MAZE} {SMALL}", "setpriv --bounding-set -sys_admin")
        game.wait_for("another program owns the display")
        other.stop()
        game.wait_for("display: bochs")

        self.set_monitor("detect")
        self.set_monitor("off")
        game.wait_for("no monitor is connected")
        self.assertEqual(game.output.count("display: bochs"), 1, "a needless modeset")
        self.set_monitor("detect")
        game.wait_for("display: bochs")

        self.guest.write("/sys/bus/pci/drivers/bochs-drm/unbind", BOCHS_SLOT)
        game.wait_for("no graphics card")
        self.guest.write("/sys/bus/pci/drivers/bochs-drm/bind", BOCHS_SLOT)
        game.wait_for("display: bochs")
        game.wait_for("screen: paused")
        self.guest.tap_keys("1")
        self.await_maze(640, 480)
        for cause in "another program", "no monitor":
            self.assertEqual(game.output.count(cause), 1, game.output)
        self.assertEqual(game.stop(), 0)

    def test_another_terminal_pauses_the_game(self):
        self.paint_console(2)
        game = self.start(f"{MAZE} {SMALL}")
        game.wait_for("first frame")
        self.guest.tap_keys("ctrl", "alt", "f2")
        game.wait_for("screen: paused")
        self.await_console()
        self.guest.tap_keys("ctrl", "alt", "f1")
        game.wait_for("display: bochs")
        game.wait_for("screen: paused")
        self.guest.tap_keys("1")
        self.await_maze(640, 480)
        self.assertEqual(game.stop(), 0)

    def test_every_end_leaves_a_usable_console_that_heard_no_keys(self):
        self.paint_console()
        shell = self.guest.start("sh -c 'exec </dev/tty1; echo reading >&2; exec cat'")
        shell.wait_for("reading")
        endings = [("esc", 0), (signal.SIGTERM, 0), (signal.SIGSEGV, -signal.SIGSEGV),
                   (signal.SIGKILL, -signal.SIGKILL)]
        for ending, status in endings:
            with self.subTest(ending):
                game = self.start(f"{MAZE} {SMALL}")
                game.wait_for("first frame")
                self.assertEqual(self.terminal_modes(), "graphics keyboard-off")
                self.guest.tap_keys("b")
                self.guest.tap_keys("ret")
                if ending == "esc":
                    self.guest.tap_keys("esc")
                else:
                    game.signal(ending)
                self.assertEqual(game.wait(), status)
                if ending == signal.SIGKILL:
                    self.guest.run("flipcade restore-console")
                self.assertEqual(self.terminal_modes(), "text keyboard-on")
                self.await_console()
        self.guest.tap_keys("k")
        self.guest.tap_keys("ret")
        shell.wait_for("k")
        self.assertEqual(shell.stdout, "k\n")

    def test_displays_explains_its_choice(self):
        text = self.guest.run(f"flipcade displays {SMALL}").stdout
        self.assertIn("* Virtual-1: connected", text)
        self.assertRegex(text, r"Mode: 640x480@\S+, because display.mode asks for it")
        refused = self.guest.run("setpriv --reuid 65534 --regid 65534 --clear-groups "
                                 "flipcade displays", check=False)
        self.assertEqual(refused.status, 1)
        self.assertIn("group video", refused.stdout)


class FirmwareCase(DisplayCase):
    def hand_over(self, bits, driver):
        self.assertIn(f"1024x768 in {bits} bits", self.guest.run("flipcade displays").stdout)
        game = self.start(f"--kiosk {MAZE} {SMALL}")
        game.wait_for("display: fbdev")
        self.await_maze(1024, 768)
        self.move_to(game, driver)

    def move_to(self, game, driver):
        self.guest.run(["modprobe", driver])
        game.wait_for(f"display: {driver}")
        game.wait_for("screen: paused")
        self.guest.tap_keys("1")
        self.await_maze(640, 480)
        self.assertEqual(game.stop(), 0)


class VesaToBochs(FirmwareCase):
    options = dict(devices=["VGA"], blacklist=["bochs"], kernel_arguments=["vga=0x318"])

    def test_24_bits_and_then_kms(self):
        self.hand_over(24, "bochs")


class VesaToQxl(FirmwareCase):
    options = dict(devices=["qxl-vga"], blacklist=["qxl"], kernel_arguments=["vga=0x317"])

    def test_16_bits_and_then_kms(self):
        self.hand_over(16, "qxl")


class CirrusAndVirtio(DisplayCase):
    """Tests run in the order of their names. The first needs both drivers still unloaded."""

    options = dict(devices=["cirrus-vga", "virtio-gpu-pci,id=virtio,xres=1366,yres=768"],
                   modules=["vgem"], blacklist=["cirrus", "virtio_gpu"],
                   kernel_arguments=["vga=0x311", "video=VGA-1:panel_orientation=upside_down"])
    seconds = 35

    def keep_udev_busy_with_the_driver(self):
        """Returns a process. udev loads the driver when that has ended."""
        def udev_is_waiting():
            return "->" in self.guest.run("udevadm control --reload; udevadm trigger /dev/zero; "
                                          "cat /proc/locks").stdout

        gate = self.guest.start(["flock", "--no-fork", "gate", "sh", "-c", "echo shut; exec cat"])
        gate.wait_for("shut")
        self.guest.write("/run/udev/rules.d/slow.rules", SLOW_DRIVER_RULE)
        wait_until(udev_is_waiting, "udev to reach the gate")
        return gate

    def test_a_late_driver_with_an_upside_down_panel(self):
        """This driver cannot load while the firmware's framebuffer is open."""
        gate = self.keep_udev_busy_with_the_driver()
        game = self.start(f"--kiosk {MAZE} {SMALL}")
        game.wait_for("leaving /dev/fb0 alone")
        game.wait_for("screen: paused")
        gate.stop()
        game.wait_for("display: cirrus")
        game.wait_for("screen: paused")
        self.guest.tap_keys("1")
        self.await_picture(maze_drawn_in_memory(640, 480), (640, 480),
                           turn=lambda x, y, it: (it.width - 1 - x, it.height - 1 - y))
        self.assertIn("vgem, skipped", self.guest.run("flipcade displays").stdout)
        self.assertEqual(game.stop(), 0)

    def start_with_fault(self, fault):
        self.guest.run("modprobe cirrus")
        install_faults(self.guest)
        return self.start(f"{MAZE} {SMALL} --display kms:VGA-1 --set display.rotation=0",
                          with_faults(fault))

    def test_an_old_driver_with_16_bits_and_no_flips(self):
        self.start_with_fault("old")
        self.await_maze(640, 480)

    def test_lost_flips_bring_two_mode_sets_and_then_the_end(self):
        game = self.start_with_fault("lost-flips")
        self.assertEqual(game.wait(), 1)
        self.assertEqual(game.output.count("lost a page flip"), 3, game.output)
        self.assertEqual(game.output.count("display: cirrus"), 3, game.output)

    def test_a_pad_steers_and_scores_on_virtio(self):
        self.guest.run("modprobe virtio_gpu")
        self.steer_and_score("--display kms:Virtual-1", "virtio")

    def test_virtio_is_sent_only_what_changed(self):
        self.guest.run("modprobe virtio_gpu")
        install_faults(self.guest)
        game = self.start(f"{MAZE} {SMALL} --display kms:Virtual-1 --demo --seconds 5",
                          with_faults("trace"))
        game.wait()
        whole_frames = 4 * 640 * 480 * self.stats_after(game)["frames"]
        sent = int(re.search(r"bytes sent: (\d+)", game.output)[1])
        self.assertTrue(0 < sent < whole_frames / 5, f"{sent} of {whole_frames}")

    def test_a_panel_gets_its_native_1366_by_768(self):
        self.guest.run("modprobe virtio_gpu")
        self.start(f"{MAZE} --display kms:Virtual-1")
        self.await_maze(1366, 768, "virtio")
