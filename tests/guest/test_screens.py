"""Monitors as they describe themselves, from the EDID to the picture."""

import json
import struct

from vcab import GuestTestCase

# The pixel clock in 10 kHz, and then the visible size and the blanking, across and down.
XGA, HD = (6500, 1024, 320, 768, 38), (7425, 1280, 370, 720, 30)
TO_THE_VIDEO_MODES = ["f2", *["down"] * 5, "ctrl", "ctrl", *["up"] * 4, "ctrl"]


def timing(mode, millimetres):
    clock, width, across, height, down = mode
    wide, high = millimetres
    return struct.pack("<H16B", clock, width & 255, across & 255, width >> 8 << 4 | across >> 8,
                       height & 255, down & 255, height >> 8 << 4 | down >> 8, 24, 40, 0x35, 0,
                       wide & 255, high & 255, wide >> 8 << 4 | high >> 8, 0, 0, 0x1e)


def edid(centimetres, millimetres, *modes):
    """A digital monitor that prefers the first of these modes."""
    block = (b"\0" + b"\xff" * 6 + b"\0" + b"\x19\x90" + bytes(8) + b"\1\3\x80"
             + bytes(centimetres) + b"\x78\x0a" + bytes(13) + b"\1" * 16
             + b"".join(timing(mode, millimetres) for mode in modes)
             + (b"\0\0\0\x10" + bytes(14)) * (4 - len(modes)) + b"\0")
    return block + bytes([-sum(block) & 255])


class Televisions(GuestTestCase):
    options = dict(devices=["VGA"])
    seconds = 45

    def switch_on(self, monitor, arguments=""):
        """The driver reads the EDID only when it finds the card."""
        self.guest.run("mkdir -p /lib/firmware")
        self.guest.write("/lib/firmware/monitor.bin", monitor)
        self.guest.run("printf monitor.bin >/sys/module/drm/parameters/edid_firmware; "
                       "echo 0000:00:02.0 >/sys/bus/pci/drivers/bochs-drm/unbind;"
                       "echo 0000:00:02.0 >/sys/bus/pci/drivers/bochs-drm/bind; udevadm settle")
        self.game = self.guest.start(
            f"flipcade --kiosk --state-dir $(mktemp -d) --set timing.max_fps=20 {arguments}")
        return self.next_size()

    def next_size(self):
        return self.game.wait_for(r"display: .* (\d+x\d+) at")[1]

    def test_a_wide_one_that_prefers_a_narrow_mode_gets_a_wide_one(self):
        self.assertEqual(self.switch_on(edid((70, 39), (700, 390), XGA, HD)), "1280x720")
        self.game.stop()
        self.assertEqual(self.switch_on(edid((60, 34), (256, 192), XGA, HD)), "1024x768")

    def test_with_no_wide_mode_its_pixels_are_drawn_as_wide_as_they_are(self):
        def picture(monitor, setting=""):
            self.switch_on(monitor,
                           f"--game maze --seed 1 --seconds 0.01 --screenshot s.png {setting}")
            self.game.wait()
            return self.guest.read_bytes("/tmp/s.png")

        narrow = edid((30, 23), (304, 228), XGA)
        stretched = picture(edid((70, 39), (700, 390), XGA))
        self.assertEqual(stretched, picture(narrow, "--set display.pixel_aspect=4:3"))
        self.assertNotEqual(stretched, picture(narrow))

    def test_a_mode_from_the_menu_goes_back_unless_it_is_kept(self):
        self.assertEqual(self.switch_on(edid((53, 30), (531, 299), HD, XGA)), "1280x720")
        self.game.wait_for("screen: title")
        for key in [*TO_THE_VIDEO_MODES, "down", "down", "ctrl"]:
            self.guest.tap_keys(key)
        self.assertEqual(self.next_size(), "1024x768")
        self.assertEqual(self.next_size(), "1280x720")
        self.guest.tap_keys("ctrl")
        self.assertEqual(self.next_size(), "1024x768")
        self.assertEqual(self.guest.screenshot().width, 1024)


class FastMonitor(GuestTestCase):
    """Its processor's clock counts instructions, so how fast it is does not depend on the host."""

    options = dict(modules=["vkms"], kernel_arguments=["video=Virtual-1:1024x768@120"],
                   qemu_options=["-icount", "shift=1,sleep=off"])
    seconds = 45

    def test_it_is_run_at_120_hertz(self):
        self.guest.run("flipcade --seconds 1 --stats stats.json")
        stats = json.loads(self.guest.read("/tmp/stats.json"))
        self.assertAlmostEqual(stats["refresh_hz"], 120, delta=1)
        self.assertAlmostEqual(stats["mid_screen_ms"], 4.1, delta=0.2)

    def test_a_machine_that_cannot_keep_up_steps_down(self):
        game = self.guest.start("flipcade --set timing.cpu_share=5")
        game.wait_for(r"at 1(19|20)\.\d+ Hz")
        game.wait_for("cannot keep up")
        game.wait_for(r"at (59|60)\.\d+ Hz")
