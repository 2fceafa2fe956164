"""What staff do by touch alone, from the day on which the package is installed."""

import time

from guest import eventually
from kiosk import CODE, MOUNTS, SCREEN_FILE, UNIT, KioskTest, middle
from sticks import empty_exfat_stick, fat_stick

STAFF_SETTINGS = "/var/lib/parlour/.config/parlour/staff.toml"


class FirstDay(KioskTest):
    def test_a_fresh_machine_gets_a_code_photos_a_title_and_hours_and_restarts(self) -> None:
        self.describe_with()
        self.guest.run(f"systemctl -q enable --now {UNIT}")
        self.until_staff("welcome")
        self.guest.cut_power()
        self.until_staff("welcome")
        self.tap("for-residents", "choose-code")
        self.type_code()
        time.sleep(3)
        self.type_code()
        self.until_staff("menu")

        photos = fat_stick(self.guest.path("fat.img"), 4, seed=1)
        self.guest.plug_stick(self.guest.path("fat.img"))
        self.copy_in_all()
        self.assertIn(" vfat ro,nosuid,nodev,noexec", self.guest.run(MOUNTS))
        self.tap("ok")
        self.until_control("photo-4")
        self.assertEqual(self.whole_photos(), photos)

        self.tap("back", "settings", "title", "key-o", "key-a", "key-k", "ok", "back")
        self.tap("hours", "keep-hours", "day-7", "closes-1", "hour-19", "every-day", "ok", "back")
        self.tap("not-now")
        self.tap("reboot", "yes")
        eventually("it restart", self.guest.has_stopped)
        self.guest.cut_power()

        # After the restart, a visitor can look through the copied photos from the first page.
        # Nothing else has come from the stick.
        screen = self.until_control("look-through")
        self.assertEqual((screen["screen"], screen["gentle"]), ("home", True))
        self.assertEqual(len(self.whole_photos()), 4)
        saved = self.guest.run(f"cat {STAFF_SETTINGS}")
        for line in 'title = "Oak"', "idle = 300", '"mon 09:00-19:00"', '"sat 09:00-19:00"':
            self.assertIn(line, saved)
        self.assertNotIn("sun", saved)
        self.open_staff_screen()
        self.tap("shut-down", "yes")
        eventually("it shut down", self.guest.has_stopped)
        self.guest.cut_power()
        ends = self.guest.run(
            "journalctl -q -o cat | grep -xE 'System is (rebooting|powering down).*'"
        )
        self.assertEqual(ends.splitlines(), ["System is rebooting.", "System is powering down."])


class Staff(KioskTest):
    size = (800, 480)

    def start_locked(self) -> None:
        self.start(kiosk='exit_code = "2580"')

    def test_a_file_on_the_boot_partition_sets_a_forgotten_code_and_loses_nothing(self) -> None:
        self.launch()
        self.write(STAFF_SETTINGS, 'title = "Oak"\n[kiosk]\nexit_code = "9999"\n')
        self.guest.run(
            f"systemctl stop {UNIT}; chown -R _parlour /var/lib/parlour; rm -f {SCREEN_FILE}; "
            "truncate -s 8M /root/boot.img && mkfs.vfat /root/boot.img && "
            "mount -o loop,umask=077,X-mount.mkdir /root/boot.img /boot/firmware"
        )
        self.write("/boot/firmware/parlour-code.rtf", "{rtf1 1111}")
        self.write("/boot/firmware/parlour-code.txt.bak", "2222")
        self.write("/boot/firmware/Parlour-Code.txt.txt", f"{CODE}\r\n")
        self.guest.run(f"systemctl start {UNIT}")
        self.assertIn("parlour-code.txt", self.until("a screen", bool)["message"])
        self.assertEqual(self.guest.run("ls /boot/firmware"), "parlour-code.txt.bak")
        self.guest.run(f"systemctl stop {UNIT}; rm -f {SCREEN_FILE}; systemctl start {UNIT}")
        self.open_staff_screen()
        self.assertIn('title = "Oak"', self.guest.run(f"cat {STAFF_SETTINGS}"))

    def test_a_real_keyboard_types_a_title_and_a_clock_that_is_set_ends_a_correction(self) -> None:
        self.write("/etc/default/keyboard", 'XKBLAYOUT="fr"\n')
        # With no helper to set the system's clock, staff can only correct the time.
        self.start(kiosk='exit_code = "2580"', service="UnsetEnvironment=PARLOUR_MACHINE_SOCKET")
        self.open_staff_screen()
        self.tap("settings", "title")
        self.guest.key("2", "bracket_left", "e", "slash", "ret")
        self.until_true(f"grep 'title = \"éê!\"' {STAFF_SETTINGS}")

        tomorrow = int(self.guest.run("date +%u")) % 7
        self.tap("back", "hours", "clock", f"day-{tomorrow}")
        self.until_true(f"grep 'clock_shift = 1440' {STAFF_SETTINGS}")
        self.guest.run("date -s '+2 minutes'")
        self.tap("back")
        self.until_true(f"grep 'clock_shift = 0' {STAFF_SETTINGS}")

    def test_an_exfat_stick_that_was_there_first_is_copied_from_and_left_as_it_was(self) -> None:
        image = self.guest.path("exfat.img")
        empty_exfat_stick(image)
        self.guest.plug_stick(image)
        self.until_true("udevadm settle; blkid -t TYPE=exfat")
        self.guest.run(
            f"sleep 2; ! {MOUNTS} && mount $(blkid -o device -t TYPE=exfat) /mnt && mkdir /mnt/Été && "
            "cp /opt/tests/photo /mnt/Été/Noël.heic && umount /mnt"
        )
        before = image.read_bytes()
        self.start_locked()
        self.until_true(f"{MOUNTS} | grep ' exfat ro,'")
        self.open_staff_screen()
        self.copy_in_all()
        self.until_control("ok")
        self.assertEqual(self.whole_photos(), {self.guest.run("sha256sum </opt/tests/photo")[:64]})
        self.guest.run("grep -r Noël /var/lib/parlour/.local/share/parlour/kiosk/notes.jsonl")
        self.tap("ok", "back")
        self.until_staff("menu")
        self.guest.drag(((400, 420), (400, 120)))
        time.sleep(3)
        self.tap("leave-kiosk", "yes")
        self.until_true(f"! systemctl is-active {UNIT} && ! {MOUNTS}")
        self.assertTrue(image.read_bytes() == before)

    def test_a_visitors_stick_shows_nothing_and_one_pulled_out_while_copying_harms_nothing(
        self,
    ) -> None:
        self.start_locked()
        game, photos = self.process_id(), fat_stick(self.guest.path("fat.img"), 60, seed=2)
        self.guest.plug_stick(self.guest.path("fat.img"))
        self.until_true(MOUNTS)
        self.tap("spider", "home", "picture-1")
        self.assertEqual(self.until_control("break")["picture"], "harbour")
        self.tap("home")
        self.open_staff_screen()
        self.copy_in_all()
        eventually("a photo", self.whole_photos)
        self.guest.unplug("fat")
        self.until_control("ok")
        self.assertLess(self.whole_photos(), photos)
        self.until_true(f"! {MOUNTS}")
        self.tap("ok")
        self.until_control("photo-1")
        self.assertEqual(self.process_id(), game)

    def test_a_mirrored_panel_is_calibrated_and_the_screen_turned_for_good(self) -> None:
        self.start_locked()
        self.open_staff_screen()
        with self.fake("resistive") as send:

            def touch(rect: list[int], seconds: float = 0.2) -> None:
                x, y = middle(rect)
                axes = f"ABS_X={4096 - x * 4096 / self.size[0]:.0f} ABS_Y={y * 4096 / self.size[1]:.0f}"
                send(f"{axes} BTN_TOUCH=1", f"sleep {seconds}", "BTN_TOUCH=0")
                time.sleep(seconds + 2)

            touch([400, 30, 0, 0], seconds=9)
            for _ in range(4):
                touch(self.until_staff("touch")["target"])
            touch(self.until_staff("menu")["controls"]["settings"])
            self.until_staff("settings")
            self.guest.key(*["pgdn"] * 10)
            time.sleep(3)
            touch(self.until_control("turn-90")["controls"]["turn-90"])
            back = self.until("it turned", lambda screen: screen["controls"]["back"][0] > 700)[
                "controls"
            ]["back"]
            eventually(
                "it drawn there",
                lambda: self.guest.picture().at((back[0] + 6, back[1] + 30)) == (0xF0, 0xE2, 0xC4),
            )
            self.guest.run(f"systemctl stop {UNIT}; rm -f {SCREEN_FILE}; systemctl start {UNIT}")
            spider = self.until_control("spider")["controls"]["spider"]
            self.assertGreater(spider[3], spider[2])
            self.until_opened("fake resistive")
            touch(spider)
            self.until("Spider", lambda screen: screen["screen"] == "spider")
