"""Sending photos from the phone's page, to a kiosk and to a desktop."""

import json
import os
import subprocess
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from sitting import TO_STAFF, Sitting, eventually

CAPTION = '<b>Oma</b> & "Opa" ../Süd 海'
TITLE = "</script><i>Oak</i>"


class Sending(Sitting):
    def test_a_kiosk_shows_a_phones_photos_to_visitors_only_once_staff_accept_them(self) -> None:
        address = self.begin_at_kiosk(f"title = '{TITLE}'")
        self.assertEqual(self.browser.find_element(By.TAG_NAME, "h1").text, TITLE)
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
        self.assertNotIn("/", self.until_control("more")["picture"], "a built-in picture")
        self.until("the sitting's end", lambda screen: not screen["address"])
        self.pick([self.draw("late.jpg", "green")])
        self.until_said("not answering")
        self.click("home", *TO_STAFF, "phone")
        self.assertNotEqual(self.scan_code().split("/")[3], address.split("/")[3])
        self.click("photo-1", "accept", "no-album", "back", "back-to-games")
        self.until_control("look-through")
        self.click("picture-1")
        self.assertEqual(
            Path(self.until_control("more")["picture"]).read_bytes(), photos[0].read_bytes()
        )

    def test_at_home_a_photo_goes_among_the_pictures_and_each_bad_one_is_told_why(self) -> None:
        address = self.begin_at_home("language = 'de'")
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
        self.assertEqual(self.until_control("break")["picture"], str(kept[0]))
        self.until("the sitting's end", lambda screen: not screen["address"])

    def test_a_corrected_caption_replaces_the_old_one(self) -> None:
        self.begin_at_home()
        photo = self.draw("a.jpg", "red")
        self.send([photo], "Edth")
        self.assertEqual(self.send([photo], "Edith"), [("sent", "Its new caption has arrived.")])
        self.assertEqual(self.captions_kept(), ["Edith"])
        self.write(1, " in 1962")
        self.tap_send()
        self.until_states("sent", "sent")
        self.assertEqual(self.captions_kept(), ["Edith in 1962"])

    def test_a_caption_that_is_typed_during_a_send_arrives_whole(self) -> None:
        self.begin_at_home()
        self.pick(self.large(2))
        self.slow_down()
        self.tap_send()
        self.write(1, "Half ")
        self.until_said("When you have finished writing")
        self.assertEqual(self.states(), ["sent", "queued"])
        self.write(1, "and half")
        self.tap_send()
        eventually("the upload", lambda: self.part(1, "progress").is_displayed())
        self.write(1, " and more")
        self.browser.find_element(By.TAG_NAME, "h1").click()
        self.until_states("sent", "sent")
        self.assertEqual(self.captions_kept(), ["", "Half and half and more"])

    def test_neither_a_double_tap_nor_a_reload_loses_what_was_typed(self) -> None:
        self.begin_at_home()
        self.pick([self.draw(f"{colour}.jpg", colour) for colour in ["red", "green", "blue"]])
        for row, caption in enumerate(["One", "Two", "Three"]):
            self.write(row, caption)
        self.until_previews()
        ActionChains(self.browser).double_click(self.part(0, ".remove")).perform()
        self.browser.refresh()
        self.until_states("removed", "picked", "picked")
        self.part(0, ".undo").click()
        self.tap_send()
        self.until_states("sent", "sent", "sent")
        self.assertEqual(self.captions_kept(), ["One", "Three", "Two"])

    def test_a_photo_is_still_offered_after_a_restart_with_another_folder(self) -> None:
        (self.home / "own").mkdir()
        self.draw("own/a.jpg", "blue")
        self.begin_at_home("folders = 'own'")
        self.send([self.draw("b.jpg", "red")])
        for arguments, clicks in [((), ["picture-2"]), (("own",), ["home", "picture-2"])]:
            self.game.terminate()
            self.game.wait()
            self.start(*arguments, settings="folders = 'own'")
            self.click(*clicks)
            self.until("the photo", lambda screen: "Pictures/Parlour" in screen.get("picture", ""))

    def test_a_video_is_refused_at_once_and_the_failures_are_counted_in_sight(self) -> None:
        self.begin_at_home()
        bad = [self.home / "party.mov", self.home / "text.jpg"]
        bad[0].write_bytes(bytes(70_000_000))
        bad[1].write_text("words")
        self.pick(bad + [self.draw(f"{it}.jpg", f"gray{it}") for it in range(13)])
        self.assertIn("party.mov is a video", self.part(0, "p").text)
        self.part(14, "p")
        self.tap_send()
        self.until_states(*["failed"] * 2, *["sent"] * 13)
        summary = self.browser.find_element(By.TAG_NAME, "footer")
        self.assertEqual(summary.text.splitlines(), ["Arrived: 13.", "Not sent: 2. See why"])
        top = "return arguments[0].getBoundingClientRect().top"
        self.assertLess(self.browser.execute_script(top, summary), 667)
        self.browser.find_element(By.ID, "failures").click()
        self.assertAlmostEqual(self.browser.execute_script(top, self.rows()[0]), 0, delta=2)

    def test_a_photo_that_the_browser_cannot_show_has_a_preview_and_a_long_caption_is_all_in_view(
        self,
    ) -> None:
        address = self.begin_at_home()
        subprocess.run(
            ["heif-enc", "-o", "a.heic", self.draw("a.png", "red")],
            cwd=self.home,
            check=True,
            capture_output=True,
        )
        self.pick([self.home / "a.heic", self.draw("b.tiff", "blue")])
        self.until_previews()
        self.assertEqual(list(self.home.glob("Pictures/Parlour/*")), [])
        self.write(0, "Edith on the pier at Whitby.\n" * 8)
        hidden = "return arguments[0].scrollHeight - arguments[0].clientHeight"
        self.assertEqual(self.browser.execute_script(hidden, self.part(0, "textarea")), 0)
        self.assert_fits_a_phone_and_needs_nothing_else(address)

    def test_an_old_safari_could_run_it_and_a_file_that_changes_after_it_is_picked_is_sent(
        self,
    ) -> None:
        newer = [
            "Blob.prototype.arrayBuffer",
            "Array.prototype.at",
            "String.prototype.replaceAll",
            "Element.prototype.ariaLabel",
        ]
        source = "".join(f"delete {it};" for it in newer)
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        self.begin_at_home()
        photo = self.draw("a.jpg", "red")
        picked = photo.read_bytes()
        self.pick([photo])
        self.until_previews()
        self.draw("a.jpg", "blue")
        self.tap_send()
        self.until_states("sent")
        self.assertEqual([it.read_bytes() for it in self.home.glob("Pictures/Parlour/*")], [picked])
