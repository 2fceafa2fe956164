"""Drives the virtual machine that build-image makes. It has no network, and no AVX."""

import contextlib
import json
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

Point = tuple[float, float]
Found = TypeVar("Found")

# A touch screen is bound to the display, so that QEMU keeps its buttons apart from the mouse's.
TOUCH = "virtio-multitouch-pci,id=touch,display=video"
KEYBOARD = "usb-kbd,id=keyboard"
AXIS_MAX = 0x7FFF
# The name of the saved memory and devices inside a snapshot's disk image.
SNAPSHOT = "booted"
# The timeout for every wait, in seconds. Only a hang reaches it, even in software emulation.
PATIENCE = 240
# What the guest's shell prints when it starts. The unit in build-image prints it too.
GREETING = "shell-ready"


def eventually(what: str, look: Callable[[], Found | None], patience: int = PATIENCE) -> Found:
    deadline = time.monotonic() + patience
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never saw {what}")
        time.sleep(0.3)
    return found


def flags(options: Mapping[str, object], devices: Sequence[str] = ()) -> list[str]:
    pairs = [*options.items(), *(("device", device) for device in devices)]
    return [word for name, value in pairs for word in (f"-{name}", str(value))]


class Picture:
    """A screenshot of the guest's display. It does not include a hardware mouse pointer."""

    def __init__(self, ppm: bytes) -> None:
        _, size, _, self._pixels = ppm.split(b"\n", 3)
        self.width, self.height = map(int, size.split())

    def at(self, point: Point) -> tuple[int, ...]:
        # QEMU pads each row to a multiple of four bytes.
        start = int(point[1]) * (len(self._pixels) // self.height) + 3 * int(point[0])
        return tuple(self._pixels[start : start + 3])

    def around(self, point: Point, reach: int) -> list[tuple[int, ...]]:
        steps = range(-reach, reach)
        return [self.at((point[0] + x, point[1] + y)) for y in steps for x in steps]


class Guest:
    # In MiB.
    memory = 512

    def __init__(
        self,
        machine: Path,
        size: tuple[int, int],
        snapshot: Path | None = None,
        video: str = "virtio-gpu-pci",
    ) -> None:
        """Boots a fresh copy of the machine, or restores a snapshot that has the same `size`.

        It returns once the guest's shell is running.
        """
        self.size, self.video = size, video
        self._machine = machine
        self._folder = tempfile.TemporaryDirectory()
        disk = self.path("disk.qcow2")
        if snapshot:
            shutil.copyfile(snapshot, disk)
            self._switch_on("-loadvm", SNAPSHOT)
            self._has_shell = True
        else:
            base = ["-F", "raw", "-b", str(machine / "base.img")]
            subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", *base, disk], check=True)
            self._boot()

    def _hardware(self) -> list[str]:
        """QEMU's command line, apart from the ports through which the guest is driven."""
        machine, size = self._machine, self.size
        devices = [
            f"{self.video},id=video,xres={size[0]},yres={size[1]}",
            "qemu-xhci,p2=8,p3=8",
            "intel-hda",
            "hda-output,audiodev=sound",
            TOUCH,
            KEYBOARD,
        ]
        options = {
            "cpu": "Nehalem",
            "machine": "pc,i8042=off,vmport=off",
            "kernel": machine / "vmlinuz",
            "initrd": machine / "initrd.img",
            "append": "root=/dev/vda ro quiet",
            "drive": f"file={self.path('disk.qcow2')},if=virtio",
        }
        return ["qemu-system-x86_64", *flags(options, devices)]

    def _boot(self) -> None:
        self._switch_on()
        self.wait_for_shell()

    def _switch_on(self, *more_options: str) -> None:
        self._sticks = set[Path]()
        self._has_shell = False
        options = {
            "accel": "tcg",
            "m": self.memory,
            "nic": "none",
            "display": "none",
            "serial": f"unix:{self.path('serial')},server=on,wait=off",
            "qmp": f"unix:{self.path('qmp')},server=on,wait=off",
            "audiodev": f"wav,id=sound,path={self.path('sound.wav')}",
        }
        self._process = subprocess.Popen(
            [*self._hardware(), "-nodefaults", "-no-reboot", *flags(options), *more_options]
        )
        try:
            # Leaving this block does not close the socket, because the `makefile` object holds it.
            with eventually("QEMU start", lambda: self._connect("qmp")) as connection:
                self._monitor = connection.makefile("rw")
            self._ask("qmp_capabilities")
            self._shell = eventually("the serial port", lambda: self._connect("serial"))
        except BaseException:
            self._process.kill()
            raise

    def wait_for_shell(self) -> None:
        """Waits for the shell's greeting, and types nothing before it.

        If input is waiting when Linux opens an ARM machine's serial port, the port may never
        receive again.
        """
        if self._has_shell:
            return
        try:
            self._read_until(GREETING)
            self.run("stty -echo -icanon </proc/$$/fd/0")
            self._has_shell = True
        except BaseException:
            self._process.kill()
            raise

    def path(self, name: str) -> Path:
        return Path(self._folder.name) / name

    def power_off(self) -> None:
        self._kill()
        self._folder.cleanup()

    def save_snapshot(self, file: Path) -> None:
        """Writes the disk, the memory and the devices to one file. That stops the guest."""
        complaint = self._ask("human-monitor-command", **{"command-line": f"savevm {SNAPSHOT}"})
        if complaint:
            raise RuntimeError(complaint)
        self._ask("quit")
        self._process.wait()
        shutil.move(self.path("disk.qcow2"), file)

    def cut_power(self) -> None:
        """Simulates a power cut: kills QEMU, and boots again from the same disk."""
        self._kill()
        self._boot()

    def _kill(self) -> None:
        self._process.kill()
        self._process.wait()
        self._shell.close()
        with contextlib.suppress(OSError):
            self._monitor.close()

    def run(self, command: str) -> str:
        """Runs a shell command as root in the guest, and returns its output. Raises on failure."""
        mark = secrets.token_hex(4)
        script = f"\necho '<'{mark}; {{ {command}\n}} </dev/null 2>&1 | cat; echo '>'{mark} $PIPESTATUS\n"
        self._shell.sendall(script.encode())
        found = self._read_until(rf"<{mark}\r?\n(.*)>{mark} (\d+)\r?\n")
        text = found[1].decode(errors="replace").replace("\r", "").strip()
        if int(found[2]):
            raise AssertionError(f"`{command}` ended with {int(found[2])}: {text}")
        return text

    def picture(self, port: int = 0) -> Picture:
        self._ask("screendump", filename=str(self.path("screen.ppm")), device="video", head=port)
        return Picture(self.path("screen.ppm").read_bytes())

    def plug(self, driver: str, **properties: str) -> None:
        self._ask("device_add", driver=driver, id=driver, **properties)

    def unplug(self, driver: str) -> None:
        self._ask("device_del", id=driver)

    def plug_stick(self, image: Path) -> None:
        """Plugs a stick in. `unplug(image.stem)` pulls it out, and so does a power cut."""
        if image not in self._sticks:
            file = {"driver": "file", "filename": str(image)}
            self._ask("blockdev-add", driver="raw", file=file, **{"node-name": image.stem})
            self._sticks.add(image)
        self._ask("device_add", driver="usb-storage", drive=image.stem, id=image.stem)

    def has_stopped(self) -> bool:
        """Whether QEMU has exited, which it does when the guest shuts down or reboots."""
        return self._process.poll() is not None

    def key(self, *chords: str) -> None:
        """Presses each chord: QEMU's key names joined by hyphens, such as ctrl-alt-shift-q."""
        for keys in (chord.split("-") for chord in chords):
            for down, names in (True, keys), (False, keys[::-1]):
                for name in names:
                    self.set_key(name, down)

    def set_key(self, name: str, down: bool) -> None:
        self._send([("key", {"down": down, "key": {"type": "qcode", "data": name}})])
        time.sleep(0.04)

    def move_mouse(self, by: Point) -> None:
        self._send([("rel", {"axis": axis, "value": round(step)}) for axis, step in zip("xy", by)])
        time.sleep(0.3)

    def point(self, at: Point) -> None:
        """Moves an absolute pointer."""
        self._send([("abs", {"axis": axis, "value": value}) for axis, value in self._scaled(at)])
        time.sleep(0.3)

    def button(self, down: bool) -> None:
        self._send([("btn", {"button": "left", "down": down})])
        time.sleep(0.2)

    def fingers(self, places: Sequence[Point | None]) -> None:
        """Touches the screen with one finger at each of `places`. `None` lifts that finger."""
        events = []
        for finger, at in enumerate(places):
            contact = {"slot": finger, "tracking-id": finger if at else -1}
            events.append(
                ("mtt", {"type": "update" if at else "end", "axis": "x", "value": 0, **contact})
            )
            for axis, value in self._scaled(at) if at else []:
                events.append(("mtt", {"type": "data", "axis": axis, "value": value, **contact}))
        self._send(events, device="video")
        time.sleep(0.15)

    def tap(self, at: Point) -> None:
        self.fingers([at])
        self.fingers([None])

    def drag(self, *paths: tuple[Point, Point]) -> None:
        """Drags one finger along each (start, end) path, all at the same time."""
        for share in 0, 0.25, 0.5, 0.75, 1:
            self.fingers(
                [(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for a, b in paths]
            )
        self.fingers([None] * len(paths))

    def _scaled(self, at: Point) -> list[tuple[str, int]]:
        return [
            (axis, round(value * AXIS_MAX / side)) for axis, value, side in zip("xy", at, self.size)
        ]

    def _connect(self, name: str) -> socket.socket | None:
        connection = socket.socket(socket.AF_UNIX)
        if connection.connect_ex(str(self.path(name))) == 0:
            return connection
        connection.close()
        return None

    def _read_until(self, pattern: str) -> re.Match[bytes]:
        """Reads the serial port until its output matches."""
        wanted, output = re.compile(pattern.encode(), re.DOTALL), b""
        self._shell.settimeout(PATIENCE)
        while not (found := wanted.search(output)):
            if not (more := self._shell.recv(65536)):
                raise ConnectionError("the guest has stopped, or was made to reboot")
            output += more
        return found

    def _send(self, events: Sequence[tuple[str, dict[str, Any]]], **route: str) -> None:
        self._ask(
            "input-send-event",
            events=[{"type": kind, "data": data} for kind, data in events],
            **route,
        )

    def _ask(self, command: str, **arguments: object) -> object:
        print(
            json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True
        )
        while "return" not in (reply := json.loads(self._monitor.readline())):
            if "error" in reply:
                raise RuntimeError(reply["error"]["desc"])
        return reply["return"]
