"""The kiosk and the system around it: other consoles, special keys, crashes and permissions."""

import time

from guest import eventually
from kiosk import DRAWN, SCREEN_FILE, UNIT, KioskTest, is_felt, placed

PUZZLE = f"{DRAWN} --grid 3x2 --seed 1 --break"
# The keys `>x` and Enter. A shell that receives them creates /root/x, but in a puzzle they only
# show the keyboard focus.
TYPED_COMMAND = ("shift-dot", "x", "ret")
SYSTEM_KEYS = (
    "ctrl-c",
    "alt-sysrq-r",
    "ctrl-c",
    "alt-sysrq-k",
    "ctrl-alt-f3",
    "ctrl-alt-delete",
    "alt-sysrq-b",
)


class System(KioskTest):
    size = (800, 480)

    def front_console(self) -> str:
        return self.guest.run("cat /sys/class/tty/tty0/active")

    def log_in_on_third_console(self) -> None:
        # Mask the getty on tty3. Otherwise logind starts a login there, which hangs up our shell.
        self.guest.run("systemctl mask --runtime autovt@tty3 getty@tty3")
        self.guest.run(
            "systemd-run -q --collect -u shell -p TTYPath=/dev/tty3 -p StandardInput=tty -p KillSignal=SIGHUP "
            "-p WorkingDirectory=/root bash --norc -i; chvt 3"
        )
        self.until_shell_takes_typing()

    def until_shell_takes_typing(self) -> None:
        def is_obeyed() -> str:
            self.guest.key("ctrl-u", *TYPED_COMMAND)
            return self.guest.run("sleep 1; rm -v /root/x 2>/dev/null || true")

        eventually("the shell obey", is_obeyed)

    def assert_only_the_game_takes_keys(self) -> None:
        self.guest.key(*TYPED_COMMAND, *SYSTEM_KEYS, "esc", "h")
        self.until("the hint", lambda screen: placed(screen) == 1)
        self.guest.run("test ! -e /root/x")

    def test_no_key_reaches_a_hidden_shell_or_the_kernel(self) -> None:
        self.log_in_on_third_console()
        self.guest.run("sysctl -q kernel.sysrq=1")
        self.start(PUZZLE)
        game = self.process_id()
        self.assert_only_the_game_takes_keys()
        self.assertEqual((self.process_id(), self.front_console()), (game, "tty1"))

    def test_no_key_does_harm_while_the_game_starts_or_restarts(self) -> None:
        self.guest.run("sysctl -q kernel.sysrq=1")
        self.launch(PUZZLE)
        for _ in range(2):
            self.guest.key(*SYSTEM_KEYS * 4)
            self.until("the puzzle", lambda screen: screen["screen"] == "puzzle")
            self.assertEqual(self.front_console(), "tty1")
            self.guest.run(f"kill -KILL {self.process_id()}; rm {SCREEN_FILE}")
        self.until("the puzzle", lambda screen: screen["screen"] == "puzzle")
        self.assertEqual(self.guest.run(f"systemctl show --value -p NRestarts {UNIT}"), "2")

    def test_the_staff_exit_gives_a_login_and_the_system_its_keys(self) -> None:
        self.guest.run("sysctl -q kernel.sysrq=176")
        self.start(PUZZLE)
        self.guest.key("ctrl-alt-shift-q")
        front_text = "cat /dev/vcs"
        # Wait for the switch to tty2 first, because tty1 still shows an old login prompt while its
        # keyboard is off.
        eventually("the second console", lambda: self.front_console() == "tty2")
        self.until_true(f"! systemctl is-active {UNIT} && {front_text} | grep 'kiosk login:'")
        self.guest.key("s", "t", "a", "f", "f")
        self.until_true(f"{front_text} | grep 'kiosk login: q*staff'")
        self.assertEqual(self.guest.run("sysctl -n kernel.sysrq"), "176")
        self.guest.key("ctrl-u", "ctrl-alt-f1")
        self.until_true(
            f"grep tty1 /sys/class/tty/tty0/active && {front_text} | grep 'kiosk login:'"
        )

    def test_started_by_hand_it_keeps_keys_from_its_shell_and_a_crash_gives_them_back(self) -> None:
        self.log_in_on_third_console()
        self.write("/root/g", f"exec parlour {PUZZLE} --describe {SCREEN_FILE}\n")
        self.guest.run(f"mkdir -p /run/parlour; rm -f {SCREEN_FILE}; sysctl -q kernel.sysrq=1")
        self.guest.key("s", "h", "spc", "g", "ret")
        self.until("the puzzle", lambda screen: screen["screen"] == "puzzle")
        self.assert_only_the_game_takes_keys()
        self.guest.run("pkill -KILL -x parlour; sleep 2; test ! -e /root/x")
        self.until_shell_takes_typing()

    def test_a_key_held_while_the_game_starts_is_not_left_down_after_it(self) -> None:
        self.guest.set_key("alt", True)
        self.start(PUZZLE)
        self.guest.set_key("alt", False)
        # Stop parlour-console explicitly, so that this waits until it has switched consoles. The
        # unit stops reporting itself as active before then.
        self.guest.run(f"systemctl stop {UNIT} parlour-console")
        self.log_in_on_third_console()

    def test_a_user_who_lacks_a_group_is_told_which(self) -> None:
        for groups, lacking in (
            ("input", "display"),
            ("video,render", "keyboard, mouse and touch screen"),
        ):
            user = f"setpriv --reuid nobody --regid nogroup --groups {groups} env HOME=/tmp"
            said = self.guest.run(f"{user} timeout 100 parlour spider; echo $?")
            self.assertIn(f"may not use the console's {lacking}; add it to the groups", said)
            self.assertTrue(said.endswith("and `input`, and log in again\n1"), said)

    def test_with_no_monitor_it_says_so_and_waits_for_one(self) -> None:
        status = "/sys/class/drm/card0-Virtual-1/status"
        self.guest.run(f"echo off >{status}")
        self.launch(settings='games = "spider"')
        eventually("the reason", lambda: "no monitor is connected" in self.log())
        time.sleep(6)
        self.assertEqual(self.log().count("no monitor"), 1)
        self.guest.run(f"echo detect >{status}")
        self.until("Spider", lambda screen: screen["screen"] == "spider")
        eventually("the felt", lambda: is_felt(self.guest.picture().at((400, 330))))
