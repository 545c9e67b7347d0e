"""The Debian package, examined on the host."""

import re
import subprocess
import unittest

from vcab import debian
from vcab.package import built_package, footprint


class Package(unittest.TestCase):
    seconds = 100

    def test_lintian_has_no_complaint(self):
        # The package is for Debian 12, which keeps units in /lib. A newer lintian forbids that.
        allowed = [] if debian.is_host("amd64") else ["--suppress-tags", "aliased-location"]
        report = subprocess.run(["lintian", "--fail-on", "error,warning", *allowed,
                                 built_package()],
                                capture_output=True, text=True)
        self.assertEqual(report.returncode, 0, report.stdout + report.stderr)

    def test_adds_under_25_megabytes_and_no_graphics_stack(self):
        added, megabytes = footprint()
        self.assertIn("libdrm2", added)
        self.assertEqual([name for name in added if re.search("x11|wayland|mesa|sdl", name)], [])
        self.assertLess(megabytes, 25)
