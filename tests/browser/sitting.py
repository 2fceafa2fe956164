"""Starts the game and a browser of a phone's size, and works both as a person would."""

import json
import os
import random
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement

Found = TypeVar("Found")
Screen = dict[str, Any]

PHONE = {"width": 375, "height": 667, "pixelRatio": 2, "touch": True}
# The timeout for every wait, in seconds. It is so long that only a hang reaches it.
PATIENCE = 120
TO_STAFF = (*["title"] * 5, "digit-7", "ok")


def eventually(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never saw {what}")
        time.sleep(0.1)
    return found


def open_browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    flags = [
        "headless",
        "disable-gpu",
        "disable-quic",
        "no-first-run",
        "no-proxy-server",
        "disable-sync",
    ]
    flags += ["disable-background-networking", "disable-component-update"]
    flags += ["host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": PHONE})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Sitting(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser = self.enterContext(open_browser())

    def start(self, *arguments: str, settings: str = "") -> None:
        (self.home / "screen.json").unlink(missing_ok=True)
        (self.home / "k.toml").write_text(f"phone_address = '127.0.0.1'\n{settings}")
        command = [
            os.environ["PARLOUR"],
            "--fullscreen",
            "--config=k.toml",
            "--describe=screen.json",
        ]
        kept = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}
        environment = {**kept, "HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}
        self.game = self.enterContext(
            subprocess.Popen([*command, *arguments], cwd=self.home, env=environment)
        )
        self.addCleanup(self.game.kill)

    def begin_at_home(self, settings: str = "") -> str:
        """Starts the game on a desktop, opens its page, and returns the page's address."""
        self.start(settings=settings)
        self.click("phone")
        return self.scan_code()

    def begin_at_kiosk(self, settings: str = "") -> str:
        self.start("--kiosk", settings=f"{settings}\nkiosk.exit_code = '7'")
        self.click(*TO_STAFF, "phone")
        return self.scan_code()

    def until(self, what: str, wanted: Callable[[Screen], object]) -> Screen:
        file = self.home / "screen.json"

        def look() -> Screen | None:
            screen = json.loads(file.read_text()) if file.exists() else None
            return screen if screen and wanted(screen) else None

        return eventually(what, look)

    def until_control(self, name: str) -> Screen:
        return self.until(name, lambda screen: name in screen["controls"])

    def click(self, *names: str) -> None:
        for name in names:
            x, y, width, height = self.until_control(name)["controls"][name]
            steps = f"mousemove 1 1 sleep 0.05 mousemove {x + width // 2} {y + height // 2} click 1"
            subprocess.run(["xdotool", *steps.split()], check=True)
            time.sleep(0.05 if name == "title" else 0.6)

    def scan_code(self) -> str:
        """Reads the QR code from a screenshot, opens its address in the browser, and returns it."""

        def read() -> str:
            subprocess.run(["import", "-window", "root", self.home / "screen.png"], check=True)
            command = ["zbarimg", "--quiet", "--raw", "--nodbus", str(self.home / "screen.png")]
            return subprocess.run(
                command, stdout=subprocess.PIPE, text=True, check=False
            ).stdout.strip()

        address = eventually("a code", read)
        self.browser.get(address)
        eventually("the page's words", lambda: self.browser.find_element(By.ID, "choose").text)
        return address

    def draw(self, name: str, colour: str) -> Path:
        subprocess.run(
            ["convert", "-size", "600x400", f"gradient:{colour}-white", self.home / name],
            check=True,
        )
        return self.home / name

    def large(self, count: int) -> list[Path]:
        """Photos of half a megabyte, which `slow_down` makes take a few seconds each."""
        photos = [self.draw(f"{number}.jpg", "red") for number in range(count)]
        for number, photo in enumerate(photos):
            photo.write_bytes(photo.read_bytes() + random.Random(number).randbytes(500_000))
        return photos

    def slow_down(self, is_offline: bool = False) -> None:
        self.browser.set_network_conditions(
            offline=is_offline, latency=5, download_throughput=10**7, upload_throughput=200_000
        )

    def rows(self) -> list[WebElement]:
        return list(self.browser.find_elements(By.CSS_SELECTOR, "#photos li"))

    def pick(self, files: list[Path]) -> None:
        self.browser.find_element(By.ID, "files").send_keys("\n".join(map(str, files)))

    def part(self, row: int, selector: str) -> WebElement:
        """A part of a photo's row, scrolled clear of the bar at the bottom."""
        part = self.rows()[row].find_element(By.CSS_SELECTOR, selector)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", part)
        return part

    def write(self, row: int, text: str) -> None:
        self.part(row, "textarea").send_keys(text)

    def tap_send(self) -> None:
        self.browser.find_element(By.ID, "send").click()

    def states(self) -> list[str]:
        return [row.get_attribute("class").removeprefix("card ") for row in self.rows()]

    def until_states(self, *states: str) -> None:
        eventually(str(states), lambda: self.states() == list(states))

    def until_said(self, text: str) -> None:
        eventually(text, lambda: text in self.browser.find_element(By.TAG_NAME, "body").text)

    def until_previews(self) -> None:
        script = "return [...document.images].every(it => !it.hidden && it.naturalWidth > 100)"
        eventually("the previews", lambda: self.browser.execute_script(script))

    def send(self, files: list[Path], caption: str = "") -> list[tuple[str, str]]:
        """Uploads `files`, captioning the first. Returns each file's state and message."""
        self.pick(files)
        self.write(-len(files), caption)
        self.tap_send()
        eventually("every answer", lambda: set(self.states()) <= {"sent", "failed"})
        texts = [row.find_element(By.TAG_NAME, "p").text for row in self.rows()]
        return list(zip(self.states(), texts))[-len(files) :]

    def captions_kept(self) -> list[str]:
        """The caption of each photo that a desktop has been sent, in alphabetical order."""
        texts = [it.with_suffix(".txt") for it in self.home.glob("Pictures/Parlour/*.jpg")]
        return sorted(it.read_text() if it.exists() else "" for it in texts)

    def assert_fits_a_phone_and_needs_nothing_else(self, address: str) -> None:
        run = self.browser.execute_script
        self.assertEqual(run("return document.documentElement.scrollWidth"), PHONE["width"])
        loaded = run("return performance.getEntriesByType('resource').map(it => it.name)")
        self.assertTrue(all(name.startswith((address, "blob:")) for name in loaded), loaded)
        heights = run(
            "return [...document.querySelectorAll('button, label')].map(it => it.offsetHeight)"
        )
        self.assertGreaterEqual(min(filter(None, heights)), 44)
