"""photos.py FOLDER: draws the pictures that the guest plays."""

import subprocess
import sys
from pathlib import Path


def jpeg(*options: str) -> bytes:
    width, height = 600, 400
    pixels = bytes(
        level
        for y in range(height)
        for x in range(width)
        for level in (x * 255 // width, y * 255 // height, (x // 50 + y // 50) % 2 * 200)
    )
    picture = b"P6 %d %d 255\n" % (width, height) + pixels
    return subprocess.run(
        ["cjpeg", *options], input=picture, stdout=subprocess.PIPE, check=True
    ).stdout


def claiming(width: int, height: int, progressive: bytes) -> bytes:
    """Rewrites a progressive JPEG's header to claim a size of `width` by `height`.

    A decoder needs as much memory for the result as for a real photo of that size.
    """
    start = progressive.index(b"\xff\xc2") + 5
    size = height.to_bytes(2, "big") + width.to_bytes(2, "big")
    return progressive[:start] + size + progressive[start + len(size) :]


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (folder / "drawn.jpg").write_bytes(jpeg())
    (folder / "photo").write_bytes(jpeg())
    (folder / "48mp.jpg").write_bytes(claiming(8000, 6000, jpeg("-progressive", "-sample", "1x1")))
