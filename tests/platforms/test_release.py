"""tools/release, and its package on Debian 12."""

import tempfile
import unittest
from pathlib import Path

import test_service
from vcab import PROJECT
from vcab.cache import run


class Release(unittest.TestCase):
    seconds = 700

    def test_it_makes_images_updates_packages_and_their_checksums(self):
        scratch = self.enterContext(tempfile.TemporaryDirectory())
        folder = Path(run(PROJECT / "tools/release", scratch).strip())
        version = folder.name.removeprefix("flipcade-")
        expected = {f"flipcade-{version}-{board}.{kind}"
                    for board in ("pc", "pi", "pi5") for kind in ("img.xz", "update")}
        expected |= {f"flipcade{kind}_{version}_{processor}.deb"
                     for kind in ("", "-dev") for processor in ("amd64", "arm64")}
        checked = run("sha256sum", "--check", "SHA256SUMS", cwd=folder).splitlines()
        self.assertEqual({line.removesuffix(": OK") for line in checked}, expected)
        for name in sorted(expected):
            print(f"{name}: {(folder / name).stat().st_size / 1e6:.0f} MB")
        self.assertIn("./usr/bin/flipcade\n",
                      run("dpkg-deb", "--contents", folder / f"flipcade_{version}_arm64.deb"))


class ServiceOnDebian12(test_service.Service):
    options = {**test_service.Service.options, "kernel": "6.1"}
