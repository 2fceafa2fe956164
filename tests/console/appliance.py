"""A newly written disk image in a virtual machine with no keyboard, and what its tests share.

The image is not changed for the tests. QEMU hands systemd a root shell and `--describe` as
credentials, which only a hypervisor or the firmware can do.
"""

import base64
import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import ClassVar

from guest import GREETING, TOUCH, Guest, eventually, flags
from kiosk import SCREEN_FILE, UNIT, KioskTest, Screen, middle, placed
from sticks import PARTITION_START, fat_stick

IMAGES = Path(os.environ.get("PARLOUR_IMAGES", ""))
KEYS = Path(os.environ.get("PARLOUR_KEYS", ""))
STEPS = Path(__file__).parents[2] / "packaging/image"
# The smallest size that holds both slots and a gigabyte of data. A Pi's card must be a power of two.
CARD_SIZE = "4G"
# The timeout for work on a whole slot or partition, in seconds.
LONG_PATIENCE = 1500

SHELL = f"""[Unit]
DefaultDependencies=no
IgnoreOnIsolate=yes
[Service]
ExecStart=/bin/sh -c "echo {GREETING}; exec bash --norc --noediting"
Environment=TERM=dumb HOME=/tmp PS1= PS2= SYSTEMD_PAGER= SYSTEMD_COLORS=0
TTYPath=/dev/%s
StandardInput=tty
KillSignal=SIGHUP
"""
DESCRIBE = f"""[Service]
ExecStart=
ExecStart=/usr/bin/parlour --kiosk --config /etc/parlour/kiosk.toml --describe {SCREEN_FILE}
"""
# For each kind of UEFI: its code, and its variables as they leave the factory.
UEFI = {
    "uefi": ("OVMF/OVMF_CODE_4M.fd", "OVMF/OVMF_VARS_4M.fd"),
    "secure": ("OVMF/OVMF_CODE_4M.ms.fd", "OVMF/OVMF_VARS_4M.ms.fd"),
    "uefi32": ("OVMF/OVMF32_CODE_4M.secboot.fd", "OVMF/OVMF32_VARS_4M.fd"),
    "arm": ("AAVMF/AAVMF_CODE.fd", "AAVMF/AAVMF_VARS.fd"),
}


def digest(file: Path) -> str:
    with file.open("rb") as contents:
        return hashlib.file_digest(contents, "sha256").hexdigest()


class Appliance(Guest):
    """`firmware` is `bios` or a key of `UEFI`. With `arm`, the Pi's image runs on QEMU's `virt`."""

    def __init__(
        self,
        firmware: str,
        size: tuple[int, int],
        image: Path | None = None,
        video: str = "virtio-vga",
        card_size: str = CARD_SIZE,
    ) -> None:
        self.size, self.firmware, self.video = size, firmware, video
        self._folder = tempfile.TemporaryDirectory()
        image = image or IMAGES / ("pi" if firmware == "arm" else "pc") / "disk.img"
        card = ["-F", "raw", "-b", str(image), str(self.path("card.qcow2")), card_size]
        subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", *card], check=True)
        if firmware in UEFI:
            shutil.copyfile(Path("/usr/share", UEFI[firmware][1]), self.path("variables"))
        # The machine's own disk has a FAT partition, like Windows's, which a stick's rules would
        # mount. It also brings the tests' tools.
        self.own_disk = self.path("own.img")
        fat_stick(self.own_disk, 1, seed=0)
        tools = [shutil.which("busybox"), shutil.which("iw")]
        drive = f"{self.own_disk}@@{PARTITION_START}"
        subprocess.run(["mcopy", "-i", drive, *map(str, tools), "::"], check=True)
        self._switch_on()

    def _hardware(self) -> list[str]:
        is_arm, (width, height) = self.firmware == "arm", self.size
        credentials = {
            "systemd.extra-unit.test-shell.service": SHELL % ("ttyAMA0" if is_arm else "ttyS0"),
            "systemd.unit-dropin.sysinit.target": "[Unit]\nWants=test-shell.service\n",
            f"systemd.unit-dropin.{UNIT}.service": DESCRIBE,
        }
        words = ["-drive", f"file={self.path('card.qcow2')},if=none,id=card"]
        words += ["-drive", f"file={self.own_disk},format=raw,if=none,id=own"]
        for name, text in credentials.items():
            value = (
                f"io.systemd.credential.binary:{name}={base64.b64encode(text.encode()).decode()}"
            )
            words += ["-smbios", f"type=11,value={value}"]
        if self.firmware in UEFI:
            code = f"/usr/share/{UEFI[self.firmware][0]},readonly=on"
            for file in code, self.path("variables"):
                words += ["-drive", f"if=pflash,format=raw,file={file}"]
        video = "virtio-gpu-pci" if is_arm else self.video
        devices = [
            f"{video},id=video,xres={width},yres={height}",
            "qemu-xhci,p2=8,p3=8",
            "usb-storage,drive=card,removable=on,bootindex=0",
            "virtio-blk-pci,drive=own" if is_arm else "ide-hd,drive=own",
            TOUCH,
        ]
        if is_arm:
            options = {"machine": "virt", "cpu": "cortex-a53", "smp": "2"}
            return ["qemu-system-aarch64", *words, *flags(options, devices)]
        devices += ["intel-hda", "hda-output,audiodev=sound"]
        options = {
            "machine": "q35,i8042=off,vmport=off,smm=on",
            "cpu": "Nehalem",
            "global": "driver=cfi.pflash01,property=secure,value="
            + ("on" if self.firmware in ("secure", "uefi32") else "off"),
        }
        return ["qemu-system-x86_64", *words, *flags(options, devices)]

    def switch_on_again(self, patience: int = LONG_PATIENCE) -> None:
        """Waits for the machine to restart or shut down, and starts it. It does not wait for a shell."""
        eventually("it stop", self.has_stopped, patience)
        self._kill()
        self._switch_on()

    def press_power_button(self) -> None:
        self._ask("system_powerdown")

    def suspend_and_wake(self, command: str) -> None:
        """Runs a command that should put the machine to sleep. Wakes it once it is asleep."""
        has_woken = "grep -qx 1 /sys/power/suspend_stats/success"
        greet = f"until {has_woken}; do sleep 1; done; echo {GREETING} >/dev/ttyS0"
        self.run(f"(sleep 2; {command}; {greet}) >/dev/null 2>&1 & true")
        eventually("it sleep", lambda: "suspended" in str(self._ask("query-status")))
        self._ask("system_wakeup")
        self._read_until(GREETING)

    def raw_card(self) -> Path:
        """A copy of the card, as another computer would read it. The machine must have stopped."""
        card = self.path("card.img")
        subprocess.run(["qemu-img", "convert", self.path("card.qcow2"), card], check=True)
        return card

    def put_card_back(self) -> None:
        cards = [self.path("card.img"), self.path("card.qcow2")]
        subprocess.run(["qemu-img", "convert", "-O", "qcow2", *cards], check=True)


class ImageTest(KioskTest):
    size = (1024, 600)
    firmware: ClassVar[str] = "bios"
    video: ClassVar[str] = "virtio-vga"
    card_size: ClassVar[str] = CARD_SIZE
    guest: Appliance

    def setUp(self) -> None:
        self.guest = Appliance(self.firmware, self.size, video=self.video, card_size=self.card_size)
        self.addCleanup(self.guest.power_off)
        self.own_disk_digest = digest(self.guest.own_disk)

    def tearDown(self) -> None:
        self.assertEqual(digest(self.guest.own_disk), self.own_disk_digest)

    def until_started(self) -> Screen:
        self.guest.wait_for_shell()
        screen = self.until("a screen", lambda screen: screen["screen"] != "loading")
        self.until_opened("MultiTouch")
        return screen

    def set_up_by_touch(self) -> None:
        """Answers the welcome, which leaves the page about the machine showing."""
        self.assertEqual(self.until_started()["staff"], "welcome")
        self.tap("for-one-person", "choose-code")
        self.type_code()
        time.sleep(3)
        self.type_code()
        self.until_staff("machine")
        time.sleep(1.3)

    def add_photos_from_a_stick(self) -> set[str]:
        """Goes from the staff menu to the home screen. Returns the SHA-256 of each photo."""
        stick = self.guest.path("photos.img")
        photos = fat_stick(stick, 2, seed=1)
        self.guest.plug_stick(stick)
        self.copy_in_all()
        self.tap("ok", "back", "back-to-games")
        self.guest.unplug(stick.stem)
        return photos

    def open_first_photo(self) -> Screen:
        self.tap("picture-1")
        screen = self.until("loose pieces", lambda screen: screen.get("broken"))
        self.assertIn("/kiosk/photos/", screen["picture"])
        return screen

    def place_pieces(self, count: int) -> None:
        """Drags pieces home until this many are in place."""

        def is_done() -> bool:
            time.sleep(2)
            screen = self.until("the puzzle", lambda screen: screen["screen"] == "puzzle")
            if placed(screen) >= count:
                return True
            loose = [piece for piece in screen["pieces"] if not piece["placed"]]
            piece = next(it for it in loose if self.is_on_screen(middle(it["rect"])))
            self.guest.drag((middle(piece["rect"]), middle(piece["home"])))
            return False

        eventually(f"{count} pieces placed", is_done)

    def finish_puzzle(self) -> None:
        # A kiosk for one person cuts every photo into twelve.
        self.place_pieces(12)
        self.until("it finished", lambda screen: screen["finished"])

    def is_on_screen(self, point: tuple[float, float]) -> bool:
        return all(0 < value < side for value, side in zip(point, self.size))

    def type_text(self, keys: str) -> None:
        """Taps these keys of the on-screen keyboard, which are separated by spaces, and then OK."""
        self.until_staff("typing")
        time.sleep(1.3)
        for key in keys.split():
            name = key if len(key) > 1 else f"key-{key}"
            self.guest.tap(middle(self.until_control(name)["controls"][name]))
            time.sleep(1.3 if len(key) > 1 else 0.3)
        self.tap("ok")

    def until_told(self, words: str) -> Screen:
        return self.until(words, lambda screen: words in (screen["message"] or ""))
