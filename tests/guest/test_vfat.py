"""Backups and restores on FAT, with the plug pulled in the middle."""

import json
import os
import random
import time

from vcab import PROJECT, GuestTestCase
from vcab.cache import run

STATE = "/var/lib/flipcade"
PLAYED = PROJECT / "tests/fixtures/cabinets-2.1/pub/state"
POWER_CUTS = int(os.environ.get("POWER_CUTS", 3))
FILES = ["flipcade.ini", *(f"mazes/{number}.txt" for number in range(12))]


def contents(name, edition):
    return f"# {name}, edition {edition}\n" * 40


class Fat(GuestTestCase):
    """The card is mounted as a desktop or an owner's fstab would, without dirsync."""
    options = dict(state_disk=True)
    seconds = 50

    def mount(self):
        self.guest.run("mkdir -p /tmp/card; mount -t vfat /dev/vdc /tmp/card")

    def cut_power(self):
        self.guest.pull_plug()
        self.guest.boot()
        self.mount()

    def edition_of(self, folder):
        """That of all its files, which must be whole and agree."""
        found = self.guest.run(f"cd {folder}; cat {' '.join(FILES)}").stdout
        [edition] = [edition for edition in range(2 * POWER_CUTS + 3)
                     if found == "".join(contents(name, edition) for name in FILES)]
        return edition

    def write_edition(self, folder, edition):
        self.guest.run(f"mkdir -p {folder}/mazes; cd {folder}; for name in {' '.join(FILES)}; do "
                       f'yes "# $name, edition {edition}" | head -n 40 >$name; done; sync')

    def test_a_cut_leaves_all_of_the_old_files_or_all_of_the_new(self):
        card = self.guest.folder / "card.img"
        run("mkfs.vfat", "-C", card, "8192")
        self.guest.qemu_options += ["-drive",
                                    f"if=none,id=card,file={card},format=raw,cache=unsafe",
                                    "-device", "virtio-blk-pci,drive=card,addr=1f"]
        self.cut_power()
        for name in "books", "scores":
            self.guest.put(PLAYED / name, f"{STATE}/{name}")
        backup = f"flipcade backup /tmp/card/backup --config {STATE}/own/flipcade.ini"
        restore = "flipcade restore --config /tmp/card/etc/flipcade.ini"
        dice, took = random.Random(9), 0.0
        for turn in range(POWER_CUTS + 1):
            self.write_edition(f"{STATE}/own", 2 * turn + 1)
            began = time.monotonic()
            self.guest.run(f"{backup} && {restore} /tmp/card/backup")
            took = time.monotonic() - began
            # The first cut comes after the work, when nothing may be left in the kernel's cache.
            if turn > 0:
                self.write_edition(f"{STATE}/own", 2 * turn + 2)
                self.guest.start(["sh", "-c", f"{backup} && {restore} /tmp/card/backup"])
                time.sleep(dice.uniform(0.2, 1) * took)
            self.cut_power()

            self.guest.run(restore)
            restored = self.edition_of("/tmp/card/etc")
            self.assertIn(restored, [2 * turn + 1, 2 * turn + 2])
            self.guest.run("flipcade restore /tmp/card/backup --state-dir new --config etc/a.ini;"
                           "mv etc/a.ini etc/flipcade.ini")
            self.assertIn(self.edition_of("/tmp/etc"), [restored, 2 * turn + 2])
            self.assertEqual(json.loads(self.guest.run("flipcade books --json").stdout)["coins"],
                             23)
