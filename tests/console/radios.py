"""A phone and a Wi-Fi router inside the guest, each with a simulated radio and a network of its own."""

import base64
import shlex
import subprocess
import textwrap

from guest import Guest, eventually

BUSYBOX = "/tmp/tools/busybox"
# udhcpc runs this with the address that it has been given.
TAKE_ADDRESS = f"""#!/bin/sh
[ "$1" = bound ] || exit 0
{BUSYBOX} ip address flush dev $interface
{BUSYBOX} ip address add $ip/24 dev $interface
{BUSYBOX} ip route add default via $router
"""


def read_qr_code(guest: Guest) -> str:
    """What a phone's camera would read on the screen. It is empty if there is no code."""
    guest.picture()
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", str(guest.path("screen.ppm"))]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout.strip()


class Radios:
    """Gives the kiosk a Wi-Fi card, as if one had been plugged in, and makes two more."""

    def __init__(self, guest: Guest) -> None:
        self._guest = guest
        self._write("/tmp/take-address", TAKE_ADDRESS)
        guest.run(
            "chmod +x /tmp/take-address; mkdir /tmp/tools /tmp/own; "
            "mount -o ro /dev/disk/by-id/ata-*-part1 /tmp/own; cp /tmp/own/{busybox,iw} /tmp/tools; "
            "umount /tmp/own; modprobe mac80211_hwsim radios=3; udevadm settle"
        )
        for number, place in enumerate(["phone", "router"], 1):
            guest.run(
                f"systemd-run -q -u {place} -p PrivateNetwork=yes -p Type=exec sleep infinity; "
                f"/tmp/tools/iw phy phy{number} set netns {self._process(place)}"
            )

    def _process(self, place: str) -> str:
        return f"$(systemctl show --value -p MainPID {place})"

    def _write(self, file: str, text: str) -> None:
        self._guest.run(f"printf %s {shlex.quote(text)} >{file}")

    def _within(self, place: str, command: str) -> str:
        return self._guest.run(f"nsenter -n -t {self._process(place)} {command}")

    def _supplicant(self, place: str, card: str, name: str, password: str, more: str = "") -> None:
        network = (
            f'ssid={name.encode().hex()}\npsk="{password}"\nkey_mgmt=WPA-PSK\nproto=RSN\n{more}'
        )
        self._write(f"/tmp/{place}.conf", f"network={{\n{network}\n}}\n")
        self._guest.run(f"systemctl stop {place}-radio 2>/dev/null; true")
        self._guest.run(
            f"systemd-run -q --collect -u {place}-radio nsenter -n -t {self._process(place)} "
            f"wpa_supplicant -i {card} -c /tmp/{place}.conf"
        )

    def start_router(self, name: str, password: str) -> None:
        self._supplicant("router", "wlan2", name, password, "mode=2\nfrequency=2412\npairwise=CCMP")
        self._within("router", f"{BUSYBOX} ip address add 192.168.7.1/24 dev wlan2")
        self._within(
            "router", "dnsmasq -p 0 -l /tmp/leases -F 192.168.7.10,192.168.7.99 >/dev/null"
        )

    def join_from_phone(self, code: str) -> None:
        """Joins the network in a QR code, and asks for a name as a phone does."""
        fields = dict(part.split(":", 1) for part in code.removeprefix("WIFI:").split(";") if part)
        assert fields["T"] == "WPA", code
        self._supplicant("phone", "wlan1", fields["S"], fields["P"])
        eventually(
            "the phone join", lambda: "Connected" in self.on_phone("/tmp/tools/iw wlan1 link")
        )
        self.on_phone(f"{BUSYBOX} udhcpc -q -n -t 20 -i wlan1 -s /tmp/take-address")
        self.on_phone(f"timeout 2 {BUSYBOX} nslookup phone.invalid 10.42.73.1 || true")

    def on_phone(self, command: str) -> str:
        return self._within("phone", command)

    def send_from_phone(self, page: str, photo: bytes) -> str:
        """Opens the page and sends a photo as its script does. Returns the answer's status line."""
        assert "<html" in self.on_phone(f"{BUSYBOX} wget -q -O - {page}")
        host, path = page.removeprefix("http://").split("/", 1)
        head = f"POST /{path}photos?name=pier.jpg&left=0 HTTP/1.1\r\nHost: {host}\r\n"
        request = (
            f"{head}Content-Length: {len(photo)}\r\nConnection: close\r\n\r\n".encode() + photo
        )
        for line in textwrap.wrap(base64.b64encode(request).decode(), 2000):
            self._guest.run(f"echo {line} >>/tmp/request")
        send = (
            f"exec 3<>/dev/tcp/{host.replace(':', '/')}; base64 -d /tmp/request >&3; head -n 1 <&3"
        )
        return self.on_phone(f"bash -c '{send}'")
