//! The menu in which a player turns on another way to play.

use crate::scene::Millis;
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Block, Control, Look, Menu};
use crate::store::{Aids, Settings};

/// An aid that has a time. It is turned on with the first of `times`.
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

/// Gentle play is turned on or off only between games.
pub fn aids<'a>(is_in_game: bool, context: &Context) -> Menu<'a> {
    let switch = |name, icon, flag: fn(&mut Settings) -> &mut bool| {
        let on = *flag(&mut context.settings.clone());
        let action = context.setting(|settings| *flag(settings) = !on);
        context.button(name, icon, action).switch(on)
    };
    let mut controls = vec![
        switch("speak", "speak", |settings| &mut settings.aids.speak).enabled(context.can_speak),
        switch("two-switches", "switches", |settings| &mut settings.aids.two_switches),
    ];
    controls.extend(TIMED.iter().flat_map(|aid| timed(aid, context)));
    controls.extend([
        switch("tap-to-place", "puzzle", |settings| &mut settings.aids.tap_to_place),
        switch("choose-column", "cards", |settings| &mut settings.aids.choose_column),
    ]);
    if !is_in_game && !context.is_gentle_locked() {
        controls.push(switch("gentle", "gentle", |settings| &mut settings.gentle));
    }
    controls.push(context.button("settings", "settings", Sheet::Settings).look(Look::Entry));
    if context.settings.gentle && !context.kiosk {
        controls.push(context.button("quit", "power", Action::Quit).look(Look::Entry));
    }
    let mut blocks = vec![Block::buttons(300.0, controls)];
    if !context.can_speak {
        blocks.insert(0, Block::Text(context.words.say("no-synthesiser")));
    } else if context.settings.aids.speak {
        blocks.push(Block::Text(context.words.say("speech-keys")));
    }
    Menu::titled(context.words.say("aids"), 720.0, blocks)
}

/// Its switch, and a button that goes through its times.
fn timed(aid: &Timed, context: &Context) -> [Control; 2] {
    let now = *(aid.time)(&mut context.settings.aids.clone());
    let set = |time: Millis| context.setting(|settings| *(aid.time)(&mut settings.aids) = time);
    let (is_on, first) = (now > 0, aid.times[0]);
    let next = aid.times.iter().skip_while(|&&time| time != now).nth(1).copied().unwrap_or(first);
    let seconds = context.words.decimal(if is_on { now } else { first } as f64 / 1000.0);
    let label = context.words.fill(&format!("{}-seconds", aid.name), [("seconds", seconds.into())]);
    [
        context.button(aid.name, aid.icon, set(if is_on { 0 } else { first })).switch(is_on),
        Control::new(format!("{}-seconds", aid.name), label, set(next)).enabled(is_on),
    ]
}
