"""Backs a kiosk up by touch and restores it on another, with pulled sticks and power cuts."""

import io
import random
import tempfile
import time
import zipfile
from pathlib import Path

from kiosk import CODE, DRAWN, MOUNTS, PHOTOS, UNIT, KioskTest, middle
from sticks import MIB, fat_stick, files_on

DATA = "/var/lib/parlour/.local/share/parlour"
PEOPLE = f"{DATA}/kiosk/people"
STAGE = f"{DATA}/.restore"
RESIDENTS = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Zoë"]


class Backup(KioskTest):
    size = (1366, 768)

    def setUp(self) -> None:
        super().setUp()
        self.chance = random.Random(31)
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.stick = Path(folder.name) / "stick.img"
        fat_stick(self.stick, 1, seed=1, size=400 * MIB)

    def start_with(self, names: list[str]) -> None:
        """Starts a kiosk with these people. Each has three photos, and the public has one."""
        self.launch(kiosk=f'exit_code = "{CODE}"')
        self.guest.run(f"systemctl stop {UNIT}; systemctl -q enable {UNIT}")
        folders = [PHOTOS]
        for name in names:
            folder = f"{PEOPLE}/{self.chance.getrandbits(64):016x}"
            person = f'{{"version": 1, "name": "{name}", "needs_code": false, "paused_in": null}}'
            self.write(f"{folder}/person.json", person)
            folders += [f"{folder}/photos"] * 3
        for folder in folders:
            self.guest.run(
                f"mkdir -p {folder}; {{ cat {DRAWN}; head -c 1M /dev/urandom; }} >/tmp/photo; "
                f"mv /tmp/photo {folder}/photo-$(sha256sum </tmp/photo | cut -c-16).jpg"
            )
        self.guest.run(f"chown -R _parlour: /var/lib/parlour; sync; systemctl start {UNIT}")

    def belongings(self) -> str:
        """A digest of the names and contents of every person's record and every photo."""
        files = "find . -name person.json -o -path '*/photos/*' | sort | xargs sha256sum"
        return self.guest.run(f"(cd {DATA}/kiosk && {files} | sha256sum)")

    def plug_in_and_open_copies(self) -> None:
        self.guest.plug_stick(self.stick)
        self.until_true(f"{MOUNTS} | grep ' vfat ro,'")
        if self.until("a screen", bool)["screen"] != "staff":
            self.open_staff_screen()
            self.tap("copies")
        self.until_staff("copies")

    def press(self, name: str) -> None:
        """Like `tap`, but waits before the tap and not after it.

        A button that has just appeared where the last one was ignores a tap for a moment.
        """
        self.until_control(name)
        time.sleep(2)
        self.guest.tap(middle(self.until_control(name)["controls"][name]))

    def pull_stick(self) -> None:
        self.guest.unplug(self.stick.stem)
        self.until_true(f"! {MOUNTS}")

    def whole_backups(self) -> int:
        """Checks that each file with a backup's name is whole, and counts them."""
        files = [data for name, data in files_on(self.stick).items() if name.endswith(".parlour")]
        for data in files:
            self.assertIsNone(zipfile.ZipFile(io.BytesIO(data)).testzip())
        return len(files)

    def back_up(self) -> None:
        self.plug_in_and_open_copies()
        self.press("backup")
        self.press("write")
        began = time.monotonic()
        self.until_control("ok")
        seconds = time.monotonic() - began
        self.guest.run(f"{MOUNTS} | grep ' vfat ro,'")
        self.pull_stick()
        self.assertEqual(self.whole_backups(), 1)
        self.press("ok")

        before = self.belongings()
        for is_power_cut in False, True, False, True:
            self.plug_in_and_open_copies()
            self.press("backup")
            self.press("write")
            time.sleep(self.chance.uniform(0.1, 0.9) * seconds)
            if is_power_cut:
                self.guest.cut_power()
            else:
                self.pull_stick()
                self.press("ok")
            self.assertGreaterEqual(self.whole_backups(), 1)
            self.assertEqual(self.belongings(), before)
        self.assertLess(self.whole_backups(), 5, "no backup was interrupted")

    def begin_restore(self) -> None:
        self.plug_in_and_open_copies()
        self.press("open-parcel")
        self.press("file-1")
        self.press("yes")
        self.until_true(f"test -d {STAGE}")

    def restore(self, wanted: str) -> None:
        before = self.belongings()
        self.begin_restore()
        self.pull_stick()
        self.press("ok")
        self.until_staff("parcels")
        self.press("back")
        self.assertEqual(self.belongings(), before)

        for _ in range(2):
            self.begin_restore()
            time.sleep(self.chance.uniform(0, 3))
            self.guest.cut_power()
            self.until_control("title")
            self.assertIn(self.belongings(), (before, wanted))
            self.guest.run(f"test ! -e {STAGE}")

        # The last cut comes when the restore has been committed, so the next start must finish it.
        self.begin_restore()
        self.guest.run(f"until [ -e {STAGE}/cleared ] || [ ! -e {STAGE} ]; do sleep 0.02; done")
        self.guest.cut_power()
        self.until_control("title")
        self.assertEqual(self.belongings(), wanted)

        # With no interruption, Parlour starts again by itself.
        self.guest.run(f"rm {PHOTOS}/*")
        self.begin_restore()
        self.until_control("title")
        self.assertEqual(self.belongings(), wanted)

    def test_twelve_people_move_to_a_fresh_machine(self) -> None:
        self.start_with(RESIDENTS)
        self.tap("people", "person-12", "picture-1")
        self.press("break")
        picture = self.until("it broken", lambda screen: screen["broken"])["picture"]
        self.tap("home", "goodbye")
        wanted = self.belongings()
        self.back_up()

        self.guest.power_off()
        super().setUp()
        self.start_with(["Newcomer"])
        self.restore(wanted)
        self.tap("people", "person-12", "resume-1")
        screen = self.until("her puzzle", lambda screen: screen.get("broken"))
        self.assertEqual((screen["person"], screen["picture"]), ("Zoë", picture))
