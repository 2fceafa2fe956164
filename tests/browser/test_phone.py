"""A phone's page in a real browser, and the game that serves it."""

import json
import os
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

Found = TypeVar("Found")
Screen = dict[str, Any]

PHONE = {"width": 375, "height": 667, "pixelRatio": 2, "touch": True}
# The timeout for every wait, in seconds. It is so long that only a hang reaches it.
PATIENCE = 240
CAPTION = '<b>Oma</b> & "Opa" ../Süd 海'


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


class Phone(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser = self.enterContext(open_browser())

    def start(self, *arguments: str, settings: str = "") -> None:
        (self.home / "k.toml").write_text(f"phone_address = '127.0.0.1'\n{settings}")
        command = [
            os.environ["PARLOUR"],
            "--fullscreen",
            "--config=k.toml",
            "--describe=screen.json",
        ]
        kept = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}
        environment = {**kept, "HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}
        game = self.enterContext(
            subprocess.Popen([*command, *arguments], cwd=self.home, env=environment)
        )
        self.addCleanup(game.terminate)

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

    def send(self, files: list[Path], caption: str = "") -> list[tuple[str, str]]:
        """Uploads `files`, captioning the first. Returns each file's status class and message."""
        self.browser.find_element(By.ID, "files").send_keys("\n".join(map(str, files)))
        rows = self.browser.find_elements(By.TAG_NAME, "li")[-len(files) :]
        rows[0].find_element(By.TAG_NAME, "input").send_keys(caption)
        self.browser.find_element(By.ID, "send").click()
        eventually("every answer", lambda: all(row.get_attribute("class") for row in rows))
        return [
            (row.get_attribute("class"), row.find_element(By.TAG_NAME, "p").text) for row in rows
        ]

    def assert_fits_a_phone_and_needs_nothing_else(self, address: str) -> None:
        run = self.browser.execute_script
        self.assertEqual(run("return document.documentElement.scrollWidth"), PHONE["width"])
        loaded = run("return performance.getEntriesByType('resource').map(it => it.name)")
        self.assertTrue(loaded and all(name.startswith(address) for name in loaded), loaded)
        heights = run(
            "return [...document.querySelectorAll('button, label')].map(it => it.offsetHeight)"
        )
        self.assertGreaterEqual(min(filter(None, heights)), 44)

    def test_a_kiosk_shows_a_phones_photos_to_visitors_only_once_staff_accept_them(self) -> None:
        (self.home / "none").mkdir()
        self.start(
            "--kiosk", settings="folders = 'none'\ntitle = '<i>Oak</i>'\nkiosk.exit_code = '7'"
        )
        to_the_code = (*["title"] * 5, "digit-7", "ok", "phone")
        self.click(*to_the_code)
        address = self.scan_code()
        self.assertEqual(self.browser.find_element(By.TAG_NAME, "h1").text, "<i>Oak</i>")
        real = [Path(line) for line in os.environ.get("PARLOUR_TEST_PHOTOS", "").splitlines()]
        photos = [self.draw("a.jpg", "red"), self.draw("<img src=x>.png", "blue"), *real]
        answers = self.send(photos, CAPTION)
        self.assertEqual(
            answers, [("sent", "It has arrived, and waits for staff to accept it.")] * len(photos)
        )
        self.until_control("photo-2")
        kiosk = self.home / ".local/share/parlour/kiosk"
        self.assertCountEqual(
            [it.read_bytes() for it in (kiosk / "waiting").iterdir()],
            [it.read_bytes() for it in photos],
        )
        self.assertIn(json.dumps(CAPTION, ensure_ascii=False), (kiosk / "notes.jsonl").read_text())
        self.assert_fits_a_phone_and_needs_nothing_else(address)

        self.click("back", "back-to-games", "picture-1")
        self.assertEqual(self.until_control("break")["picture"], "harbour")
        self.assertIn("not answering", self.send([self.draw("late.jpg", "green")])[0][1])
        self.click("home", *to_the_code)
        self.assertNotEqual(self.scan_code().split("/")[3], address.split("/")[3])
        self.click("photo-1", "accept", "no-album", "back", "back-to-games")
        self.until("one photo", lambda screen: "picture-2" not in screen["controls"])
        self.click("picture-1")
        self.assertEqual(
            Path(self.until_control("break")["picture"]).read_bytes(), photos[0].read_bytes()
        )

    def test_at_home_a_photo_goes_among_the_pictures_and_each_bad_one_is_told_why(self) -> None:
        self.start(settings="language = 'de'")
        self.click("phone")
        address = self.scan_code()
        good = self.draw("good.jpg", "red")
        bad = {
            "cut.jpg": good.read_bytes()[:600],
            "text.jpg": b"words",
            "huge.jpg": bytes(64_000_001),
        }
        for name, content in bad.items():
            (self.home / name).write_bytes(content)
        states, texts = zip(*self.send([good, *(self.home / name for name in bad)], CAPTION))
        self.assertEqual(states, ("sent", "failed", "failed", "failed"))
        for text, cause in zip(
            texts, ["Angekommen", "cut.jpg ist", "kein Bild", "größer als 64 MB"]
        ):
            self.assertIn(cause, text)
        self.assert_fits_a_phone_and_needs_nothing_else(address)
        kept = sorted((self.home / "Pictures/Parlour").iterdir())
        self.assertEqual([it.read_bytes() for it in kept], [good.read_bytes(), CAPTION.encode()])
        self.click("photo-1")
        screen = self.until_control("break")
        self.assertEqual((screen["picture"], screen["address"]), (str(kept[0]), None))
