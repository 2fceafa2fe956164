"""Makes the description that a 4K television gives of itself."""

import struct

# The CTA's numbers for 1920x1080 at 60 and at 30 Hz.
FULL_HD_MODES = [16, 34]


def _with_checksum(block: bytes) -> bytes:
    block = block.ljust(127, b"\0")
    return block + bytes([-sum(block) % 256])


def television() -> bytes:
    """An EDID that prefers 3840x2160 at 30 Hz, as a Pi 4 finds it."""
    width, height, side_blank, end_blank = 3840, 2160, 560, 90
    timing = struct.pack("<H", 29700)
    for active, blank in (width, side_blank), (height, end_blank):
        timing += bytes([active & 255, blank & 255, (active >> 8) << 4 | blank >> 8])
    timing += bytes([176, 88, 0x8A, 0, 0, 0, 0, 0, 0, 0x1E])
    unused = bytes([0, 0, 0, 0x10]) + bytes(14)
    base = b"\0" + b"\xff" * 6 + b"\0" + b"\x42\x4c" + bytes(8) + bytes([1, 3, 0x80, 0, 0, 120, 2])
    base += bytes(13) + b"\1" * 16 + timing + 3 * unused + b"\1"
    modes = bytes([0x40 | len(FULL_HD_MODES), *FULL_HD_MODES])
    return _with_checksum(base) + _with_checksum(bytes([2, 3, 4 + len(modes), 0]) + modes)
