"""An emulated sound card plays what the sound files say, and no card ever stops the game."""

import array
import cmath
import json
import math

from vcab import GuestTestCase, wait_until

RATE = 44100
WAV_HEADER_SIZE = 44
NOTE_NAMES = "C Db D Eb E F Gb G Ab A Bb B".split()
SMALL = "--set display.mode=640x480 --set timing.max_fps=10 --set timing.min_fps=5"
SOUND_SLOT = "0000:00:03.0"
# The same card with long periods, which an emulated processor on a busy host can keep filled.
PATIENT_DEVICE = """pcm.patient {
    type dmix
    ipc_key 1
    slave { pcm "hw:0"; rate 48000; period_size 4096; buffer_size 16384 }
}
"""


def hertz(note):
    return 440 * 2 ** ((NOTE_NAMES.index(note[:-1]) - 9) / 12 + int(note[-1]) - 4)


def strength(samples, frequency):
    turn = -2j * math.pi / RATE * frequency
    return abs(sum(sample * math.sin(math.pi * i / len(samples)) ** 2 * cmath.exp(turn * i)
                   for i, sample in enumerate(samples)))


def loudest_note(samples, seconds):
    """The strongest note of the two octaves in which the tunes' melodies lie."""
    window = samples[int(seconds * RATE):int((seconds + 0.05) * RATE)]
    notes = [f"{name}{octave}" for octave in (5, 6) for name in NOTE_NAMES]
    return max(notes, key=lambda note: strength(window, hertz(note)))


class Sound(GuestTestCase):
    options = dict(devices=["VGA"], sound=True)
    seconds = 35

    def setUp(self):
        super().setUp()
        self.guest.run("rm -rf /var/lib/flipcade/*")
        self.unmute()
        self.already_recorded = len(self.whole_recording())

    def unmute(self):
        self.guest.run("udevadm settle; amixer -q set Master 100% unmute")

    def whole_recording(self):
        data = self.guest.sound_file.read_bytes()[WAV_HEADER_SIZE:]
        return array.array("h", data[:len(data) // 4 * 4])[::2]

    def heard(self):
        """The left channel, from this test's first sound on."""
        samples = self.whole_recording()[self.already_recorded:]
        return samples[next((i for i, it in enumerate(samples) if abs(it) > 300), len(samples)):]

    def assert_jingle(self, game, step, melody):
        """A host that stalls QEMU leaves gaps in the recording, so a spoilt take is repeated."""
        self.guest.write("/etc/asound.conf", PATIENT_DEVICE)
        for _ in range(5):
            self.already_recorded = len(self.whole_recording())
            self.guest.run(f"flipcade --game {game} --demo {SMALL} --seconds 3.2 "
                           "--set sound.device=patient")
            samples = self.heard()
            notes = {at: loudest_note(samples, at * step + 0.03) for at in melody}
            if notes == melody:
                break
        self.assertEqual(notes, melody)

    def test_the_maze_jingle(self):
        self.assert_jingle("maze", 0.108, {0: "F5", 3: "C6", 7: "D6", 12: "A5", 16: "G5", 23: "E6"})

    def test_the_boulders_jingle(self):
        self.assert_jingle("boulders", 0.1, {0: "D5", 6: "A5", 12: "Bb5", 15: "C6", 18: "D6"})

    def test_a_card_that_is_late_and_then_starved(self):
        self.guest.write("/sys/bus/pci/drivers/snd_hda_intel/unbind", SOUND_SLOT)
        game = self.guest.start(f"flipcade --kiosk --game maze {SMALL} --stats stats.json")
        game.wait_for("no sound card")
        self.guest.write("/sys/bus/pci/drivers/snd_hda_intel/bind", SOUND_SLOT)
        self.assertEqual(game.wait_for(r"sound on plughw:CARD=Intel,DEV=0, (\d+) ms")[1], "30")
        self.unmute()
        wait_until(self.heard, "sound from the late card")

        self.guest.run(f"kill -STOP {game.pid}; sleep 0.3; kill -CONT {game.pid}")
        self.already_recorded = len(self.whole_recording()) + RATE // 2
        self.guest.tap_keys("5")
        wait_until(self.heard, "sound after the underrun")

        self.assertEqual(game.stop(), 0)
        self.assertGreater(json.loads(self.guest.read("/tmp/stats.json"))["sound_underruns"], 0)
        self.assertEqual(game.output.count("no sound card"), 1)

    def test_a_busy_card_is_taken_when_it_is_free(self):
        other = self.guest.start("aplay -D plughw:CARD=Intel -f dat /dev/zero")
        other.wait_for("Playing")
        game = self.guest.start(f"flipcade --game maze {SMALL}")
        game.wait_for("busy with another program")
        other.stop()
        game.wait_for("sound on ")
        self.assertEqual(game.output.count("busy"), 1)
