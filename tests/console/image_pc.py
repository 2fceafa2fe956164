"""The PC image on a USB stick, from its first start to being passed on."""

import hashlib
import subprocess
import time
from pathlib import Path

from appliance import IMAGES, KEYS, LONG_PATIENCE, ImageTest
from guest import eventually
from kiosk import CODE, PHOTOS, Screen, middle, placed
from photos import jpeg
from radios import BUSYBOX, Radios, read_qr_code
from sticks import MIB

SPLASH_GROUND = (0x1F, 0x15, 0x10)
CREAM = (0xF4, 0xEC, 0xD8)
# Each line is a TCP socket that listens, or a UDP one on a fixed port other than the DHCP client's.
LISTENERS = "grep -hE ' 0A ' /proc/net/tcp*; grep -hE '^ *[0-9]+: [0-9A-F]+:[0-7]' /proc/net/udp* | grep -vE ':(0044|0222) '; true"
# Makes a lid switch, and moves it at each line of input. The image has Perl, but no Python.
LID = """open my $device, "+<", "/dev/uinput" or die;
my ($set_type, $set_switch, $create, $switch, $built_in) = (0x40045564, 0x4004556d, 0x5501, 5, 0x19);
ioctl $device, $set_type, $switch; ioctl $device, $set_switch, 0;
syswrite $device, pack "Z80 S x1034", "Lid Switch", $built_in;
ioctl $device, $create, 0;
syswrite $device, pack "x16 S S l x24", $switch, 0, $_ while <STDIN>;
"""
WIFI_NAME = "Oak House: café"
WIFI_PASSWORD = " a\\B_1$xy"
WIFI_KEYS = "space a layer-2 \\ layer-2 capital b layer-2 _ layer-1 1 layer-2 $ layer-2 x y"


class FirstDay(ImageTest):
    def watch_the_start(self) -> None:
        """Checks that no text comes between the splash and the welcome."""
        eventually("the splash", lambda: self.guest.picture().at((5, 5)) == SPLASH_GROUND)
        # The kernel's text would start in the top left corner.
        while (picture := self.guest.picture()).at((5, 5)) in (SPLASH_GROUND, (0, 0, 0)):
            self.assertEqual(len(set(picture.around((40, 40), 40))), 1)
            time.sleep(0.5)

    def test_by_bios_a_photo_comes_over_the_hotspot_and_is_finished_as_a_puzzle(self) -> None:
        self.watch_the_start()
        self.set_up_by_touch()
        run = self.guest.run
        self.assertEqual(run("findmnt -no VFS-OPTIONS / | cut -c 1-2"), "ro")
        self.assertGreater(int(run("df --output=size -m /var/lib | tail -n 1")), 850)
        self.assertEqual(run("blockdev --getro /dev/disk/by-id/ata-* | sort -u"), "1")
        self.assertEqual(
            run("cut -d : -f 2 /etc/shadow | tr -d '!*\\n'; grep -hs getty /proc/*/comm; true"), ""
        )
        self.assertEqual(run("systemctl --failed --no-legend"), "")
        self.assertEqual(run(LISTENERS), "")

        self.tap("date-and-time", "time-zone", "zone-America/Chicago", "set-time")
        year = int(run("date +%Y"))
        self.tap("year-on-1", "ok")
        self.until_true(f"[ $(date +%Y) = {year + 1} ] && date +%Z | grep 'C[SD]T'")
        self.tap("back", "sound-output", "test-sound")
        eventually("the test sound", lambda: any(self.guest.path("sound.wav").read_bytes()[44:]))
        self.tap("back", "ok")

        radios = Radios(self.guest)
        self.tap("phone")
        code = eventually("the hotspot's code", lambda: read_qr_code(self.guest))
        radios.join_from_phone(code)
        page = eventually(
            "the page's code", lambda: (it := read_qr_code(self.guest)) != code and it
        )
        photo = jpeg()
        self.assertIn(" 201 ", radios.send_from_phone(str(page), photo))
        self.assertIn(
            "Permission denied",
            run(f"{BUSYBOX} ip route get 192.0.2.1 from 10.42.73.9 iif wlan0; true"),
        )
        self.tap("photo-1", "accept", "no-album", "back", "back-to-games")
        self.until_true("/tmp/tools/iw wlan0 info | grep 'type managed'")
        self.until_true(f'[ -z "$({LISTENERS})" ]')

        self.open_first_photo()
        self.place_pieces(2)
        time.sleep(4)
        self.guest.cut_power()
        self.until_started()
        self.assertEqual(placed(self.until("the puzzle", lambda screen: screen.get("broken"))), 2)
        self.assertEqual(self.whole_photos(), {hashlib.sha256(photo).hexdigest()})
        self.assertRegex(run("date +%Z"), "C[SD]T")
        self.finish_puzzle()

        self.guest.press_power_button()
        eventually("it shut down", self.guest.has_stopped)

    def test_nothing_of_the_building_machine_is_in_it(self) -> None:
        mirror = subprocess.check_output(
            [Path(__file__).parents[2] / "scripts/debian-mirror"], text=True
        )
        names = [f"{mirror.strip()}", str(Path.home() / ".cargo"), str(Path(__file__).parents[2])]
        names += [file.read_text().strip() for file in [Path("/etc/machine-id")] if file.exists()]
        names += (KEYS / "key.pem").read_text().splitlines()[1:2]
        root = IMAGES / "pc/root"
        for name in filter(None, names):
            search = ["grep", "-rlF", name, f"{root}/etc", f"{root}/var", f"{root}/usr/bin/parlour"]
            self.assertEqual(
                subprocess.run(search, capture_output=True, text=True).stdout, "", name
            )


class Wifi(ImageTest):
    firmware = "secure"

    def until_joined(self) -> None:
        self.until_true("nmcli -g IP4.ADDRESS device show wlan0 | grep 192.168.7")

    def test_with_secure_boot_it_joins_a_network_and_leaves_it_for_the_hotspot(self) -> None:
        self.set_up_by_touch()
        self.assertIn("[integrity]", self.guest.run("cat /sys/kernel/security/lockdown"))
        Radios(self.guest).start_router(WIFI_NAME, WIFI_PASSWORD)
        self.tap("wifi", f"network-{WIFI_NAME}")
        self.type_text("w r o n g w o r d")
        self.until_told("not accepted")
        self.assertEqual(
            self.guest.run("ls /var/lib/parlour-machine/networks; true").count("nmconn"), 0
        )
        self.tap(f"network-{WIFI_NAME}")
        self.type_text(WIFI_KEYS)
        self.until_told("is connected")
        self.until_joined()
        self.until_control(f"network-{WIFI_NAME}")

        self.guest.cut_power()
        self.until_started()
        self.open_staff_screen()
        Radios(self.guest).start_router(WIFI_NAME, WIFI_PASSWORD)
        self.until_joined()

        def is_on(start: str) -> Screen:
            return self.until(start, lambda screen: (screen["address"] or "").startswith(start))

        self.tap("phone")
        is_on("http://192.168.7.")
        self.tap("use-hotspot")
        self.assertIn("Parlour ", is_on("http://10.42.73.1:")["hotspot"])
        self.tap("use-hotspot")
        self.assertIsNone(is_on("http://192.168.7.")["hotspot"])
        self.tap("back", "machine", "wifi", f"network-{WIFI_NAME}", "wifi-forget")
        self.until_true('[ -z "$(ls /var/lib/parlour-machine/networks)" ]')


class PassingOn(ImageTest):
    firmware = "uefi"

    def test_by_uefi_damage_is_repaired_a_code_is_reset_and_all_is_erased(self) -> None:
        self.set_up_by_touch()
        self.tap("ok")
        photos = self.add_photos_from_a_stick()
        mark = bytes.fromhex(
            self.guest.run(f"cat {PHOTOS}/* | tail -c 24 | od -An -tx1 | tr -d ' \\n'")
        )
        self.guest.press_power_button()
        eventually("it shut down", self.guest.has_stopped)

        # The card is in another computer, and its data partition has lost its first blocks.
        card, code_file = self.guest.raw_card(), self.guest.path("parlour-code.txt")
        self.assertTrue(self.holds(card, mark))
        code_file.write_text(CODE + "\r\n")
        subprocess.run(["mcopy", "-i", f"{card}@@{MIB}", code_file, "::"], check=True)
        with card.open("r+b") as disk:
            disk.seek((64 + 2 * 1536) * MIB)
            disk.write(bytes(8192))
        self.guest.put_card_back()
        self.guest.switch_on_again()
        self.guest.wait_for_shell()
        self.until_told("code")
        self.until_started()
        self.assertEqual(self.whole_photos(), photos)
        self.until_true("[ ! -e /boot/firmware/parlour-code.txt ] && findmnt -O ro /boot/firmware")

        self.open_staff_screen()
        self.assertNotIn("leave-kiosk", self.until_control("machine")["controls"])
        self.tap("machine", "erase", "yes")
        self.type_code()
        # The erasure starts without a restart, and a power cut only delays it.
        eventually("its bar", lambda: self.guest.picture().at((265, 277)) == CREAM)
        self.guest.cut_power()
        eventually("it switch off", self.guest.has_stopped, LONG_PATIENCE)
        self.assertFalse(self.holds(self.guest.raw_card(), mark))
        self.guest.switch_on_again()
        self.assertEqual(self.until_started()["staff"], "welcome")
        self.assertEqual(self.whole_photos(), set())

    def holds(self, card: Path, mark: bytes) -> bool:
        with card.open("rb") as disk:
            disk.seek((64 + 2 * 1536) * MIB)
            return mark in disk.read()


class Laptop(ImageTest):
    # The kernel's driver for QEMU's other graphics card cannot wake from sleep.
    video = "VGA"

    def move_lid(self, is_closed: bool) -> None:
        self.guest.run(f"echo {int(is_closed)} >/tmp/lid")

    def test_it_sleeps_while_its_lid_is_closed(self) -> None:
        self.assertEqual(self.until_started()["staff"], "welcome")
        self.write("/tmp/lid.pl", LID)
        self.guest.run(
            "modprobe uinput; mkfifo /tmp/lid; systemd-run -q sh -c 'perl /tmp/lid.pl <>/tmp/lid'"
        )
        self.until_true("journalctl -u systemd-logind | grep 'Watching.*Lid Switch'")
        self.guest.suspend_and_wake("echo 1 >/tmp/lid")
        self.move_lid(False)
        # QEMU's touch screen does not survive sleep either, so a mouse takes over.
        self.guest.plug("usb-tablet")
        self.until_opened("QEMU USB Tablet")
        self.guest.point(middle(self.until_control("language-de")["controls"]["language-de"]))
        self.guest.button(True)
        self.guest.button(False)
        self.until_true("sync; grep -r '\"de\"' /var/lib/parlour/.config")
        eventually("the welcome", lambda: self.guest.picture().at((3, 300)) != (0, 0, 0))


class Atom(ImageTest):
    firmware = "uefi32"

    def test_it_starts_by_32_bit_uefi(self) -> None:
        self.assertEqual(self.until_started()["staff"], "welcome")
        self.assertEqual(self.guest.run("cat /sys/firmware/efi/fw_platform_size"), "32")


class SmallStick(ImageTest):
    card_size = "2G"

    def test_it_says_that_it_can_keep_nothing_and_offers_the_games(self) -> None:
        self.guest.wait_for_shell()
        self.assertEqual(self.until_told("too small")["screen"], "home")


class OldGraphics(ImageTest):
    def test_a_card_with_no_driver_is_named_on_the_splash(self) -> None:
        self.until_started()
        self.guest.run("mount -t tmpfs none /dev/dri; systemctl --no-block restart parlour-kiosk")
        eventually("the message", lambda: CREAM in self.guest.picture().around((512, 470), 20))
