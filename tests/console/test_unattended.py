"""The kiosk with nobody to look after it: freezes, the night, and its own upgrade."""

from guest import eventually
from kiosk import DRAWN, FELT, SCREEN_FILE, UNIT, KioskTest, middle, placed

DPMS = "/sys/class/drm/card0-Virtual-1/dpms"


class Unattended(KioskTest):
    size = (800, 480)

    def start_communal_puzzle(self) -> None:
        """Leaves it with two pieces in, and saved."""
        self.guest.run(f"cp {DRAWN} /srv/parlour")
        screen = self.start("--pieces 6", kiosk="keep_game = true")
        self.guest.tap(middle(screen["controls"]["picture-1"]))
        screen = self.until("the picture", lambda screen: "break" in screen["controls"])
        self.guest.tap(middle(screen["controls"]["break"]))
        self.until("it broken", lambda screen: screen["broken"])
        self.guest.key("h", "h")
        self.until("two hints", lambda screen: placed(screen) == 2)
        self.guest.run("sleep 3")

    def assert_returns_after(self, command: str) -> None:
        game = self.process_id()
        self.guest.run(f"rm {SCREEN_FILE}; {command}")
        eventually("a new process", lambda: self.process_id() not in (game, "0"))
        self.assert_shows_communal_puzzle()

    def assert_shows_communal_puzzle(self) -> None:
        screen = self.until("a screen", lambda screen: screen["screen"] != "loading")
        self.assertEqual((screen["screen"], placed(screen)), ("puzzle", 2))

    def test_the_communal_puzzle_outlasts_a_frozen_process(self) -> None:
        self.start_communal_puzzle()
        self.assert_returns_after(f"kill -STOP {self.process_id()}")
        self.assertIn("Watchdog timeout (limit 40s)", self.log())

    def test_an_upgrade_restarts_it_with_its_games_and_removal_stops_it(self) -> None:
        self.start_communal_puzzle()
        self.assert_returns_after(
            "dpkg --force-confold --force-unsafe-io -i /opt/tests/parlour.deb"
        )
        self.guest.key("h")
        self.until("a third hint", lambda screen: placed(screen) == 3)
        self.assertNotIn("parlour:", self.log())

        self.guest.run("dpkg --remove parlour")
        try:
            self.guest.run("! pgrep -x parlour && test -d /var/lib/parlour/.local")
            self.assertEqual(self.guest.run("cat /sys/class/tty/tty0/active"), "tty2")
        finally:
            self.guest.run("dpkg --force-confold --force-unsafe-io -i /opt/tests/parlour.deb")
        self.guest.run(f"! systemctl -q is-active {UNIT}")

    def test_outside_its_hours_the_display_is_off_until_a_touch(self) -> None:
        tomorrow = self.guest.run("date -d tomorrow +%a")
        self.start(
            settings='games = "spider"',
            kiosk=f'hours = "{tomorrow} 12-13"\nkeep_game = true',
            idle=15,
        )
        game = self.process_id()
        self.until_true(f"grep Off {DPMS}")
        # Longer than the watchdog waits.
        self.guest.run(f"sleep 45; grep Off {DPMS}")
        self.guest.tap((400, 330))
        eventually("the felt", lambda: self.guest.picture().at((400, 330)) == FELT)
        self.assertEqual((self.guest.run(f"cat {DPMS}"), self.process_id()), ("On", game))

    def test_it_plays_on_a_read_only_root_on_which_it_has_never_run(self) -> None:
        self.launch(f"{DRAWN} --grid 3x2 --break")
        self.guest.run(
            f"systemctl stop {UNIT}; rm -r /var/lib/parlour; "
            "/var/lib/dpkg/info/parlour.postinst configure; "
            "journalctl --relinquish-var; mount -o remount,ro /"
        )
        try:
            self.guest.run(f"systemctl start {UNIT}")
            self.until("the puzzle", lambda screen: screen["screen"] == "puzzle")
            self.guest.key("h")
            self.assertIsNone(self.until("a hint", lambda screen: placed(screen) == 1)["message"])
            self.assertIn("read-only", self.log())
        finally:
            self.guest.run("mount -o remount,rw /")

    def test_no_code_is_offered_on_a_disk_that_forgets(self) -> None:
        self.launch()
        self.guest.run(f"systemctl stop {UNIT}; mount -t tmpfs none /var/lib/parlour")
        try:
            self.guest.run(f"systemctl start {UNIT}")
            self.assertEqual(self.until("a screen", bool)["screen"], "home")
        finally:
            self.guest.run(f"systemctl stop {UNIT}; umount /var/lib/parlour")

    def test_on_x11_too_it_is_off_when_asleep_and_on_after_a_touch_or_the_end(self) -> None:
        self.write("/root/x.toml", "[kiosk]\nidle = 20\nsleep = 1\n")
        self.guest.run("systemd-run -q --collect -u xorg Xorg :1 vt4 -nolisten tcp -noreset -s 0")
        self.addCleanup(self.guest.run, "systemctl stop xorg")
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
