"""The package is upgraded and removed while the kiosk is running."""

from kiosk import UNIT, KioskTest, placed


class Upgrade(KioskTest):
    size = (800, 480)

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
