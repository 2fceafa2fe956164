"""Speakers and screens as a real box has them: several, changing, and slow to wake."""

import base64
import os
import time
from pathlib import Path

from edid import television
from guest import Guest, eventually
from kiosk import CODE, DRAWN, KioskTest, middle, placed

PUZZLE = f"{DRAWN} --grid 4x3 --seed 1 --break"
CONNECTOR = "/sys/class/drm/card0-Virtual-1"
DEBUG = "/sys/kernel/debug/dri"
WITH_CODE = f'exit_code = "{CODE}"'


class Hardware(KioskTest):
    size = (800, 480)

    def playing_cards(self) -> list[str]:
        """The ids of the sound cards that have a stream running."""
        running = "grep -l RUNNING /proc/asound/card*/pcm*p/sub0/status | cut -d / -f 4"
        return self.guest.run(f"for it in $({running}); do cat /proc/asound/$it/id; done").split()

    def until_playing(self, card: str) -> None:
        eventually(f"{card} play", lambda: self.playing_cards() == [card])

    def test_sound_goes_to_usb_first_stays_open_and_follows_the_staffs_choice(self) -> None:
        self.guest.plug("usb-audio", audiodev="sound")
        self.until_true("test -e /dev/snd/pcmC1D0p")
        usb, built_in = self.guest.run("udevadm settle; cat /proc/asound/card{1,0}/id").split()
        self.start(PUZZLE, kiosk=WITH_CODE)
        self.guest.key("h")
        self.until_playing(usb)
        owner = "grep owner_pid /proc/asound/card1/pcm0p/sub0/status"
        first = self.guest.run(owner)
        time.sleep(10)
        self.assertEqual(self.guest.run(owner), first)

        self.tap("home")
        self.open_staff_screen()
        self.tap("machine", "sound-output", f"output-{built_in},0")
        self.until_playing(built_in)
        self.tap("output-automatic")
        self.until_playing(usb)
        self.guest.unplug("usb-audio")
        self.until_playing(built_in)

    def test_staff_who_choose_sleep_wake_the_display_once(self) -> None:
        self.start(kiosk=WITH_CODE)
        self.open_staff_screen()
        self.tap("hours", "keep-hours", "back", "wake-start")
        self.until_true(f"grep Off {CONNECTOR}/dpms")
        self.until_true("grep 'display_off = false' /var/lib/parlour/.config/parlour/staff.toml")
        time.sleep(16)
        self.guest.tap((400, 400))
        self.until_true(f"grep On {CONNECTOR}/dpms")
        self.until_true("grep 'display_off = true' /var/lib/parlour/.config/parlour/staff.toml")
        self.tap("ok")
        eventually("the staff's menu", lambda: self.guest.picture().at((3, 400)) != (0, 0, 0))

    def test_staff_set_the_zone_and_the_clock_of_an_ordinary_debian(self) -> None:
        self.start(kiosk=WITH_CODE)
        self.open_staff_screen()
        self.tap("machine", "date-and-time", "time-zone", "zone-Australia/Sydney")
        self.until_true("timedatectl | grep Australia/Sydney")
        year = int(self.guest.run("date +%Y"))
        self.tap("set-time", "year-on-1", "ok")
        self.until_true(f"[ $(date +%Y) = {year + 1} ]")


class ScreenTest(KioskTest):
    video = ""

    def setUp(self) -> None:
        self.guest = Guest(Path(os.environ["PARLOUR_TEST_MACHINE"]), (800, 480), video=self.video)
        self.addCleanup(self.guest.power_off)
        self.guest.run("systemctl is-system-running --wait; cp /etc/parlour/kiosk.toml /root")

    def until_shows_pieces(self, count: int, width: int, port: int = 0) -> None:
        """Waits for a puzzle of this many placed pieces, and for one of them on the monitor."""

        def is_shown() -> bool:
            screen = self.until(f"{count} placed", lambda screen: placed(screen) == count)
            piece = middle(next(it for it in screen["pieces"] if it["placed"])["rect"])
            picture = self.guest.picture(port)
            is_centred = abs(middle(screen["board"])[0] - width / 2) < width / 20
            return (
                picture.width == width and is_centred and len(set(picture.around(piece, 15))) > 30
            )

        eventually("the puzzle on the monitor", is_shown)


class Television(ScreenTest):
    # This card's driver reads the monitor's description from a file, if it is given one.
    video = "bochs-display,vgamem=128M"

    def test_a_4k_television_is_driven_at_full_hd_and_60_hz(self) -> None:
        mode = f"grep -h mode: {DEBUG}/*/state | sort -u"
        self.guest.run(
            f"mkdir -p /lib/firmware; base64 -d <<<{base64.b64encode(television()).decode()} >/lib/firmware/tv; "
            "echo tv >/sys/module/drm/parameters/edid_firmware; cd /sys/bus/pci/drivers/bochs*; "
            "card=$(echo 0*); echo $card >unbind; echo $card >bind; udevadm settle"
        )
        self.assertIn('"3840x2160": 30 ', self.guest.run(mode))
        self.start(PUZZLE)
        self.guest.key("h")
        self.until_shows_pieces(1, 1920)
        self.assertIn('"1920x1080": 60 ', self.guest.run(mode))


class TwoPorts(ScreenTest):
    video = "virtio-gpu-pci,max_outputs=2"

    def plug_into(self, port: int) -> None:
        announce = "echo change >/sys/class/drm/card0/uevent"
        self.guest.run(
            f"echo off | tee {CONNECTOR[:-1]}?/status; {announce}; sleep 3; "
            f"echo on >{CONNECTOR[:-1]}{port + 1}/status; {announce}"
        )

    def test_the_game_goes_on_when_the_cable_is_moved_to_the_other_port(self) -> None:
        self.start(PUZZLE)
        self.guest.key("h")
        self.until_shows_pieces(1, 800)
        game = self.process_id()
        self.plug_into(1)
        self.until_shows_pieces(1, 1024, port=1)
        self.guest.key("h")
        self.until_shows_pieces(2, 1024, port=1)
        self.plug_into(0)
        self.until_shows_pieces(2, 800)
        self.assertEqual(self.process_id(), game)
