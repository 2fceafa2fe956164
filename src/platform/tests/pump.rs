//! Tests the pump with events pushed into SDL's own queue, and with SDL's virtual game pad.
#![allow(unsafe_code)]

use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::mouse::{MouseButton, MouseState};
use sdl2::sys;

use super::*;
use crate::games::puzzle::rules::Style;
use crate::geometry::xy;
use crate::platform::pump::Pump;
use crate::scene::{Input, Key, Phase, Pointer, PointerId};
use crate::shell::testing::*;

struct Rig {
    pump: Pump,
    window: Window,
}

impl Rig {
    fn new(turns: u8) -> Rig {
        let window =
            offscreen(WindowOptions { turns, size: Some([800, 400]), ..WindowOptions::default() });
        let mut rig = Rig { pump: Pump::new(&window, Instant::now()).unwrap(), window };
        rig.inputs();
        rig
    }

    fn inputs(&mut self) -> Vec<Input> {
        self.pump.wait(&self.window, Some(0)).inputs
    }

    fn push(&self, event: Event) {
        self.window.sdl.event().unwrap().push_event(event).unwrap();
    }

    fn finger(&self, kind: EventType, finger: i64, x: f32, y: f32) {
        let (type_, pressure) = (kind as u32, 1.0);
        let tfinger = sys::SDL_TouchFingerEvent {
            type_,
            timestamp: 0,
            touchId: 7,
            fingerId: finger,
            x,
            y,
            dx: 0.0,
            dy: 0.0,
            pressure,
            windowID: 0,
        };
        // SAFETY: SDL copies the event, and its type matches the union field that is set.
        assert_eq!(unsafe { sys::SDL_PushEvent(&mut sys::SDL_Event { tfinger }) }, 1);
    }
}

fn touch(finger: i64, phase: Phase, x: f32, y: f32) -> Input {
    Input::Pointer(Pointer { id: PointerId::Finger { device: 7, finger }, phase, at: xy(x, y) })
}

#[test]
fn fingers_are_pointers_whose_queued_motion_is_merged() {
    in_own_process(&[&[]], || {
        let mut rig = Rig::new(0);
        rig.finger(EventType::FingerDown, 1, 0.25, 0.5);
        rig.finger(EventType::FingerDown, 2, 0.5, 0.5);
        for y in [0.375, 0.25, 0.125] {
            rig.finger(EventType::FingerMotion, 1, 0.25, y);
            rig.finger(EventType::FingerMotion, 2, 0.5, y);
        }
        rig.finger(EventType::FingerUp, 1, 0.25, 0.125);
        rig.finger(EventType::FingerUp, 3, 0.0, 0.0);
        // A second press with no release between, as after Wayland cancels a touch.
        rig.finger(EventType::FingerDown, 2, 1.0, 1.0);
        let expected = [
            touch(1, Phase::Press, 200.0, 200.0),
            touch(2, Phase::Press, 400.0, 200.0),
            touch(1, Phase::Move, 200.0, 50.0),
            touch(2, Phase::Move, 400.0, 50.0),
            touch(1, Phase::Release, 200.0, 50.0),
            touch(2, Phase::Cancel, 400.0, 50.0),
            touch(2, Phase::Press, 800.0, 400.0),
        ];
        assert!(rig.inputs() == expected && rig.pump.is_touching());
    });
}

#[test]
fn one_tap_acts_once() {
    in_own_process(&[&[]], || {
        let (mut rig, mut player) = (
            Rig::new(0),
            Player::new(puzzle_launch(Style::Jigsaw, 3, 2, true), xy(800.0, 400.0), gradient),
        );
        let hint = rect(&player.app.describe()["controls"]["hint"]).centre();
        [EventType::FingerDown, EventType::FingerUp]
            .into_iter()
            .for_each(|kind| rig.finger(kind, 1, hint.x / 800.0, hint.y / 400.0));
        rig.inputs().into_iter().for_each(|input| player.send(input));
        assert_eq!(player.pieces().iter().filter(|piece| piece.placed).count(), 1);
        assert_eq!(sdl2::hint::get("SDL_TOUCH_MOUSE_EVENTS").as_deref(), Some("0"));
    });
}

#[test]
fn a_turned_screen_turns_touch_and_mouse_and_losing_focus_cancels_both() {
    in_own_process(&[&[]], || {
        let (mut rig, (timestamp, window_id, which)) = (Rig::new(1), (0, 0, 0));
        rig.finger(EventType::FingerDown, 1, 0.875, 0.125);
        rig.push(Event::MouseButtonDown {
            timestamp,
            window_id,
            which,
            mouse_btn: MouseButton::Left,
            clicks: 1,
            x: 700,
            y: 50,
        });
        rig.push(Event::Window { timestamp, window_id, win_event: WindowEvent::FocusLost });
        rig.push(Event::MouseMotion {
            timestamp,
            window_id,
            which,
            mousestate: MouseState::from_sdl_state(1),
            x: 800,
            y: 0,
            xrel: 0,
            yrel: 0,
        });
        rig.push(Event::MouseButtonUp {
            timestamp,
            window_id,
            which,
            mouse_btn: MouseButton::Left,
            clicks: 1,
            x: 800,
            y: 0,
        });
        let mouse = |phase| Input::Pointer(Pointer { id: MOUSE, phase, at: xy(50.0, 100.0) });
        let finger = |phase| touch(1, phase, 50.0, 100.0);
        assert_eq!(
            rig.inputs(),
            [
                finger(Phase::Press),
                mouse(Phase::Press),
                finger(Phase::Cancel),
                mouse(Phase::Cancel),
                Input::Hover(Some(xy(0.0, 0.0)))
            ]
        );
        assert!(!rig.pump.is_touching());
    });
}

#[test]
fn a_pad_plugged_in_during_play_acts_as_keys_until_it_is_pulled_out() {
    in_own_process(
        &[&[
            ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
            ("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"),
        ]],
        || {
            let mut rig = Rig::new(0);
            rig.pump.pads.start(&rig.window.sdl);
            // SAFETY: the joystick subsystem is on, and the pad is used only while it is attached.
            unsafe {
                let index = sys::SDL_JoystickAttachVirtual(
                    sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                    6,
                    15,
                    0,
                );
                assert!(rig.inputs().is_empty() && rig.pump.pads.any());
                let pad = sys::SDL_JoystickOpen(index);
                sys::SDL_JoystickSetVirtualButton(pad, 0, 1);
                assert_eq!(rig.inputs(), [Input::SwitchDown(Key::Enter)]);
                sys::SDL_JoystickSetVirtualButton(pad, 0, 0);
                assert_eq!(rig.inputs(), [Input::SwitchUp]);
                for (button, key) in [(1, Key::Escape), (6, Key::Char('m')), (11, Key::Up)] {
                    sys::SDL_JoystickSetVirtualButton(pad, button, 1);
                    assert_eq!(rig.inputs().first(), Some(&Input::Key(key)));
                    sys::SDL_JoystickSetVirtualButton(pad, button, 0);
                    assert_eq!(rig.inputs(), []);
                }
                sys::SDL_JoystickSetVirtualAxis(pad, 0, 30_000);
                assert_eq!(rig.inputs().first(), Some(&Input::Key(Key::Right)));
                assert_eq!(
                    rig.pump.wait(&rig.window, None).inputs,
                    [Input::Key(Key::Right)],
                    "a held stick repeats"
                );
                sys::SDL_JoystickDetachVirtual(index);
            }
            rig.inputs();
            assert!(!rig.pump.pads.any() && rig.pump.pads.next_repeat().is_none());
        },
    );
}

#[test]
fn the_audio_device_is_closed_when_silent_and_having_none_is_fine() {
    in_own_process(&[&[("SDL_AUDIODRIVER", "dummy")], &[("SDL_AUDIODRIVER", "none-such")]], || {
        let (sdl, has_sound) =
            (sdl2::init().unwrap(), std::env::var("SDL_AUDIODRIVER").unwrap() == "dummy");
        let mut speaker = crate::platform::sound::Speaker::new(false, false);
        speaker.play(crate::protocol::Sound::Snap, 100, &sdl, 0);
        assert_eq!(speaker.tick(100, false).is_some(), has_sound);
        assert_eq!(speaker.report(100).failure.is_none(), has_sound);
        // The device plays in real time, and is kept for as long as the sound lasts.
        let mut now = 100;
        while speaker.tick(now, true).is_some_and(|closes| closes > now + 1000) {
            std::thread::sleep(std::time::Duration::from_millis(20));
            now += 5000;
        }
        assert_eq!(
            speaker.tick(now + 100, false).is_some(),
            has_sound,
            "closed in the middle of a drag"
        );
        assert_eq!(speaker.tick(now + 500, false), None);
    });
}

#[test]
fn a_kiosks_stream_opens_at_the_first_input_and_stays_open_between_moves() {
    in_own_process(&[&[("SDL_AUDIODRIVER", "dummy")]], || {
        let sdl = sdl2::init().unwrap();
        for is_kiosk in [true, false] {
            let mut speaker = crate::platform::sound::Speaker::new(is_kiosk, false);
            for now in [0, 100_000] {
                speaker.note_input(&sdl, now);
                assert_eq!(speaker.tick(now + 99_000, false).is_some(), is_kiosk);
            }
            assert_eq!(speaker.tick(220_000, false), None);
        }
    });
}

#[test]
fn a_sound_card_that_comes_later_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let card = folder.path().join("later/card").display().to_string();
    in_own_process(&[&[("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", &card)]], || {
        let (sdl, mut speaker) =
            (sdl2::init().unwrap(), crate::platform::sound::Speaker::new(false, false));
        let mut is_heard = |now| {
            speaker.play(crate::protocol::Sound::Snap, 100, &sdl, now);
            speaker.tick(now, false).is_some()
        };
        assert!(!is_heard(0));
        let card = std::env::var("SDL_DISKAUDIOFILE").unwrap();
        std::fs::create_dir(card.trim_end_matches("card")).unwrap();
        assert_eq!([100, 6000].map(is_heard), [false, true]);
    });
}

#[test]
fn a_frame_gets_the_motion_that_came_while_the_pump_rested() {
    in_own_process(&[&[]], || {
        let mut rig = Rig::new(0);
        let sender = rig.window.sdl.event().unwrap().event_sender();
        let move_to = move |x| {
            let mousestate = MouseState::from_sdl_state(0);
            let (timestamp, window_id, which, y, xrel, yrel) = Default::default();
            let motion =
                Event::MouseMotion { timestamp, window_id, which, mousestate, x, y, xrel, yrel };
            sender.push_event(motion).unwrap();
        };
        move_to(1);
        rig.pump.rest_until(Instant::now() + Duration::from_secs(2));
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(100));
            move_to(2);
        });
        assert_eq!(rig.pump.wait(&rig.window, None).inputs, [Input::Hover(Some(xy(2.0, 0.0)))]);
    });
}

#[test]
fn a_joystick_that_is_no_pad_leaves_the_pump_asleep() {
    in_own_process(&[&[("SDL_VIDEODRIVER", "x11")]], || {
        let mut server = std::process::Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-terminate"]);
        let mut server = server
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let mut number = String::new();
        std::io::BufRead::read_line(
            &mut std::io::BufReader::new(server.stdout.as_mut().unwrap()),
            &mut number,
        )
        .unwrap();
        // SAFETY: this test runs in a process of its own, so no other test reads the environment.
        unsafe { std::env::set_var("DISPLAY", format!(":{}", number.trim())) };
        let _keeps_server = x11rb::connect(None).unwrap();

        let window = Window::open(WindowOptions::default()).unwrap();
        let mut pump = Pump::new(&window, Instant::now()).unwrap();
        pump.pads.start(&window.sdl);
        // SAFETY: `pads.start` has initialised SDL's joystick subsystem.
        unsafe {
            sys::SDL_JoystickAttachVirtual(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_WHEEL, 0, 0, 0)
        };
        let sleeps = || -> u64 {
            let status = std::fs::read_to_string("/proc/thread-self/status").unwrap();
            let count =
                status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
            count.unwrap().trim().parse().unwrap()
        };
        let mut sleeps_in_a_second = || {
            let (before, end) = (sleeps(), pump.now() + 1000);
            while pump.now() < end {
                pump.wait(&window, Some(end));
            }
            sleeps() - before
        };
        let [_settling, idle] = [(); 2].map(|()| sleeps_in_a_second());
        assert!(!pump.pads.any() && idle < 10, "it woke {idle} times");
        drop((pump, window, _keeps_server));
        // Stop Xvfb explicitly. If SDL has started a D-Bus session, that stays connected and keeps
        // Xvfb from exiting by itself.
        kill_process(Pid::from_child(&server), Signal::TERM).unwrap();
        server.wait().unwrap();
    });
}
