"""The pacer against a real kernel's vblank. What is asserted holds however slow the host is."""

import json
import re
from pathlib import Path

from vcab import GuestTestCase, wait_until
from vcab.display_faults import install_faults, with_faults

DEMO = "flipcade --game=maze --demo --seed=1 --stats=stats.json --set=display.mode=640x480"

# As a fast panel has at 60 Hz, half of each refresh is blanking.
LONG_BLANKING = "48 640 656 752 800 480 490 492 1000"


class Vblank(GuestTestCase):
    options = dict(modules=["vkms"])
    alone = True

    def stats(self):
        return json.loads(self.guest.read("/tmp/stats.json"))

    def test_frames_are_timed_by_flip_events(self):
        self.guest.run(f"{DEMO} --seconds=8 --set=timing.min_fps=60")
        stats = self.stats()
        self.assertEqual(stats["timing"], "vblank")
        self.assertAlmostEqual(stats["refresh_hz"], 60, delta=0.1)
        self.assertGreater(stats["frames"], 0)
        # Every refresh showed a new frame or is owned up to, and each was worth one tick.
        refreshes = stats["seconds"] * stats["refresh_hz"]
        self.assertAlmostEqual(stats["frames"] + stats["missed_frames"], refreshes, delta=15)
        self.assertAlmostEqual(stats["ticks"], refreshes, delta=refreshes * 0.05)

    def test_a_vblank_is_followed_though_the_driver_does_not_count_it(self):
        install_faults(self.guest)
        self.guest.run(f"{with_faults('no-count')} {DEMO} --seconds=3")
        self.assertEqual(self.stats()["timing"], "vblank")

    def test_a_long_blanking_is_measured_from_the_events(self):
        install_faults(self.guest)
        self.guest.run(f"{with_faults('long-blanking')} {DEMO} --seconds=3 "
                       f"'--set=display.modeline={LONG_BLANKING}'")
        self.assertEqual(self.stats()["timing"], "vblank")
        self.assertGreater(self.stats()["lead_ms"], 8)

    def test_what_the_last_program_left_on_the_card_is_cleared(self):
        self.guest.put_program(Path(__file__).with_name("display_state.c"), "libdrm")
        desktop = self.guest.start("display_state spoil")
        desktop.wait_for("spoiled")
        self.assertEqual(desktop.stdout.count("plane"), 2)
        self.guest.start(DEMO).wait_for("first frame")
        self.assertEqual(self.guest.run("display_state").stdout, "crtc 640x480\nplane\n")

    def start_busy_loops(self):
        return [self.guest.start(["sh", "-c", "while :; do :; done"]) for _ in range(4)]

    def test_the_game_keeps_its_speed_under_load(self):
        self.start_busy_loops()
        self.assertIn("frame rate lowered", self.guest.run(f"nice -n 5 {DEMO} --seconds=10").output)
        stats = self.stats()
        self.assertAlmostEqual(stats["ticks"] / stats["seconds"], 60, delta=3)

    def test_frame_rate_and_lead_recover_after_load(self):
        flipcade = self.guest.start(f"nice -n 5 {DEMO}")
        flipcade.wait_for("first frame")
        busy = self.start_busy_loops()
        wait_until(lambda: "lowered" in flipcade.output and "backed off" in flipcade.output,
                   "the load to be felt")
        for process in busy:
            process.stop()

        def latest(subject):
            return re.findall(f"{subject} (.*)", flipcade.output)[-1]

        wait_until(lambda: latest("frame rate").startswith("raised to 59.9")
                   and latest("lead").startswith("recovered"), "frame rate and lead to recover")
