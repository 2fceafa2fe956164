"""Runs Parlour on one core with little memory, and watches it through `--describe`."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Screen = dict[str, Any]

# `prlimit` caps the memory that the program and each of its helpers can allocate.
CONFINED = ["taskset", "--cpu-list", "0", "prlimit", f"--data={512 << 20}"]
TIMEOUT = 300.0


def wait_until(is_done: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError(is_done)
        time.sleep(0.002)


class Home:
    """A player's home folder, and the ways to run Parlour in it."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary, self.folder = binary, folder
        self.described = folder / "screen.json"
        # When the latest start or click happened.
        self.acted = 0.0

    def spawn(self, *arguments: str) -> subprocess.Popen[bytes]:
        environment = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}
        environment |= {"HOME": str(self.folder), "SDL_AUDIODRIVER": "dummy"}
        environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self.acted = time.monotonic()
        command = [*CONFINED, str(self.binary), *arguments]
        return subprocess.Popen(
            command, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL
        )

    def run(self, *arguments: str) -> float:
        """Runs a subcommand to its end, and returns the seconds that it took."""
        if self.spawn(*arguments).wait() != 0:
            raise RuntimeError(f"{arguments} failed")
        return self.elapsed()

    @contextmanager
    def playing(self, *arguments: str) -> Iterator[None]:
        self.described.unlink(missing_ok=True)
        game = self.spawn(*arguments, "--size", "1366x768", "--describe", str(self.described))
        try:
            yield
        finally:
            game.terminate()
            game.wait()

    def elapsed(self) -> float:
        return time.monotonic() - self.acted

    def screen(self) -> Screen:
        """What is showing. It is empty until the first frame."""
        return dict(json.loads(self.described.read_text())) if self.described.exists() else {}

    def until(self, is_wanted: Callable[[Screen], object]) -> float:
        """Waits for a screen, and returns the seconds since the latest start or click."""
        wait_until(lambda: (screen := self.screen()) and is_wanted(screen))
        return self.elapsed()

    def until_playing(self) -> float:
        return self.until(lambda screen: screen["screen"] != "loading")

    def until_files(self, pattern: str, count: int) -> float:
        wait_until(lambda: len(list(self.folder.glob(pattern))) >= count)
        return self.elapsed()

    def click(self, *controls: str) -> None:
        for control in controls:
            self.until(lambda screen: control in screen["controls"])
            # Parlour ignores a press that comes very soon after the screen has changed.
            time.sleep(1.2)
            x, y, width, height = self.screen()["controls"][control]
            place = [str(round(x + width / 2)), str(round(y + height / 2))]
            subprocess.run(["xdotool", "mousemove", *place, "mousedown", "1"], check=True)
            self.acted = time.monotonic()
            subprocess.run(["xdotool", "mouseup", "1"], check=True)
