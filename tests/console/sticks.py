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


def fat_stick(image: Path, count: int, seed: int) -> set[str]:
    """Has one FAT32 partition, as shops sell them. Returns the SHA-256 of each photo on it."""
    size, start = 48 * MIB, MIB
    partition = struct.pack("<B3xB3xII", 0, 0x0C, start // SECTOR, (size - start) // SECTOR)
    with image.open("wb") as file:
        file.write(bytes(446) + partition + bytes(48) + b"\x55\xaa")
        file.truncate(size)
    options = ["-F", "32", "-s", "1", "--offset", str(start // SECTOR)]
    subprocess.run(["mkfs.vfat", *options, image], check=True, stdout=subprocess.DEVNULL)
    # Decoders pass over whatever follows a JPEG's end.
    picture, noise = jpeg(), random.Random(seed)
    photos = [picture + noise.randbytes(MIB // 2) for _ in range(count)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "DCIM"
        folder.mkdir()
        for number, photo in enumerate(photos):
            (folder / f"IMG_{number:04}.JPG").write_bytes(photo)
        subprocess.run(["mcopy", "-s", "-i", f"{image}@@{start}", folder, "::"], check=True)
    return {hashlib.sha256(photo).hexdigest() for photo in photos}


def empty_exfat_stick(image: Path) -> None:
    """Has no partitions."""
    with image.open("wb") as file:
        file.truncate(32 * MIB)
    subprocess.run(["mkfs.exfat", image], check=True, stdout=subprocess.DEVNULL)
