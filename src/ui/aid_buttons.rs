//! The controls for the accessibility aids, for the player's menu and for staff who set up a person.

use super::setting_buttons::SettingButtons;
use super::widgets::{Block, Control, Look};
use crate::scene::Millis;
use crate::settings::{Aids, Switch};

/// An aid whose setting is a duration, where 0 means off. Turning the aid on selects the first of
/// `times`.
struct Timed {
    name: &'static str,
    icon: &'static str,
    time: fn(&mut Aids) -> &mut Millis,
    times: &'static [Millis],
}

const TIMED: [Timed; 4] = [
    Timed {
        name: "scan",
        icon: "switch",
        time: |aids| &mut aids.scan,
        times: &[2000, 3000, 5000, 8000, 1000, 1500],
    },
    Timed {
        name: "dwell",
        icon: "eye",
        time: |aids| &mut aids.dwell,
        times: &[1200, 2000, 3000, 800],
    },
    Timed {
        name: "hold-time",
        icon: "time",
        time: |aids| &mut aids.hold_time,
        times: &[300, 600, 1000, 150],
    },
    Timed {
        name: "ignore-repeats",
        icon: "tremor",
        time: |aids| &mut aids.ignore_repeats,
        times: &[500, 1000, 2000],
    },
];

/// `can_speak` is whether a speech synthesiser is installed.
pub fn blocks<'a>(buttons: &SettingButtons, can_speak: bool) -> Vec<Block<'a>> {
    let words = &buttons.context.words;
    let switch = |name, icon, flag: Switch| buttons.switch(name, flag).icon(icon);
    let mut speak = switch("speak", "speak", |settings| &mut settings.aids.speak);
    if !can_speak {
        speak = speak.enabled(false).explained(words.say("no-synthesiser"));
    }
    let [scan, dwell, hold_time, ignore_repeats] = TIMED.each_ref().map(|aid| timed(aid, buttons));
    let two_switches = switch("two-switches", "switches", |it| &mut it.aids.two_switches);
    let tap_to_place = switch("tap-to-place", "puzzle", |it| &mut it.aids.tap_to_place);
    let choose_column = switch("choose-column", "cards", |it| &mut it.aids.choose_column);
    let mut without_touch = vec![(speak, None), (two_switches, None), scan, dwell];
    if buttons.settings.aids.uses_switches() {
        without_touch
            .push((switch("press-anywhere", "hand", |it| &mut it.aids.press_anywhere), None));
    }
    let list = |rows| Block::List { width: 340.0, rows };
    vec![
        Block::Heading(words.say("aids-without-touch")),
        list(without_touch),
        Block::Heading(words.say("aids-for-hands")),
        list(vec![hold_time, ignore_repeats, (tap_to_place, None), (choose_column, None)]),
    ]
}

/// The aid's on/off switch and, while it is on, a button that cycles through its durations.
fn timed(aid: &Timed, buttons: &SettingButtons) -> (Control, Option<Control>) {
    let context = buttons.context;
    let now = *(aid.time)(&mut buttons.settings.aids.clone());
    let set = |time: Millis| buttons.action(|settings| *(aid.time)(&mut settings.aids) = time);
    let (is_on, first) = (now > 0, aid.times[0]);
    let next = aid.times.iter().skip_while(|&&time| time != now).nth(1).copied().unwrap_or(first);
    let seconds = context.words.decimal(now as f64 / 1000.0);
    let label = context.words.fill("seconds", [("count", seconds.into())]);
    let time = Control::new(format!("{}-seconds", aid.name), label, set(next));
    let time = time.icon("time").look(Look::Tool).note(context.words.say(aid.name));
    let switch = context.entry(aid.name, aid.icon, set(if is_on { 0 } else { first }));
    (switch.switch(is_on), Some(time.enabled(is_on)))
}
