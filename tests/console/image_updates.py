"""Updates from a stick: good, bad, wrongly signed and cut short. The photos and games must last."""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from appliance import IMAGES, KEYS, LONG_PATIENCE, STEPS, ImageTest
from guest import eventually
from kiosk import placed
from sticks import MIB, PARTITION_START, fat_stick

RELEASE = "/usr/lib/parlour-image/release.json"
LATER = "29990101000000"


def make_update(
    output: Path, system: Path, keys: Path = KEYS, board: str = "pc", build: str = LATER
) -> None:
    subprocess.run([STEPS / "make-update", system, board, "9.0.0", build, keys, output], check=True)


def changed_system(folder: Path, files: dict[str, str]) -> Path:
    """A copy of the image's system with a later release, and with these files replaced."""
    system = folder / "system.img"
    shutil.copyfile(IMAGES / "pc/system.img", system)
    release = json.dumps({"compatible": "parlour-pc", "version": "9.0.0", "build": LATER})
    for name, text in {RELEASE: release, **files}.items():
        (folder / "text").write_text(text)
        script = f"rm {name}\nwrite {folder}/text {name}\nsif {name} mode 0100755\n"
        subprocess.run(
            ["debugfs", "-w", system], input=script.encode(), check=True, capture_output=True
        )
    return system


class UpdateTest(ImageTest):
    def setUp(self) -> None:
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder, self.sticks = Path(folder.name), 0

    def begin_a_puzzle(self) -> None:
        self.set_up_by_touch()
        self.tap("ok")
        self.photos = self.add_photos_from_a_stick()
        self.open_first_photo()
        self.place_pieces(2)
        time.sleep(4)

    def open_the_update_page(self) -> None:
        self.tap("leave", "home")
        self.open_staff_screen()
        self.tap("machine", "update")

    def plug_in(self, update: Path) -> Path:
        self.sticks += 1
        stick = self.folder / f"stick{self.sticks}.img"
        fat_stick(stick, 0, seed=0, size=(update.stat().st_size // MIB + 64) * MIB)
        drive = f"{stick}@@{PARTITION_START}"
        subprocess.run(["mcopy", "-i", drive, update, "::Parlour update.raucb"], check=True)
        self.guest.plug_stick(stick)
        return stick

    def assert_works(self, slot: str, version: str) -> None:
        screen = self.until("the puzzle", lambda screen: screen.get("broken"))
        self.until_opened("MultiTouch")
        self.assertEqual((placed(screen), self.whole_photos()), (2, self.photos))
        self.assertIn(f"rauc.slot={slot}", self.guest.run("cat /proc/cmdline"))
        self.assertEqual(self.guest.run(f"grep -c 9.0.0 {RELEASE}; true") == "1", version == "new")


class Good(UpdateTest):
    firmware = "secure"

    def assert_refuses(self, update: Path, verdict: str) -> None:
        stick = self.plug_in(update)
        self.until(verdict, lambda screen: screen["update"] == verdict)
        self.assertNotIn("install", self.until_staff("update")["controls"])
        self.guest.unplug(stick.stem)
        self.until("no update", lambda screen: screen["update"] == "none")

    def test_wrong_updates_are_refused_and_the_right_one_stays(self) -> None:
        update, small = self.folder / "update.raucb", self.folder / "small.img"
        make_update(update, changed_system(self.folder, {}))
        self.begin_a_puzzle()
        self.open_the_update_page()

        wrong, other_keys = self.folder / "wrong.raucb", self.folder / "keys"
        small.write_bytes(update.open("rb").read(MIB))
        subprocess.run([STEPS / "make-key", other_keys], check=True, capture_output=True)
        make_update(wrong, small, keys=other_keys)
        self.assert_refuses(wrong, "untrusted")
        make_update(wrong, small, board="pi")
        self.assert_refuses(wrong, "other-machine")
        make_update(wrong, small, build="20260101000000")
        self.assert_refuses(wrong, "not-newer")
        # A copy that was cut short.
        self.assert_refuses(small, "untrusted")

        # A Pi that has never been on a network may be years behind the key's certificate.
        self.guest.run("date -s 2026-01-01")
        stick = self.plug_in(update)
        self.tap("install")
        marked = "grep -c trial=B /boot/firmware/EFI/debian/grubenv; true"
        eventually("it installed", lambda: self.guest.run(marked) == "1", LONG_PATIENCE)
        self.guest.unplug(stick.stem)
        self.guest.switch_on_again()
        self.guest.wait_for_shell()
        self.until_told("is installed")
        self.assert_works("B", "new")
        self.guest.cut_power()
        self.assert_works("B", "new")


class Bad(UpdateTest):
    def test_a_power_cut_and_a_system_that_never_plays_both_end_on_the_old_one(self) -> None:
        update = self.folder / "update.raucb"
        make_update(update, changed_system(self.folder, {"/usr/bin/parlour": "#!/bin/false\n"}))
        self.begin_a_puzzle()
        self.open_the_update_page()
        self.plug_in(update)
        self.tap("install")
        # The seventh figure is the sectors written.
        written = "$(set -- $(cat /sys/class/block/$(basename $(readlink /run/parlour-disk/slot-B))/stat); echo $7)"
        self.until_true(f"[ {written} -gt 200000 ]")
        self.guest.cut_power()
        self.assert_works("A", "old")

        self.open_the_update_page()
        self.plug_in(update)
        self.tap("install")
        self.guest.switch_on_again()
        self.guest.wait_for_shell()
        self.assertIn("rauc.slot=B", self.guest.run("cat /proc/cmdline"))
        self.guest.switch_on_again()
        self.guest.wait_for_shell()
        self.until_told("earlier version is back")
        self.assert_works("A", "old")
