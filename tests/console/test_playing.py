"""Games on the bare console, with each kind of device."""

from guest import Point, eventually
from kiosk import DRAWN, UNIT, KioskTest, Screen, is_felt, middle, next_move, placed

PUZZLE = f"{DRAWN} --grid 3x2 --seed 1 --break"
# Limits Mesa to GLES 2.0, which lacks what is needed to present frames from memory. The game then
# swaps buffers, as it does with a GPU.
SWAPPING = "MESA_GLES_VERSION_OVERRIDE=2.0"


def off_the_seams(screen: Screen) -> Point:
    """A point away from any seam: the centre of the first piece's place on the board."""
    return middle(min(screen["pieces"], key=lambda piece: piece["id"])["home"])


class Playing(KioskTest):
    def until_placed(self, count: int) -> Screen:
        return self.until(f"{count} placed", lambda screen: placed(screen) == count)

    def axes(self, at: Point) -> str:
        return f"ABS_X={at[0] * 4096 / self.size[0]:.0f} ABS_Y={at[1] * 4096 / self.size[1]:.0f}"

    def stroke(self, start: Point, end: Point) -> list[str]:
        halfway = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        steps = [
            f"{self.axes(start)} BTN_TOUCH=1",
            self.axes(halfway),
            *[self.axes(end)] * 4,
            "BTN_TOUCH=0",
        ]
        return [line for step in steps for line in (step, "sleep 0.2")]

    def test_a_photo_is_chosen_broken_and_finished_by_touch(self) -> None:
        self.assertNotIn("avx", self.guest.run("grep flags /proc/cpuinfo"))
        self.guest.run("install -D -m 644 /opt/tests/photo /srv/parlour/IMG_0001")
        screen = self.start("--pieces 6")
        self.until_true("ls /var/lib/parlour/.cache/parlour/kiosk-thumbnails/*")
        self.guest.tap(middle(screen["controls"]["picture-1"]))
        whole = self.until("the picture", lambda screen: screen["screen"] == "puzzle")
        self.assertEqual(whole["picture"], "/srv/parlour/IMG_0001")
        spot = off_the_seams(whole)
        colours = self.guest.picture().around(spot, 2)
        across, down = (
            1 + max(piece[axis] for piece in whole["pieces"]) for axis in ("column", "row")
        )

        self.guest.tap(spot)
        screen = self.until("it broken", lambda screen: screen["broken"])
        for count in range(1, across * down + 1):
            self.guest.drag(next_move(screen, across, down))
            screen = self.until_placed(count)
        self.assertTrue(screen["finished"])
        spot = off_the_seams(self.until_control("next-picture"))

        def is_whole() -> bool:
            """The finished picture is shown at another size, so its pixels differ slightly."""
            found = self.guest.picture().at(spot)
            return any(max(abs(a - b) for a, b in zip(found, it)) <= 16 for it in colours)

        eventually("the picture whole again", is_whole)

    def test_as_packaged_it_plays_gently_by_taps_and_a_held_switch_opens_the_aids(self) -> None:
        self.is_gentle = True
        screen = self.start(f"{DRAWN} --grid 2x2 --seed 1")
        self.assertEqual(sorted(screen["controls"]), ["hint", "leave"])
        self.guest.key("spc")
        self.guest.run("sleep 4")
        self.assertIsNone(self.until("the focus", lambda screen: screen["focus"])["menu"])
        self.guest.set_key("spc", True)
        self.until("the aids", lambda screen: screen["menu"] == "aids")
        self.guest.set_key("spc", False)
        self.guest.key("esc")
        screen = self.until("the puzzle", lambda screen: not screen["menu"])
        for count in range(1, 5):
            piece = screen["pieces"][-1]
            self.guest.tap(middle(piece["rect"]))
            self.guest.tap(middle(piece["home"]))
            screen = self.until_placed(count)
        screen = self.until("the way on", lambda screen: "next" in screen["controls"])
        x, y, width, _ = screen["controls"]["next"]
        spot = x + width / 2, y + width / 10
        eventually("it drawn", lambda: self.guest.picture().at(spot) == (0xF2, 0xB5, 0x44))

    def test_a_pinch_zooms_and_the_table_keeps_its_colour(self) -> None:
        screen = self.start(f"{DRAWN} --grid 12x8 --seed 1 --break")
        (x, y), width = middle(screen["board"]), screen["board"][2]
        board = self.guest.picture().at((x, y))
        self.guest.fingers([(x - 40, y), (x + 40, y)])
        self.guest.fingers([(x - 55, y), (x + 55, y)])
        self.assertEqual({self.guest.picture().at((x, y)) for _ in range(20)}, {board})
        self.guest.fingers([None, None])
        self.until("the zoom", lambda screen: screen["board"][2] > width * 1.3)

    def test_spider_shows_from_its_start_with_no_pointer_until_a_mouse_moves(self) -> None:
        self.start(settings='games = "spider"')
        spot = self.size[0] / 2, self.size[1] * 0.7

        def is_bare() -> bool:
            """Whether all is green around the spot. A pointer is black and white."""
            return all(map(is_felt, self.guest.picture().around(spot, 30)))

        eventually("the felt", is_bare)
        planes = self.guest.run("cat /sys/kernel/debug/dri/0/state")
        self.assertEqual(planes.count("allocated by = parlour"), 1, "a second plane is a pointer")
        with self.plugged("usb-mouse", "QEMU USB Mouse"):
            self.assertTrue(is_bare())
            self.guest.move_mouse((0, self.size[1] * 0.2))
            eventually("the game's pointer", lambda: not is_bare())
        eventually("it gone", is_bare)

    def test_a_mouse_an_absolute_pointer_a_resistive_panel_and_a_pen_each_drag(self) -> None:
        screen = self.start(PUZZLE)
        with self.plugged("usb-mouse", "QEMU USB Mouse"):
            start, end = next_move(screen, 3, 2)
            self.guest.move_mouse((start[0] - self.size[0] / 2, start[1] - self.size[1] / 2))
            self.guest.button(True)
            self.guest.move_mouse((end[0] - start[0], end[1] - start[1]))
            self.guest.button(False)
            screen = self.until_placed(1)
        with self.plugged("usb-tablet", "QEMU USB Tablet"):
            for at, down in zip(next_move(screen, 3, 2), (True, False)):
                self.guest.point(at)
                self.guest.button(down)
            screen = self.until_placed(2)
        with self.fake("resistive") as send:
            send(*self.stroke(*next_move(screen, 3, 2)))
            screen = self.until_placed(3)
        with self.fake("pen") as send:
            start, end = next_move(screen, 3, 2)
            # libinput smooths a pen's path over its last few reports, so send several at the end.
            resting = [self.axes((end[0] + step % 2, end[1])) for step in range(8)]
            send(
                f"{self.axes(start)} BTN_TOOL_PEN=1",
                "BTN_TOUCH=1",
                *resting,
                "BTN_TOUCH=0",
                "BTN_TOOL_PEN=0",
            )
            self.until_placed(4)

    def test_a_panel_is_calibrated_as_on_a_desktop(self) -> None:
        rule = 'ATTRS{name}=="fake resistive", ENV{LIBINPUT_CALIBRATION_MATRIX}="-1 0 1 0 1 0"\n'
        self.write("/run/udev/rules.d/99-mirror.rules", rule)
        self.guest.run("udevadm control --reload")
        screen = self.start(PUZZLE)
        with self.fake("resistive") as send:
            send(*self.stroke(*((self.size[0] - x, y) for x, y in next_move(screen, 3, 2))))
            self.until_placed(1)

    def test_a_turned_screen_takes_touch_where_it_draws(self) -> None:
        screen = self.start(f"{PUZZLE} --rotate 90")
        self.guest.tap(middle(screen["controls"]["hint"]))
        screen = self.until_placed(1)
        piece = screen["pieces"][-1]
        x, y, width, height = screen["board"]
        home = x + width * (1.5 - piece["row"]) / 2, y + height * (piece["column"] + 0.5) / 3
        self.guest.drag((middle(piece["rect"]), home))
        self.until_placed(2)

    def test_a_touchpad_moves_the_pointer_and_presses_nothing_where_it_is_touched(self) -> None:
        screen = self.start(DRAWN)

        def contact(number: int, at: Point) -> str:
            axes = self.axes(at)
            fingers = f"ABS_MT_TRACKING_ID={number} BTN_TOUCH=1 BTN_TOOL_FINGER=1"
            return f"{fingers} {axes} {axes.replace('ABS_', 'ABS_MT_POSITION_')}"

        lift = "ABS_MT_TRACKING_ID=-1 BTN_TOUCH=0 BTN_TOOL_FINGER=0"
        (x, y), centre = middle(screen["controls"]["home"]), (self.size[0] / 2, self.size[1] / 2)
        with self.fake("touchpad") as send:
            before = self.guest.picture().around(centre, 120)
            send(
                *(
                    line
                    for step in range(12)
                    for line in (contact(1, (x + step, y - 4 * step)), "sleep 0.01")
                )
            )
            send("sleep 0.5", lift, "sleep 1")
            eventually("the pointer", lambda: self.guest.picture().around(centre, 120) != before)
            # A touchpad tap must click at the pointer, which is over the picture. The finger's
            # position on the pad corresponds to the Home button, which must not be pressed.
            send(contact(2, (x, y)), lift)
            self.until("the picture broken", lambda screen: screen.get("broken"))

    def test_a_keyboard_of_the_systems_layout_and_a_pad_plugged_in_later_play(self) -> None:
        self.write("/etc/default/keyboard", 'XKBLAYOUT="fr"\n')
        self.start(PUZZLE)
        self.guest.key("h", "h")
        self.until_placed(2)
        self.guest.key("ctrl-w")
        self.until_placed(1)
        with self.fake("pad") as send:
            self.guest.run("sleep 4")
            send("BTN_START=1", "sleep 0.5", "BTN_START=0")
            self.until("the menu", lambda screen: screen["menu"] == "more")

    def test_four_fingers_place_four_pieces_at_once_when_playing_together(self) -> None:
        self.start(f"{DRAWN} --grid 4x3 --break", settings="together = true")
        pieces = self.until_control("leave-2")["pieces"][:4]
        self.guest.drag(*((middle(piece["rect"]), middle(piece["home"])) for piece in pieces))
        self.until_placed(4)

    def test_figures_are_finished_by_touch_and_looked_at_closely(self) -> None:
        screen = self.start(f"{DRAWN} --pieces 6 --cut figures --seed 1 --break")
        for count, piece in enumerate(reversed(screen["pieces"]), 1):
            self.guest.drag((middle(piece["rect"]), middle(piece["home"])))
            screen = self.until_placed(count)
        self.tap("closeup")
        self.until_control("fit")
        self.until("it larger", lambda near: near["board"][2] > screen["board"][2] * 1.1)
        self.tap("back")
        self.until("the frame", lambda framed: framed["board"] == screen["board"])

    def test_a_drag_leaves_no_trace_from_memory_or_by_swapping(self) -> None:
        for way, renderer, driver in (
            ("from memory", "auto", ""),
            ("by EGL's swap", "auto", SWAPPING),
            ("by EGL's swap", "gl", ""),
            ("from memory", "memory", SWAPPING),
        ):
            service = f"Environment=RUST_LOG=parlour=info {driver}"
            screen = self.start(f"{PUZZLE} --renderer {renderer}", service=service)
            start, _ = next_move(screen, 3, 2)
            spot = middle(screen["board"])
            eventually("the board", lambda: self.guest.picture().at(spot) != (0, 0, 0))
            self.guest.fingers([start])
            empty = self.guest.picture().around(spot, 20)
            self.guest.fingers([spot])
            eventually("it carried", lambda: self.guest.picture().around(spot, 20) != empty)
            self.guest.fingers([start])
            eventually("no trace", lambda: self.guest.picture().around(spot, 20) == empty)
            self.guest.fingers([None])
            self.assertIn(f"presenting {way}", self.log())
            self.assertNotIn("from now on", self.log())

    def test_a_still_game_sleeps(self) -> None:
        self.start(PUZZLE, settings="sound = false")
        threads = f"/proc/{self.process_id()}/task/*/status"
        wakes = f"awk '/^voluntary/ {{ all += $2 }} END {{ print all }}' {threads}"
        before, after = self.guest.run(f"sleep 6; {wakes}; sleep 10; {wakes}").split()
        self.assertLess(int(after) - int(before), 10)

    def test_a_sound_card_that_comes_later_is_used(self) -> None:
        self.guest.run("modprobe -r snd_hda_intel")
        self.start(PUZZLE)
        self.guest.key("h")
        self.until_placed(1)
        self.guest.run("modprobe snd_hda_intel; udevadm settle; sleep 6")
        sound = self.guest.path("sound.wav")
        silent_length = sound.stat().st_size
        self.guest.key("h")
        eventually("a sound", lambda: any(sound.read_bytes()[max(silent_length, 44) :]))

    def test_a_photo_too_large_for_the_memory_is_named_and_play_goes_on(self) -> None:
        self.guest.run(f"install -D -m 644 -t /srv/parlour /opt/tests/48mp.jpg {DRAWN}")
        self.start(service="MemoryMax=256M")
        eventually(
            "its name", lambda: "48mp.jpg: the picture is too large for the memory" in self.log()
        )
        screen = self.until("one picture", lambda screen: "picture-2" not in screen["controls"])
        self.guest.tap(middle(screen["controls"]["picture-1"]))
        self.until(
            "the other photo", lambda screen: screen.get("picture") == "/srv/parlour/drawn.jpg"
        )
        self.assertEqual(self.guest.run(f"systemctl show --value -p NRestarts {UNIT}"), "0")

    def test_patience_is_drawn_and_its_hints_are_played_by_touch(self) -> None:
        self.start(settings='games = "patience"')
        self.tap("stock")
        screen = self.until("a draw", lambda screen: len(screen["waste"]) == 1)
        self.tap("hint")
        self.until("a hint", lambda screen: screen["hint"])
        self.tap("play-hint")
        self.until("its move", lambda after: after["game"] != screen["game"])

    def test_the_coach_gives_a_plan_on_an_upright_screen_and_plays_it(self) -> None:
        screen = self.start("--rotate 90", settings='games = "spider"\nhints = "coach"\nsuits = 1')
        first, sixth = (screen["cards"][column][0] for column in (0, 5))
        self.assertEqual(first[1], sixth[1], "turned, the second row lies beside the first")
        self.tap("hint")
        hint = self.until("a hint", lambda screen: screen["hint"])["hint"]
        self.assertEqual(hint["from"], "coach")
        self.tap("play-hint")
        after = self.until("the plan's end", lambda screen: screen["hint"] is None)
        self.assertEqual(after["hints"], len(hint["plan"]))
        self.assertNotEqual(after["game"], screen["game"])
