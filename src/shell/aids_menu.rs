//! The menu of accessibility aids.

use crate::kiosk::AppContext;
use crate::scene::Millis;
use crate::settings::{Aids, Switch};
use crate::ui::widgets::{Block, Control, Look, Menu};
use crate::ui::{Action, SettingButtons, Sheet};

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

/// Builds the menu. The gentle play switch is left out during a game.
pub fn aids<'a>(is_in_game: bool, context: &AppContext) -> Menu<'a> {
    let buttons = SettingButtons::for_player(context);
    let switch = |name, icon, flag: Switch| buttons.switch(name, flag).icon(icon);
    let mut controls = vec![
        switch("speak", "speak", |settings| &mut settings.aids.speak).enabled(context.can_speak),
        switch("two-switches", "switches", |settings| &mut settings.aids.two_switches),
    ];
    controls.extend(TIMED.iter().flat_map(|aid| timed(aid, context)));
    controls.extend([
        switch("tap-to-place", "puzzle", |settings| &mut settings.aids.tap_to_place),
        switch("choose-column", "cards", |settings| &mut settings.aids.choose_column),
    ]);
    if context.settings().aids.uses_switches() {
        controls
            .push(switch("press-anywhere", "hand", |settings| &mut settings.aids.press_anywhere));
    }
    if !is_in_game && !context.is_gentle_locked() {
        controls.push(switch("gentle", "gentle", |settings| &mut settings.gentle));
    }
    controls.push(context.button("settings", "settings", Sheet::Settings).look(Look::Entry));
    if context.settings().gentle && context.policy().may_leave() {
        controls.push(context.button("quit", "power", Action::Quit).look(Look::Entry));
    }
    let mut blocks = vec![Block::buttons(300.0, controls)];
    if !context.can_speak {
        blocks.insert(0, Block::Text(context.words.say("no-synthesiser")));
    } else if context.settings().aids.speak {
        blocks.push(Block::Text(context.words.say("speech-keys")));
    }
    Menu::titled(context.words.say("aids"), 720.0, blocks)
}

/// The aid's on/off switch, and a button that cycles through its durations.
fn timed(aid: &Timed, context: &AppContext) -> [Control; 2] {
    let now = *(aid.time)(&mut context.settings().aids.clone());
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
