"""An emulated sound card plays what the sound files say, and no card ever stops the game."""

import array
import cmath
import json
import math

from vcab import PROJECT, GuestTestCase, wait_until

CARD_RATE, MIXER_RATE = 44100, 48000
WAV_HEADER_SIZE = 44
NOTE_NAMES = "C Db D Eb E F Gb G Ab A Bb B".split()
SMALL = "--set display.mode=640x480 --set timing.max_fps=10 --set timing.min_fps=5"
SOUND_SLOT = "0000:00:03.0"
# The same card with long periods, which an emulated processor on a busy host can keep filled. What
# goes to it is copied to a file, which has no gaps even if the host stalls the guest.
PATIENT_DEVICE = """pcm.patient {
    type dmix
    ipc_key 1
    slave { pcm "hw:0"; rate 48000; period_size 4096; buffer_size 16384 }
}
pcm.copied { type file; slave.pcm patient; file "/tmp/played.raw"; format raw }
"""


def hertz(note):
    return 440 * 2 ** ((NOTE_NAMES.index(note[:-1]) - 9) / 12 + int(note[-1]) - 4)


def strength(samples, rate, frequency):
    turn = -2j * math.pi / rate * frequency
    return abs(sum(sample * math.sin(math.pi * i / len(samples)) ** 2 * cmath.exp(turn * i)
                   for i, sample in enumerate(samples)))


def loudest_note(samples, seconds):
    """The strongest note of the two octaves in which the tunes' melodies lie."""
    window = samples[int(seconds * MIXER_RATE):int((seconds + 0.05) * MIXER_RATE)]
    notes = [f"{name}{octave}" for octave in (5, 6) for name in NOTE_NAMES]
    return max(notes, key=lambda note: strength(window, MIXER_RATE, hertz(note)))


def power_at(samples, notes, semitones_off):
    """Of these notes, detuned, anywhere in the card's recording. Gaps in it change no pitch."""
    thinned, rate = samples[::4], CARD_RATE / 4
    windows = [thinned[at:at + 1024] for at in range(0, len(thinned) - 1024, 1024)]
    return sum(strength(window, rate, hertz(note) * 2 ** (semitones_off / 12)) ** 2
               for window in windows for note in notes)


def left_channel(data):
    return array.array("h", data[:len(data) // 4 * 4])[::2]


def from_first_sound(samples):
    return samples[next((i for i, it in enumerate(samples) if abs(it) > 300), len(samples)):]


class Sound(GuestTestCase):
    options = dict(devices=["VGA"], sound=True)
    seconds = 35

    def setUp(self):
        super().setUp()
        self.guest.run("rm -rf /var/lib/flipcade/*")
        self.guest.run("udevadm settle; amixer -q set Master 0 mute")  # As most cards start.
        self.already_recorded = len(self.whole_recording())

    def whole_recording(self):
        return left_channel(self.guest.sound_file.read_bytes()[WAV_HEADER_SIZE:])

    def heard(self):
        return from_first_sound(self.whole_recording()[self.already_recorded:])

    def assert_jingle(self, game, step, melody):
        """The notes come on time in what is sent to the card, and in tune in what it plays."""
        self.guest.write("/etc/asound.conf", PATIENT_DEVICE)
        self.guest.run(f"flipcade --game {game} --demo {SMALL} --seconds 3.2 "
                       "--set sound.device=copied")
        sent = from_first_sound(left_channel(self.guest.read_bytes("/tmp/played.raw")))
        self.assertEqual({at: loudest_note(sent, at * step + 0.03) for at in melody}, melody)
        flat, true, sharp = (power_at(self.heard(), melody.values(), off) for off in (-.5, 0, .5))
        self.assertGreater(true, 4 * max(flat, sharp))

    def test_the_maze_jingle(self):
        self.assert_jingle("maze", 0.108, {0: "F5", 3: "C6", 7: "D6", 12: "A5", 16: "G5", 23: "E6"})

    def test_the_boulders_jingle(self):
        self.assert_jingle("boulders", 0.1, {0: "D5", 6: "A5", 12: "Bb5", 15: "C6", 18: "D6"})

    def test_a_card_that_is_late_and_then_starved(self):
        self.guest.write("/sys/bus/pci/drivers/snd_hda_intel/unbind", SOUND_SLOT)
        game = self.guest.start(f"flipcade --kiosk --game maze {SMALL} --stats stats.json")
        game.wait_for("no sound card")
        self.guest.write("/sys/bus/pci/drivers/snd_hda_intel/bind", SOUND_SLOT)
        self.assertEqual(game.wait_for(r"sound on plughw:CARD=Intel,DEV=0, (\d+) ms")[1], "10")
        wait_until(self.heard, "sound from the late card")

        self.guest.run(f"kill -STOP {game.pid}; sleep 0.3; kill -CONT {game.pid}")
        self.already_recorded = len(self.whole_recording()) + CARD_RATE // 2
        self.guest.tap_keys("5")
        wait_until(self.heard, "sound after the underrun")

        self.assertEqual(game.stop(), 0)
        self.assertGreater(json.loads(self.guest.read("/tmp/stats.json"))["sound_underruns"], 0)
        self.assertEqual(game.output.count("no sound card"), 1)

    def test_the_queue_grows_after_underruns_and_the_next_start_remembers(self):
        game = self.guest.start(f"flipcade --kiosk {SMALL} --stats stats.json")
        game.wait_for("sound on .*, 10 ms ahead")

        def has_grown():
            self.guest.run(f"kill -STOP {game.pid}; sleep 0.015; kill -CONT {game.pid}")
            return "ran dry" in game.output

        wait_until(has_grown, "an underrun")
        game.stop()
        self.assertGreater(json.loads(self.guest.read("/tmp/stats.json"))["sound_queue_ms"], 10)
        again = self.guest.start(f"flipcade --kiosk {SMALL}")
        self.assertGreater(int(again.wait_for(r"sound on .*, (\d+) ms ahead")[1]), 10)

    def test_a_busy_card_is_taken_when_it_is_free(self):
        other = self.guest.start("aplay -D plughw:CARD=Intel -f dat /dev/zero")
        other.wait_for("Playing")
        game = self.guest.start(f"flipcade --game maze {SMALL}")
        game.wait_for("busy with another program")
        other.stop()
        game.wait_for("sound on ")
        self.assertEqual(game.output.count("busy"), 1)

    def test_a_level_that_somebody_set_is_left_alone(self):
        self.guest.run("amixer -q set Master 50% unmute")
        before = self.guest.run("amixer get Master").stdout
        self.guest.start(f"flipcade {SMALL}").wait_for("sound on ")
        self.assertEqual(self.guest.run("amixer get Master").stdout, before)

    def test_a_card_is_found_though_default_has_been_redefined(self):
        self.guest.write("/etc/asound.conf", "pcm.!default { type null }")
        self.addCleanup(self.guest.run, "rm /etc/asound.conf")
        game = self.guest.start(f"flipcade {SMALL} --set sound.device=default:CARD=Intel")
        game.wait_for("sound on sysdefault:CARD=Intel")

    def test_the_output_follows_plugs_and_monitors(self):
        self.guest.put_program(PROJECT / "tests/guest/sound_sensor.c")
        self.guest.run("modprobe snd_dummy index=1; udevadm settle; sound_sensor 1 eld 0; "
                       "sound_sensor 0 jack 0; sound_sensor 0 iec958 0")
        self.addCleanup(self.guest.run, "rmmod snd_dummy")
        game = self.guest.start(f"flipcade {SMALL}")
        self.assertEqual(game.wait_for(r"sound on plughw:CARD=(\w+)")[1], "Intel")
        self.assertIn("[off]", self.guest.run("amixer get IEC958").stdout)
        for change, card in ("1 eld 1", "Dummy"), ("0 jack 1", "Intel"), ("0 jack 0", "Dummy"):
            self.guest.run(f"sound_sensor {change}")
            game.wait_for(f"sound on plughw:CARD={card}")
        game.stop()
