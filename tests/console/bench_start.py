"""bench_start.py PACKAGE.deb: times the PC image's start beside the package's on stock Debian 13.

Both are USB sticks in the same virtual machine, started by BIOS through the same GRUB. The stock
system has Debian's usual initramfs, NetworkManager and the package's recommendations.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from appliance import IMAGES, Appliance
from guest import eventually
from sticks import MIB

RUNS = 3
# The colour of the bar at the top of Parlour's first screen.
WOOD = (0x35, 0x23, 0x1A)
# Debian's GRUB would first show its menu for five seconds. That is left out here.
GRUB = """set root=hd0,msdos2
linux /vmlinuz root=LABEL=stock ro quiet
initrd /initrd.img
boot
"""


def stock_image(package: Path, folder: Path) -> Path:
    root, image = folder / "root", folder / "stock.img"
    mirror = subprocess.check_output(
        [Path(__file__).parents[2] / "scripts/debian-mirror"], text=True
    )
    packages = "linux-image-amd64,systemd-timesyncd,dbus,network-manager,wpasupplicant,apparmor"
    hooks = [
        f"upload {package} /tmp/parlour.deb",
        'chroot "$1" apt-get install -qq --yes --install-recommends /tmp/parlour.deb',
        'chroot "$1" systemctl enable parlour-kiosk',
        'echo "LABEL=stock / ext4 errors=remount-ro 0 1" >"$1/etc/fstab"',
    ]
    options = [f"--include={packages}", *(f"--customize-hook={hook}" for hook in hooks)]
    source = f"deb {mirror.strip()} trixie main"
    subprocess.run(
        ["mmdebstrap", "--mode=root", *options, "trixie", root, source],
        check=True,
        capture_output=True,
    )
    shutil.copyfile(IMAGES / "pc/disk.img", image)
    (folder / "grub.cfg").write_text(GRUB)
    subprocess.run(
        ["mcopy", "-o", "-i", f"{image}@@{MIB}", folder / "grub.cfg", "::EFI/debian"], check=True
    )
    where = ["-E", f"offset={64 * MIB}", "-L", "stock", "-d", root, image, "1536M"]
    subprocess.run(["mke2fs", "-q", "-F", "-t", "ext4", *map(str, where)], check=True)
    return image


def seconds_to_start(image: Path) -> list[float]:
    """The times of a first start, and of the later ones."""
    machine, times = Appliance("bios", (1024, 600), image), list[float]()
    try:
        for _ in range(1 + RUNS):
            start = time.monotonic()
            eventually("Parlour", lambda: machine.picture().at((3, 3)) == WOOD)
            times.append(time.monotonic() - start)
            time.sleep(10)
            machine.press_power_button()
            machine.switch_on_again()
    finally:
        machine.power_off()
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        stock = seconds_to_start(stock_image(Path(sys.argv[1]).resolve(), Path(scratch)))
    ours = seconds_to_start(IMAGES / "pc/disk.img")
    for name, pick in ("first", slice(0, 1)), ("later", slice(1, None)):
        mine, theirs = (statistics.median(times[pick]) for times in (ours, stock))
        print(f"{name} start: {mine:.1f} s beside {theirs:.1f} s, or {mine / theirs:.2f}")
