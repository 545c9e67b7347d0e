"""The books and the state folder, with real coin switches, a real clock and real disks."""

import csv
import io
import json
from collections import Counter
from decimal import Decimal

from vcab import KEYBOARD, GuestTestCase, wait_until

STATE = "/var/lib/flipcade"
CONFIG = "--config /tmp/bar.ini"
SETTINGS = """
[coins]
free_play = off
currency = GBP
slot1_value = 50
slot2_value = 100
price = 50
bonus_price = 100
bonus_plays = 3
max_credits = 99
[game]
offer = maze
[display]
mode = 640x480
[timing]
max_fps = 20
"""
SLOTS = {"KEY_5": Decimal("0.50"), "KEY_6": Decimal("1.00")}


class Bar(GuestTestCase):
    options = dict(devices=["VGA"], state_disk=True)
    seconds = 70

    def setUp(self):
        self.guest.run(f"rm -rf {STATE}/*; sync")
        self.addCleanup(self.guest.kill_all_but, [])

    def switch_on(self, state=STATE, runner=""):
        self.guest.write("/tmp/bar.ini", SETTINGS)
        self.panel = self.guest.plug(KEYBOARD)
        self.state = state
        self.cabinet = self.guest.start(f"{runner} flipcade --kiosk {CONFIG} --state-dir {state}")
        return self.cabinet.wait_for(r"screen: (\S+)")[1]

    def books(self, form="--json"):
        output = self.guest.run(f"flipcade books {form} {CONFIG} --state-dir {self.state}").stdout
        return json.loads(output) if form == "--json" else list(csv.DictReader(io.StringIO(output)))

    def insert(self, keys):
        """Returns when the books on the disk have them."""
        before = self.books()["coins"]
        for key in keys:
            self.panel.tap(key, hold_ms=40)
        wait_until(lambda: self.books()["coins"] == before + len(keys), "the coins")

    def set_clock(self, date, understood):
        self.guest.run(f"date -s '{date} 19:00:00'")
        self.cabinet.wait_for(understood)

    def test_a_week_adds_up_through_power_cuts_and_a_clock_that_is_reset(self):
        coins, money = Counter(), Counter()

        def take(date, keys):
            self.insert(keys)
            coins[date] += len(keys)
            money[date] += sum(SLOTS[key] for key in keys)

        def cut_power():
            # Reading the books shows that they are written, and this that they are synced.
            self.guest.run(f"sync {STATE}")
            self.guest.boot()
            # With no battery, systemd starts the clock at the day on which it was built.
            self.guest.run("date -s '2026-04-27 19:48:00'")
            screen = self.switch_on()
            self.assertIn("no battery, network or operator", self.cabinet.output)
            return screen

        self.guest.run("date -s '2031-03-02 12:00:00'")
        self.switch_on()
        for day in range(3, 10):
            date = f"2031-03-0{day}"
            self.set_clock(date, f"count for {date}")
            take(date, ["KEY_5", "KEY_6"] * 2 + ["KEY_5"] * (day % 3))
            if day == 4:
                self.panel.tap("KEY_1")
                self.cabinet.wait_for("screen: choice")
                self.panel.tap("KEY_1")
                wait_until(lambda: self.books()["plays"] == 1, "the play")
            if day in (4, 7):
                self.assertEqual(cut_power(), "paused")
                take("", ["KEY_6"])
            if day == 5:
                # As when a cabinet is taken west: the date goes back, and is still a date.
                self.guest.run("date -s '2031-03-06 02:00:00'")
                self.cabinet.wait_for("count for 2031-03-06")
                self.set_clock(date, f"count for {date}")
                take(date, ["KEY_5", "KEY_6"])

        rows = self.books("--csv")
        found_coins, found_money = Counter(), Counter()
        for row in rows:
            found_coins[row["date"]] += int(row["coins"])
            found_money[row["date"]] += Decimal(row["money"])
        self.assertEqual((found_coins, found_money), (coins, money))
        self.assertEqual([row["date"][-1:] for row in rows],
                         ["3", "4", "", "5", "6", "7", "", "8", "9"])
        self.assertIn("between 2031-03-04 and 2031-03-05", rows[2]["note"])
        self.assertEqual((rows[1]["plays"], rows[1]["plays_maze"]), ("1", "1"))
        self.assertEqual(self.books()["coins"], sum(coins.values()))

    def test_files_that_only_root_can_read_are_taken_up_when_they_are_mended(self):
        self.switch_on()
        self.insert(["KEY_5"] * 3)
        self.cabinet.stop()
        self.panel.process.stop()
        self.guest.run(f"chown 1000 {STATE}; chmod 600 {STATE}/ledger*")
        before = self.guest.read_bytes(f"{STATE}/ledger.db")

        self.switch_on(runner="setpriv --reuid 1000 --regid 1000 --groups video,input")
        self.assertIn("ledger.db cannot be used", self.cabinet.output)
        self.insert(["KEY_6"] * 2)
        self.assertEqual(self.guest.read_bytes(f"{STATE}/ledger.db"), before)
        self.guest.run(f"chown 1000 {STATE}/ledger.db")
        wait_until(lambda: self.guest.read_bytes(f"{STATE}/ledger.db") != before, "the merge")
        self.assertEqual(self.books()["coins"], 5)
        self.assertNotRegex(self.guest.run(["ls", STATE]).stdout, "damaged")
        self.cabinet.stop()

        self.guest.run(f"chown -R root {STATE}; chmod -R a=rX {STATE}")
        self.assertIn('"coins": 5', self.guest.run(
            f"setpriv --reuid 1000 flipcade books --json {CONFIG} --state-dir {STATE}").stdout)

    def test_a_full_disk_is_caught_up_with(self):
        self.guest.run("mkdir -p /tmp/small; mount -t tmpfs -o size=256k small /tmp/small")
        self.switch_on("/tmp/small")
        self.assertIn("the state folder is in memory", self.cabinet.output)
        self.insert(["KEY_5"])
        self.guest.run("cat /dev/zero > /tmp/small/filler", check=False)
        self.panel.tap("KEY_5", hold_ms=40)
        self.cabinet.wait_for("the disk is full")
        self.assertEqual(self.books()["coins"], 1)
        self.guest.run("rm /tmp/small/filler")
        wait_until(lambda: self.books()["coins"] == 2, "the second coin")

    def test_an_overlay_that_keeps_its_changes_in_memory_is_named_as_not_saving(self):
        for name, upper in ("forgets", "/run/ram"), ("keeps", STATE):
            self.guest.run(f"mkdir -p /run/ram /tmp/{name}; mount -t tmpfs ram /run/ram; "
                           f"mkdir {upper}/changes {upper}/work; "
                           f"mount -t overlay overlay /tmp/{name}"
                           f" -o lowerdir=/usr/share,upperdir={upper}/changes,workdir={upper}/work")
            log = self.guest.run("flipcade --display headless:64x64@20 --seconds 1"
                                 f" --state-dir /tmp/{name}/state; umount /tmp/{name}").stderr
            self.assertEqual("is in memory" in log, name == "forgets", log)
