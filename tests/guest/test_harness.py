"""The virtual cabinet keeps the promises that the other guest tests rest on."""

import random
import signal
import struct
import unittest

from vcab import PAD, GuestTestCase, wait_until
from vcab.cache import CabinetError, locked, run


class Deadlines(unittest.TestCase):
    def test_a_host_command_that_hangs_is_ended(self):
        with self.assertRaisesRegex(CabinetError, "did not end within 0.1 s"):
            run("sleep", "600", timeout=0.1)

    def test_a_lock_that_is_never_let_go_is_given_up(self):
        with locked("deadline-test"), self.assertRaisesRegex(AssertionError, "in vain"):
            with locked("deadline-test", timeout=0.1):
                pass


class Harness(GuestTestCase):
    options = dict(devices=["VGA", "qemu-xhci"], sound=True, state_disk=True, install=False)

    def test_processes_report_their_output_and_their_end(self):
        done = self.guest.run("echo out; echo err >&2; exit 3", check=False)
        self.assertEqual((done.stdout, done.stderr, done.status), ("out\n", "err\n", 3))
        with self.assertRaises(AssertionError):
            self.guest.run("false")
        cat = self.guest.start("cat")
        cat.write("one\ntwo\n")
        cat.wait_for("two")
        with self.assertRaises(AssertionError):
            cat.wait_for("one", timeout=0.1)
        self.assertEqual(cat.stop(signal.SIGINT), -signal.SIGINT)

    def test_a_wait_ends_though_the_process_keeps_talking(self):
        chatter = self.guest.start(["sh", "-c", "while :; do echo more; done"])
        with self.assertRaises(AssertionError):
            chatter.wait_for("never", timeout=0.2)

    def test_pad_events_reach_the_node(self):
        pad = self.guest.plug(PAD)
        reader = self.guest.start(["sh", "-c", f"exec <{pad.node}; echo open >&2; head -c 24"])
        reader.wait_for("open")
        sent = pad.press("BTN_SOUTH")
        reader.wait()
        self.assertEqual(struct.unpack("<16xHHi", reader.stdout_bytes), (1, 0x130, 1))
        edges = pad.press_at_random(["BTN_EAST"], 2, min_ms=5, max_ms=10)
        self.assertGreaterEqual(edges[0].microseconds - sent, 5000)
        self.assertEqual([edge.value for edge in edges], [1, 0])

    def test_qemu_devices_appear(self):
        self.guest.device_add("usb-kbd", "keyboard")
        wait_until(lambda: "QEMU USB Keyboard" in self.guest.read("/proc/bus/input/devices"),
                   "the keyboard")
        self.assertIn("HDA Intel", self.guest.read("/proc/asound/cards"))
        self.guest.run(r"printf '\033[41m\033[2J' >/dev/tty1")
        wait_until(lambda: self.guest.screenshot().pixel(100, 100) == (170, 0, 0), "a red screen")

    def test_state_disk_outlives_the_plug_and_the_root_does_not(self):
        content = random.Random(1).randbytes(200_000)
        self.guest.write("/var/lib/flipcade/kept", content)
        self.guest.write("/etc/lost", "x")
        self.guest.run("sync")
        self.guest.boot()
        self.assertEqual(self.guest.read_bytes("/var/lib/flipcade/kept"), content)
        self.guest.run("test ! -e /etc/lost")
