"""The packaged service in a guest, watched through `--describe` and on the monitor."""

import json
import shlex
import time
import unittest
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from guest import Point, eventually
from snapshots import booted_guest

Screen = dict[str, Any]

UNIT = "parlour-kiosk"
SCREEN_FILE = "/run/parlour/screen.json"
PHOTOS = "/var/lib/parlour/.local/share/parlour/kiosk/photos"
MOUNTS = "grep parlour-sticks /proc/mounts"
CODE = "2580"
DRAWN = "/opt/tests/drawn.jpg"


def middle(rect: list[int]) -> Point:
    return rect[0] + rect[2] / 2, rect[1] + rect[3] / 2


def is_felt(colour: tuple[int, ...]) -> bool:
    """Whether a pixel is the green of the card table, with or without what is printed on it."""
    red, green, blue = colour
    return green > red + 20 and green > blue


def placed(screen: Screen) -> int:
    return sum(piece["placed"] for piece in screen.get("pieces", []))


def next_move(screen: Screen, across: int, down: int) -> tuple[Point, Point]:
    """The start and end of a drag that places the top loose piece, on an unrotated screen."""
    piece = [piece for piece in screen["pieces"] if not piece["placed"]][-1]
    x, y, width, height = screen["board"]
    home = x + width * (piece["column"] + 0.5) / across, y + height * (piece["row"] + 0.5) / down
    return middle(piece["rect"]), home


class KioskTest(unittest.TestCase):
    """Each test has a freshly booted guest, so none has to tidy up after itself."""

    size: ClassVar[tuple[int, int]] = (1024, 600)
    # Whether the packaged settings keep their `gentle = true`.
    is_gentle = False
    taps = 0

    def setUp(self) -> None:
        self.guest = booted_guest(self.size)
        self.addCleanup(self.guest.power_off)

    def write(self, file: str, text: str) -> None:
        self.guest.run(f"mkdir -p $(dirname {file}); printf %s {shlex.quote(text)} >{file}")

    def describe_with(self, arguments: str = "", service: str = "") -> None:
        """Adds `--describe` and `arguments` to the service's command, and `service` to its unit."""
        command = (
            f"/usr/bin/parlour --kiosk --config /etc/parlour/kiosk.toml --describe {SCREEN_FILE}"
        )
        self.write(
            f"/etc/systemd/system/{UNIT}.service.d/test.conf",
            f"[Service]\nExecStart=\nExecStart={command} {arguments}\n{service}\n",
        )
        self.guest.run("systemctl daemon-reload")

    def launch(
        self,
        arguments: str = "",
        settings: str = "",
        service: str = "",
        kiosk: str = "",
        idle: int = 3600,
    ) -> None:
        """Starts the service with no saved games, and without the welcome of a first start.

        `settings` and `kiosk` are extra TOML for the config file's top level and [kiosk] table.
        """
        edit = "" if self.is_gentle else "/^gentle/d"
        self.describe_with(f"--idle {idle} {arguments}", service)
        self.write("/root/more.toml", f"{settings}\n")
        self.write("/root/last.toml", f"{kiosk}\n")
        self.guest.run(
            f"systemctl stop {UNIT}; rm -rf {SCREEN_FILE} /var/lib/parlour/.{{local,config}}; "
            "touch /var/lib/parlour/started; "
            f"sed '{edit}' /root/{{more,kiosk,last}}.toml >/etc/parlour/kiosk.toml; "
            "date '+%F %T' >/root/launched; "
            f"systemctl start {UNIT} || ! journalctl --no-pager --lines 40"
        )

    def start(
        self,
        arguments: str = "",
        settings: str = "",
        service: str = "",
        kiosk: str = "",
        idle: int = 3600,
    ) -> Screen:
        self.launch(arguments, settings, service, kiosk, idle)
        return self.until("a screen", lambda screen: screen["screen"] != "loading")

    def tap(self, *names: str) -> None:
        """Waits for each control and taps it, varying the spot so no two taps are a double tap."""
        for name in names:
            place = self.until_control(name)["controls"][name]
            self.taps += 1
            x, y = middle(place)
            self.guest.tap((x + (self.taps % 3 - 1) * min(20, place[2] / 3), y))
            time.sleep(1.3)

    def until_control(self, name: str) -> Screen:
        return self.until(name, lambda screen: name in screen["controls"])

    def until_staff(self, view: str) -> Screen:
        return self.until(f"the staff's {view}", lambda screen: screen["staff"] == view)

    def type_code(self) -> None:
        controls = self.until_control("digit-0")["controls"]
        for name in [f"digit-{digit}" for digit in CODE] + ["ok"]:
            self.guest.tap(middle(controls[name]))

    def open_staff_screen(self) -> None:
        """Taps the home screen's title five times and enters the staff code.

        The taps are retried, because a busy emulator may deliver them too far apart to count.
        """
        title = middle(self.until_control("title")["controls"]["title"])

        def is_asked() -> bool:
            for _ in range(5):
                self.guest.tap((title[0] - 150, title[1]))
            time.sleep(4)
            return bool(self.until("a screen", bool)["menu"])

        eventually("the keypad", is_asked)
        self.type_code()
        self.until_staff("menu")
        # A button that has just appeared where the keypad was ignores a tap for a moment.
        time.sleep(1.3)

    def copy_in_all(self) -> None:
        """Starts copying all of a USB stick's photos. The staff menu must be showing."""
        self.tap("stick")
        self.until_control("photo-1")
        self.tap("select-all", "copy-in")
        self.guest.tap(middle(self.until_staff("albums")["controls"]["no-album"]))
        self.until_staff("copying")

    def start_communal_puzzle(self) -> None:
        """Starts a puzzle that visitors share, places two pieces and waits for the save."""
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

    def whole_photos(self) -> set[str]:
        """Returns the SHA-256 of each stored photo, after checking that none is damaged.

        A photo's file name contains the start of its hash, so a partly written file fails.
        """
        sums = self.guest.run(f"! cd {PHOTOS} 2>/dev/null || ls | xargs -r sha256sum; cd /")
        for digest, name in (line.split() for line in sums.splitlines()):
            self.assertIn(digest[:16], name)
        return {line.split()[0] for line in sums.splitlines()}

    def until(self, what: str, wanted: Callable[[Screen], object]) -> Screen:
        def look() -> Screen | None:
            screen = json.loads(self.guest.run(f"cat {SCREEN_FILE} 2>/dev/null || echo null"))
            return screen if screen and wanted(screen) else None

        try:
            return eventually(what, look)
        except AssertionError as error:
            error.add_note(self.guest.run(f"head -c 2000 {SCREEN_FILE} || true"))
            raise

    def until_true(self, command: str) -> None:
        eventually(
            command, lambda: self.guest.run(f"! {{ {command}; }} >/dev/null 2>&1 || echo yes")
        )

    def process_id(self) -> str:
        return self.guest.run(f"systemctl show --value -p MainPID {UNIT}")

    def log(self) -> str:
        return self.guest.run(f'journalctl -q -o cat -u {UNIT} --since "$(cat /root/launched)"')

    def until_opened(self, name: str) -> None:
        """Waits until the game has opened the input device of this name, and a little longer."""
        node = f"$(basename $(dirname $(dirname $(grep -l '{name}' /sys/class/input/event*/device/name))))"
        self.until_true(f"udevadm settle; ls -l /proc/{self.process_id()}/fd | grep -w {node}")
        self.guest.run("sleep 2")

    @contextmanager
    def plugged(self, driver: str, name: str) -> Iterator[None]:
        self.guest.plug(driver)
        try:
            self.until_opened(name)
            yield
        finally:
            self.guest.unplug(driver)

    @contextmanager
    def fake(self, kind: str) -> Iterator[Callable[..., object]]:
        """Creates a device with fake_device.py, and yields a function that sends it input lines."""
        self.guest.run(
            "rm -f /run/fake; mkfifo /run/fake; "
            f"systemd-run -q --collect -u fake sh -c '/opt/tests/fake_device.py {kind} <>/run/fake'"
        )
        try:
            self.until_opened(f"fake {kind}")
            yield lambda *lines: self.guest.run(f"printf '%s\\n' {shlex.join(lines)} >/run/fake")
        finally:
            self.guest.run("systemctl stop fake")
