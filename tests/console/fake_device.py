#!/usr/bin/python3
"""fake_device.py KIND: runs in the guest, and makes an input device of a kind that QEMU lacks.

Each line of standard input is one report, such as `ABS_X=100 BTN_TOUCH=1`, or `sleep SECONDS`.
"""

import sys
import time

from evdev import AbsInfo, UInput, ecodes

Axes = dict[str, AbsInfo]

XY: Axes = dict.fromkeys(["ABS_X", "ABS_Y"], AbsInfo(0, 0, 4095, 0, 0, 40))
SLOTS: Axes = {
    **XY,
    "ABS_MT_POSITION_X": XY["ABS_X"],
    "ABS_MT_POSITION_Y": XY["ABS_Y"],
    "ABS_MT_SLOT": AbsInfo(0, 0, 1, 0, 0, 0),
    "ABS_MT_TRACKING_ID": AbsInfo(0, 0, 65535, 0, 0, 0),
}
# For each kind of device: its buttons, its axes and its evdev input properties.
KINDS: dict[str, tuple[list[str], Axes, list[str]]] = {
    "resistive": (["BTN_TOUCH"], XY, ["INPUT_PROP_DIRECT"]),
    "pen": (["BTN_TOUCH", "BTN_TOOL_PEN", "BTN_STYLUS"], XY, ["INPUT_PROP_DIRECT"]),
    "touchpad": (
        ["BTN_LEFT", "BTN_TOUCH", "BTN_TOOL_FINGER", "BTN_TOOL_DOUBLETAP"],
        SLOTS,
        ["INPUT_PROP_POINTER", "INPUT_PROP_BUTTONPAD"],
    ),
    "pad": (
        ["BTN_SOUTH", "BTN_EAST", "BTN_NORTH", "BTN_WEST", "BTN_SELECT", "BTN_START"],
        dict.fromkeys(XY, AbsInfo(0, -128, 127, 0, 0, 0)),
        [],
    ),
}


def main(kind: str) -> None:
    keys, axes, properties = KINDS[kind]
    code = ecodes.ecodes
    events = {
        ecodes.EV_KEY: [code[key] for key in keys],
        ecodes.EV_ABS: [(code[axis], extent) for axis, extent in axes.items()],
    }
    with UInput(events, name=f"fake {kind}", input_props=[code[it] for it in properties]) as device:
        for line in sys.stdin:
            if line.startswith("sleep"):
                time.sleep(float(line.split()[1]))
                continue
            for name, value in (word.split("=") for word in line.split()):
                device.write(
                    ecodes.EV_ABS if name in axes else ecodes.EV_KEY, code[name], int(value)
                )
            device.syn()


if __name__ == "__main__":
    main(sys.argv[1])
