"""Boots one guest for each size of screen, and restores a copy of it for every test."""

import os
from collections import defaultdict
from pathlib import Path
from threading import Lock

from guest import Guest

Size = tuple[int, int]

# Reading the game's libraries once puts them in the page cache that every copy starts with.
PREPARE = """systemctl is-system-running --wait; modprobe uinput; cp /etc/parlour/kiosk.toml /root
HOME=/tmp/warm parlour --screenshot /tmp/warm.png; rm -rf /tmp/warm*; sync"""

_locks: defaultdict[Size, Lock] = defaultdict(Lock)


def booted_guest(size: Size) -> Guest:
    """Returns a running guest, restored from a snapshot that is made on first use.

    build-image deletes the snapshots, so they always hold the package under test.
    """
    machine = Path(os.environ["PARLOUR_TEST_MACHINE"])
    snapshot = machine / f"booted-{size[0]}x{size[1]}.qcow2"
    with _locks[size]:
        if not snapshot.exists():
            guest = Guest(machine, size)
            try:
                guest.run(PREPARE)
                guest.save_snapshot(snapshot)
            finally:
                guest.power_off()
    return Guest(machine, size, snapshot)
