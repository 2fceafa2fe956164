"""Makes the images of USB sticks."""

import hashlib
import random
import struct
import subprocess
import tempfile
from pathlib import Path

from photos import jpeg

MIB = 1 << 20
SECTOR = 512
PARTITION_START = MIB


def fat_stick(image: Path, count: int, seed: int, size: int = 48 * MIB) -> set[str]:
    """Writes an image with one FAT32 partition, like a new stick's, holding `count` photos.

    Returns the SHA-256 of each photo.
    """
    start = PARTITION_START
    partition = struct.pack("<B3xB3xII", 0, 0x0C, start // SECTOR, (size - start) // SECTOR)
    with image.open("wb") as file:
        file.write(bytes(446) + partition + bytes(48) + b"\x55\xaa")
        file.truncate(size)
    options = ["-F", "32", "-s", "1", "--offset", str(start // SECTOR)]
    subprocess.run(["mkfs.vfat", *options, image], check=True, stdout=subprocess.DEVNULL)
    # Random bytes after the JPEG's end make each photo large and unique. Decoders ignore them.
    picture, noise = jpeg(), random.Random(seed)
    photos = [picture + noise.randbytes(MIB // 2) for _ in range(count)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "DCIM"
        folder.mkdir()
        for number, photo in enumerate(photos):
            (folder / f"IMG_{number:04}.JPG").write_bytes(photo)
        subprocess.run(["mcopy", "-s", "-i", f"{image}@@{start}", folder, "::"], check=True)
    return {hashlib.sha256(photo).hexdigest() for photo in photos}


def files_on(image: Path) -> dict[str, bytes]:
    """Reads the files at the top of a `fat_stick`, by name, as another computer would."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = f"{image}@@{PARTITION_START}"
        subprocess.run(["mcopy", "-s", "-i", drive, "::*", scratch], check=True)
        return {file.name: file.read_bytes() for file in Path(scratch).iterdir() if file.is_file()}


def empty_exfat_stick(image: Path) -> None:
    """Writes an empty exFAT image with no partition table."""
    with image.open("wb") as file:
        file.truncate(32 * MIB)
    subprocess.run(["mkfs.exfat", image], check=True, stdout=subprocess.DEVNULL)
