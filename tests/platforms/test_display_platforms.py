"""The display on a second kernel, on firmware framebuffers, behind a splash and after a suspend."""

import test_display
import test_display_modes
import test_timing
from test_display import MAZE, SMALL, DisplayCase, FirmwareCase

OLDER = {"kernel": "6.1"}


class BochsOnDebian12(test_display.Bochs):
    options = {**test_display.Bochs.options, **OLDER}


class CirrusAndVirtioOnDebian12(test_display.CirrusAndVirtio):
    options = {**test_display.CirrusAndVirtio.options, **OLDER}


class VesaToQxlOnDebian12(test_display.VesaToQxl):
    options = {**test_display.VesaToQxl.options, **OLDER}


class TubeOnDebian12(test_display_modes.Tube):
    options = {**test_display_modes.Tube.options, **OLDER}


class VblankOnDebian12(test_timing.Vblank):
    options = {**test_timing.Vblank.options, **OLDER}


class UefiToBochs(FirmwareCase):
    options = dict(devices=["VGA,xres=1024,yres=768"], blacklist=["bochs"], firmware="uefi")

    def test_32_bits_and_then_kms(self):
        self.hand_over(32, "bochs")


class Uefi32ToBochs(UefiToBochs):
    options = {**UefiToBochs.options, "firmware": "uefi32"}


class SimpledrmToBochs(FirmwareCase):
    options = {**UefiToBochs.options, "modules": ["simpledrm"]}

    def test_the_firmwares_picture_and_then_the_cards_own_driver(self):
        game = self.start(f"--kiosk {MAZE} {SMALL}")
        game.wait_for("display: simpledrm")
        self.await_maze(1024, 768)
        self.move_to(game, "bochs")


class Plymouth(DisplayCase):
    options = dict(devices=["VGA"], packages=["plymouth", "plymouth-themes"])

    def test_the_game_takes_the_screen_when_the_splash_ends(self):
        self.guest.write("/etc/plymouth/plymouthd.conf", "[Daemon]\nTheme=spinner\nShowDelay=0\n")
        self.guest.run("plymouthd --kernel-command-line='splash plymouth.ignore-serial-consoles' "
                       "</dev/null >/dev/null 2>&1 && plymouth show-splash")
        # Root could take the card in ways that the service's user cannot.
        game = self.guest.start("setpriv --bounding-set -sys_admin "
                                f"flipcade --kiosk {MAZE} {SMALL}")
        game.wait_for("another program owns the display")
        game.wait_for("screen: paused")
        self.guest.run("plymouth quit")
        game.wait_for("display: bochs")
        game.wait_for("screen: paused")
        self.guest.tap_keys("1")
        self.await_maze(640, 480)


class Suspend(DisplayCase):
    # With vga=, the packed kernel boots. QEMU would load an unpacked one again on waking.
    options = dict(devices=["VGA"], kernel_arguments=["vga=normal"])

    def test_the_game_is_paused_and_on_the_screen_after_a_suspend_to_memory(self):
        game = self.start(f"--kiosk {MAZE} {SMALL}")
        self.await_maze(640, 480)
        self.guest.run("echo deep >/sys/power/mem_sleep && "
                       "echo +8 >/sys/class/rtc/rtc0/wakealarm && echo mem >/sys/power/state")
        game.wait_for("woke from a suspend")
        game.wait_for("display: bochs")
        game.wait_for("screen: paused")
        self.guest.tap_keys("1")
        game.wait_for("screen: playing")
        self.await_maze(640, 480)
