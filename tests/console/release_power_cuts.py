"""Checks that saved games and photos survive repeated power cuts."""

import random
import time

from kiosk import DRAWN, PHOTOS, UNIT, KioskTest, Screen, middle, placed
from sticks import fat_stick

CUTS = 20
PHOTOS_ON_A_STICK = 30


class PowerCuts(KioskTest):
    size = (800, 480)

    def until_puzzle(self) -> Screen:
        screen = self.until("a screen", lambda screen: screen["screen"] != "loading")
        self.assertEqual((screen["screen"], screen["message"]), ("puzzle", None))
        return screen

    def play_until_cut(self, chance: random.Random) -> int:
        """Places pieces by hints, each of which starts a save, ahead of a power cut.

        Returns how many pieces must still be in place after the cut.
        """
        before = placed(self.until_puzzle())
        self.guest.key("h")
        self.until("a hint", lambda screen: placed(screen) == before + 1)
        time.sleep(4)
        for _ in range(chance.randint(2, 5)):
            self.guest.key("h")
            time.sleep(chance.uniform(0, 0.6))
        return before + 1

    def copy_until_cut(self, chance: random.Random) -> set[str]:
        """Starts copying a stick. Returns the hashes of the photos that must survive a cut."""
        fat_stick(self.guest.path("fat.img"), PHOTOS_ON_A_STICK, chance.getrandbits(32))
        self.guest.plug_stick(self.guest.path("fat.img"))
        self.tap("home")
        self.open_staff_screen()
        before = self.whole_photos()
        self.copy_in_all()
        self.until_true(f"test $(ls {PHOTOS} | wc -l) -gt {len(before)}")
        kept = self.whole_photos()
        time.sleep(chance.uniform(1, 4))
        return kept

    def test_the_communal_puzzle_and_the_photos_outlast_twenty(self) -> None:
        self.guest.run(f"cp {DRAWN} /srv/parlour; systemctl -q enable {UNIT}")
        self.start("--pieces 96", kiosk='keep_game = true\nexit_code = "2580"')
        self.guest.run("sync")
        self.tap("picture-1")
        self.guest.tap(middle(self.until_control("break")["controls"]["break"]))
        self.until("it broken", lambda screen: screen["broken"])
        chance, pieces, photos, copies = random.Random(14), 0, set[str](), 0
        for cut in range(CUTS):
            # Of every four cuts, two come during play, one during a copy and one during start-up.
            if cut % 4 in (0, 2):
                pieces = self.play_until_cut(chance)
            elif cut % 4 == 1:
                self.until_puzzle()
                photos, copies = self.copy_until_cut(chance), copies + 1
            self.guest.cut_power()
            if cut % 4 == 2:
                time.sleep(chance.uniform(0, 12))
                continue
            self.assertGreaterEqual(placed(self.until_puzzle()), pieces, f"after cut {cut}")
            self.assertLessEqual(photos, self.whole_photos(), f"after cut {cut}")
        self.assertLess(len(self.whole_photos()), copies * PHOTOS_ON_A_STICK, "no cut met a copy")
        self.guest.run("! find /var/lib/parlour -name '*.damaged' -o -name '.incoming-*' | grep .")
        self.guest.run(f"grep power_cut {PHOTOS}/../logbook.json")
