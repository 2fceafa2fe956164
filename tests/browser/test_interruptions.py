"""A send goes on, or resumes, whatever happens at the screen or on the phone."""

import signal

from sitting import Sitting, eventually


class Interruptions(Sitting):
    def send_slowly(self, count: int) -> None:
        """Starts to send captioned photos, and returns once the first has arrived."""
        self.pick(self.large(count))
        for row in range(count):
            self.write(row, f"Photo {row}")
        self.until_previews()
        self.slow_down()
        self.tap_send()
        eventually("the first photo", lambda: self.states()[0] == "sent")

    def assert_all_arrive(self, count: int) -> None:
        self.until_states(*["sent"] * count)
        self.assertEqual(self.captions_kept(), [f"Photo {row}" for row in range(count)])

    def test_it_goes_on_while_a_player_opens_the_first_photo_and_then_stops_listening(self) -> None:
        self.begin_at_home()
        self.send_slowly(4)
        self.until_said("Keep this page open")
        self.click("photo-1")
        self.until("the sign", lambda screen: screen["screen"] == "puzzle" and screen["receiving"])
        self.assert_all_arrive(4)
        self.until("the sitting's end", lambda screen: not screen["address"])
        self.until_said("All have arrived: 4")

    def test_it_goes_on_while_staff_caption_accept_and_leave(self) -> None:
        self.begin_at_kiosk()
        self.send_slowly(6)
        self.click("photo-1", "caption", "back", "accept", "no-album", "back", "back-to-games")
        self.assertEqual(self.states()[-1], "queued")
        self.until_states(*["sent"] * 6)
        kiosk = self.home / ".local/share/parlour/kiosk"
        self.assertEqual([len(list(kiosk.glob(f"{it}/*"))) for it in ["photos", "waiting"]], [1, 5])

    def test_it_resumes_after_a_reload_and_after_a_new_code(self) -> None:
        old = self.begin_at_home()
        self.send_slowly(5)
        self.browser.refresh()
        eventually("the second photo", lambda: self.states()[1] == "sent")
        self.click("new-code")
        self.until_said("no longer in use")
        self.assertNotEqual(self.scan_code(), old)
        self.assert_all_arrive(5)

    def test_after_the_game_restarts_the_list_is_there_and_waits_for_a_tap(self) -> None:
        self.begin_at_home()
        self.send_slowly(3)
        self.game.kill()
        self.game.wait()
        self.until_said("not answering")
        self.begin_at_home()
        self.until_states("sent", "picked", "picked")
        self.tap_send()
        self.assert_all_arrive(3)

    def test_a_frozen_game_is_noticed_and_the_send_resumes_when_it_wakes(self) -> None:
        self.begin_at_home()
        self.send_slowly(3)
        self.game.send_signal(signal.SIGSTOP)
        self.until_said("not answering")
        self.game.send_signal(signal.SIGCONT)
        self.assert_all_arrive(3)

    def test_a_locked_phone_carries_on_when_it_is_shown_again(self) -> None:
        self.begin_at_home()
        self.send_slowly(3)
        self.slow_down(is_offline=True)
        self.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})
        self.click("home", "spider")
        self.assertLess(len(self.captions_kept()), 3)
        self.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})
        self.slow_down()
        self.assert_all_arrive(3)

    def test_the_page_needs_no_second_request_and_an_old_link_says_what_to_do(self) -> None:
        self.browser.execute_cdp_cmd("Network.enable", {})
        self.browser.execute_cdp_cmd(
            "Network.setBlockedURLs", {"urls": ["*words*", "*.js", "*.css", "*status*"]}
        )
        old = self.begin_at_home()
        self.until_said("not answering")
        self.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})

        self.browser.get("about:blank")
        self.click("home")
        self.until("the sitting's end", lambda screen: not screen["address"])
        self.browser.get(old)
        self.until_said("show the code there and scan it again")
        self.click("phone")
        self.until_said("no longer in use")
        self.browser.refresh()
        self.until_said("no longer in use")
