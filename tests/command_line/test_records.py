"""The state folder, the books and backups, on a real disk."""

import json
import resource
import subprocess
import unittest

from case import DEADLINE, SMALL, Case


class StateFolder(Case):
    def test_a_misspelt_folder_is_an_error_and_a_new_cabinet_is_not(self):
        for command in "books", "scores":
            result = self.flipcade(command, "--state-dir=stat", status=1)
            self.assertEqual(result.stdout, "")
            self.assertIn("stat: No such file or directory", result.stderr)
        self.assertEqual(json.loads(self.flipcade("books", "--json").stdout)["coins"], 0)

    def test_the_last_good_save_outlasts_a_limit_on_file_size(self):
        options = [SMALL, "--state-dir=state", "--set=game.lives=9"]
        self.flipcade(*options, "--game=maze", "--seconds=8")
        save = (self.folder / "state/game.save").read_bytes()

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))

        result = subprocess.run(**self.command(*options, "--seconds=5"), preexec_fn=limit,
                                timeout=DEADLINE)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("screen: paused", result.stderr)
        self.assertIn("the disk is full", result.stderr)
        self.assertEqual((self.folder / "state/game.save").read_bytes(), save)


if __name__ == "__main__":
    unittest.main()
