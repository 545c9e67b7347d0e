"""Each of the less usual kinds of guest is what its options say."""

from vcab import GuestTestCase


class Debian12(GuestTestCase):
    options = dict(kernel="6.1", modules=["vkms", "simpledrm"], devices=["VGA"], install=False,
                   blacklist=["bochs"], firmware="uefi", packages=["plymouth"])

    def test_has_the_drivers_that_debian_omits(self):
        self.assertRegex(self.guest.run("uname -r").stdout, r"^6\.1\.")
        drivers = self.guest.run("cat /sys/kernel/debug/dri/*/name").stdout
        self.assertIn("vkms", drivers)
        self.assertIn("simpledrm", drivers)

    def test_has_the_added_package(self):
        self.assertIn("--ping", self.guest.run("plymouth --help").stdout)


class Ordinary(GuestTestCase):
    options = dict(ordinary=True, install=False)

    def test_has_two_processors_systemd_and_debians_defaults(self):
        self.assertEqual(self.guest.run("nproc; cat /proc/1/comm").stdout, "2\nsystemd\n")
        self.assertNotIn("mitigations", self.guest.read("/proc/cmdline"))


class Uefi32(GuestTestCase):
    options = dict(firmware="uefi32", devices=["VGA"], blacklist=["bochs"], install=False)

    def test_has_32_bit_firmware_and_its_framebuffer(self):
        self.assertEqual(self.guest.read("/sys/firmware/efi/fw_platform_size"), "32\n")
        self.assertIn("EFI VGA", self.guest.read("/proc/fb"))
