"""The kiosk with nobody to look after it: freezes, the night, and disks that keep nothing."""

from guest import eventually
from kiosk import DRAWN, SCREEN_FILE, UNIT, KioskTest, is_felt, placed

DPMS = "/sys/class/drm/card0-Virtual-1/dpms"


class Unattended(KioskTest):
    size = (800, 480)

    def test_the_communal_puzzle_outlasts_a_frozen_process(self) -> None:
        self.start_communal_puzzle()
        self.assert_returns_after(f"kill -STOP {self.process_id()}")
        self.assertIn("Watchdog timeout (limit 40s)", self.log())

    def test_outside_its_hours_the_display_is_off_until_a_touch(self) -> None:
        tomorrow = self.guest.run("date -d tomorrow +%a")
        self.start(
            settings='games = "spider"',
            kiosk=f'hours = "{tomorrow} 12-13"\nkeep_game = true',
            idle=15,
        )
        game = self.process_id()
        self.until_true(f"grep Off {DPMS}")
        # Wait beyond the watchdog's 40-second limit, to check that a sleeping game is not killed.
        self.guest.run(f"sleep 45; grep Off {DPMS}")
        self.guest.tap((400, 330))
        eventually("the felt", lambda: is_felt(self.guest.picture().at((400, 330))))
        self.assertEqual((self.guest.run(f"cat {DPMS}"), self.process_id()), ("On", game))

    def test_it_plays_on_a_read_only_root_on_which_it_has_never_run(self) -> None:
        self.launch(f"{DRAWN} --grid 3x2 --break")
        self.guest.run(
            f"systemctl stop {UNIT}; rm -r /var/lib/parlour; "
            "/var/lib/dpkg/info/parlour.postinst configure; journalctl --relinquish-var"
        )
        # The remount fails for as long as any program has a file open for writing.
        self.until_true("mount -o remount,ro /")
        self.guest.run(f"systemctl start {UNIT}")
        self.until("the puzzle", lambda screen: screen["screen"] == "puzzle")
        self.guest.key("h")
        self.assertIsNone(self.until("a hint", lambda screen: placed(screen) == 1)["message"])
        self.assertIn("read-only", self.log())

    def test_no_code_is_offered_on_a_disk_that_forgets(self) -> None:
        self.launch()
        self.guest.run(f"systemctl stop {UNIT}; mount -t tmpfs none /var/lib/parlour")
        self.guest.run(f"systemctl start {UNIT}")
        self.assertEqual(self.until("a screen", bool)["screen"], "home")

    def test_a_nearly_full_disk_is_given_no_decoded_picture(self) -> None:
        cache = "/var/lib/parlour/.cache"
        decoded = f"find {cache} -name 'decoded-*'"
        self.start_communal_puzzle()
        self.until_true(f"{decoded} | grep .")
        self.guest.run(
            f"systemctl stop {UNIT}; mount -t tmpfs -o size=50M,uid=_parlour none {cache}"
        )
        self.start_communal_puzzle()
        # A thumbnail shows that the cache can still be written.
        self.until_true(f"find {cache} -type f | grep .")
        self.assertEqual(self.guest.run(f"sleep 5; {decoded}"), "")

    def test_on_x11_too_it_is_off_when_asleep_and_on_after_a_touch_or_the_end(self) -> None:
        self.write("/root/x.toml", "[kiosk]\nidle = 20\nsleep = 1\n")
        self.guest.run("systemd-run -q --collect -u xorg Xorg :1 vt4 -nolisten tcp -noreset -s 0")
        self.until_true("test -S /tmp/.X11-unix/X1")
        self.guest.run(
            f"mkdir -p /run/parlour; rm -f {SCREEN_FILE}; systemd-run -q --collect -u game -E DISPLAY=:1 -E HOME=/tmp "
            f"parlour --kiosk --config /root/x.toml --describe {SCREEN_FILE}"
        )
        self.until_true(f"grep Off {DPMS}")
        self.guest.tap((400, 330))
        self.until("it wake", lambda screen: screen["screen"] == "home")
        self.assertEqual(self.guest.run(f"cat {DPMS}"), "On")
        self.until_true(f"grep Off {DPMS}")
        self.guest.run("systemctl stop game")
        self.assertEqual(self.guest.run(f"cat {DPMS}"), "On")
