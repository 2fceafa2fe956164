"""The Pi's image: its boot loaders on QEMU's Pi 3, and its system on a generic ARM machine."""

import json
import subprocess
import unittest

from appliance import IMAGES, LONG_PATIENCE, Appliance, ImageTest, digest
from guest import eventually, flags


class Pi3(Appliance):
    """QEMU does not run the Pi's own firmware, so it is given U-Boot and the device tree directly."""

    memory = 1024

    def _hardware(self) -> list[str]:
        boot = IMAGES / "pi/boot"
        options = {
            "machine": "raspi3b",
            "kernel": boot / "u-boot.bin",
            "dtb": boot / "bcm2837-rpi-3-b.dtb",
            "drive": f"file={self.path('card.qcow2')},if=sd",
        }
        return ["qemu-system-aarch64", *flags(options)]

    def has_data_partition(self) -> bool:
        # QEMU's SD card never has its image flushed.
        self._ask("human-monitor-command", **{"command-line": "qemu-io sd0 flush"})
        table = self.path("table")
        files = [f"if={self.path('card.qcow2')}", f"of={table}"]
        subprocess.run(["qemu-img", "dd", "-U", "count=1", *files], check=True)
        # The type of the fourth partition.
        return table.read_bytes()[446 + 3 * 16 + 4] == 0x83


class Boot(unittest.TestCase):
    def test_a_pi_3_gets_as_far_as_making_its_data_partition(self) -> None:
        pi = Pi3("pi3", (640, 480), IMAGES / "pi/disk.img")
        self.addCleanup(pi.power_off)
        self.assertFalse(pi.has_data_partition())
        eventually("the data partition", pi.has_data_partition, LONG_PATIENCE)

    def test_a_pi_4s_card_is_the_one_from_which_u_boot_reads_its_settings(self) -> None:
        tree = IMAGES / "pi/boot/bcm2711-rpi-4-b.dtb"
        first = subprocess.check_output(["fdtget", tree, "/aliases", "mmc0"], text=True)
        self.assertTrue(first.endswith("/mmc@7e340000\n"), first)

    def test_the_manifest_describes_the_download(self) -> None:
        [manifest] = (IMAGES / "pi").glob("*.rpi-imager-manifest")
        [entry] = json.loads(manifest.read_text())["os_list"]
        download = manifest.with_suffix(".img.xz")
        self.assertEqual(entry["url"], download.as_uri())
        self.assertEqual(entry["image_download_size"], download.stat().st_size)
        self.assertEqual(entry["extract_size"], (IMAGES / "pi/disk.img").stat().st_size)
        self.assertEqual(entry["extract_sha256"], digest(IMAGES / "pi/disk.img"))


class System(ImageTest):
    firmware = "arm"

    def test_it_is_set_up_by_touch_and_a_photo_is_finished(self) -> None:
        self.set_up_by_touch()
        self.assertEqual(self.guest.run("uname -m; systemctl --failed --no-legend"), "aarch64")
        self.tap("ok")
        self.add_photos_from_a_stick()
        self.open_first_photo()
        self.finish_puzzle()
