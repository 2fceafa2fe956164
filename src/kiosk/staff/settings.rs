//! The view in which staff change the kiosk's settings.

use super::action::{Field, StaffView};
use super::content::{Content, setting_buttons};
use crate::games;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::purpose;
use crate::scene::Colour;
use crate::settings::{Settings, Switch};
use crate::ui::widgets::{Block, Control, Look};
use crate::ui::{Audience, GameId, Section, SettingButtons};

const VOLUMES: [u8; 6] = [0, 25, 50, 100, 150, 200];
/// The choices for the idle, warning and display-sleep times, in seconds.
const IDLE_TIMES: [u64; 6] = [60, 120, 180, 300, 600, 1800];
const WARNING_TIMES: [u64; 3] = [20, 30, 60];
const SLEEP_TIMES: [u64; 5] = [300, 900, 1800, 3600, 7200];
/// The colours on offer for the bars and for the main buttons, each with the id of its name.
#[rustfmt::skip]
const BARS: [(&str, u32); 5] =
    [("wood", 0x35231a), ("blue", 0x14294d), ("green", 0x123324), ("plum", 0x451731), ("charcoal", 0x26282b)];
#[rustfmt::skip]
const ACCENTS: [(&str, u32); 5] =
    [("amber", 0xf2b544), ("sky", 0x8cc8f5), ("mint", 0x8fdcb0), ("coral", 0xffa085), ("lilac", 0xd2b4f5)];
/// The least width of a button with a short label, before scaling.
const NARROW: f32 = 68.0;
/// The least width of a switch with its explanation, before scaling.
pub const SWITCH: f32 = 330.0;

pub fn settings<'a>(context: &AppContext) -> Content<'a> {
    let (words, defaults, setup) = (&context.words, &context.visitor_defaults, &context.setup);
    let buttons = setting_buttons(context);
    let title = Control::new("title", context.title(), StaffView::Typing(Field::Title).into());
    let time = |seconds: u64| match seconds {
        0 => words.say("never"),
        _ if seconds.is_multiple_of(60) => words.count("minutes", seconds as usize / 60),
        _ => words.count("seconds", seconds as usize),
    };
    let loudness = |volume: u8| {
        if volume == 0 { words.say("sound-off") } else { words.count("per-cent", volume.into()) }
    };
    let volume = buttons.choices(
        "volume",
        &VOLUMES,
        if defaults.sound { defaults.volume } else { 0 },
        loudness,
        |settings, volume| {
            // Turning sounds off keeps the stored volume, so that speech stays audible to those who
            // need it.
            (settings.sound, settings.volume) =
                (volume > 0, if volume > 0 { volume } else { settings.volume })
        },
    );
    let turns = buttons.choices(
        "turn",
        &[0, 90, 180, 270],
        90 * u16::from(context.turns),
        |angle| format!("{angle}°"),
        |settings, angle| settings.kiosk.turns = (angle / 90) as u8,
    );
    let idle = buttons.choices(
        "idle",
        &IDLE_TIMES,
        context.idle.unwrap_or(defaults.kiosk.idle),
        time,
        |settings, it| settings.kiosk.idle = it,
    );
    let warning =
        buttons.choices("warning", &WARNING_TIMES, defaults.kiosk.warning, time, |settings, it| {
            settings.kiosk.warning = it
        });
    let sleep = buttons.choices(
        "sleep",
        &[&[0], &SLEEP_TIMES[..]].concat(),
        defaults.kiosk.sleep.map_or(0, |it| it.max(1)),
        time,
        |settings, it| settings.kiosk.sleep = (it > 0).then_some(it),
    );
    let unless_fixed = |controls: Vec<Control>, is_fixed: bool| {
        Block::buttons(NARROW, controls.into_iter().map(|it| it.enabled(!is_fixed)).collect())
    };
    let others = vec![
        context.entry("calibrate", "target", StaffView::Touch),
        context.entry("wake-test", "power", StaffView::WakeTest),
        context.entry("change-code", "lock", StaffView::Typing(Field::Code)),
    ];
    let switch = |name, flag: Switch| buttons.switch(name, flag);
    let switches = |controls| ("", Block::list(SWITCH, controls));

    let home = vec![
        ("title-setting", Block::buttons(300.0, vec![title.icon("write").look(Look::Entry)])),
        ("games-setting", Block::list(150.0, game_switches(&buttons))),
        ("language-setting", languages(context)),
        switches(vec![
            switch("built-in-pictures", |settings| &mut settings.built_in_pictures),
            switch("allow-phone", |settings| &mut settings.phone),
        ]),
    ];
    let mut logo = context.button("choose-logo", "picture", StaffView::Emblems).look(Look::Entry);
    if context.household.logo.is_some() {
        logo.label = words.say("change-logo");
    }
    let looks = vec![
        ("logo-setting", Block::buttons(300.0, vec![logo])),
        ("bar-setting", swatches("bar", &BARS, |settings| &mut settings.bar_colour, &buttons)),
        (
            "accent-setting",
            swatches("accent", &ACCENTS, |settings| &mut settings.accent_colour, &buttons),
        ),
    ];
    let comfort = vec![
        ("purpose-setting", purpose::answers(&buttons, context.can_speak)),
        switches(vec![
            switch("gentle", |settings| &mut settings.gentle),
            switch("lock-gentle", |it| &mut it.kiosk.lock_gentle).enabled(defaults.gentle),
            switch("speak", |settings| &mut settings.aids.speak).enabled(context.can_speak),
            switch("large-text", |settings| &mut settings.large_text),
        ]),
        ("volume-setting", Block::buttons(NARROW, volume)),
    ];
    let visits = vec![
        ("idle-setting", unless_fixed(idle, setup.has_fixed_idle)),
        ("warning-setting", Block::buttons(NARROW, warning)),
        switches(vec![switch("keep-games", |settings| &mut settings.kiosk.keep_game)]),
    ];
    let machine = vec![
        ("sleep-setting", Block::buttons(NARROW, sleep)),
        ("turn-setting", unless_fixed(turns, setup.has_fixed_turns)),
        switches(others),
    ];
    let of_games = game_sections(&buttons, Audience::SharedScreen);
    let groups = [("staff-home", home), ("staff-comfort", comfort)]
        .into_iter()
        .chain(of_games)
        .chain([("staff-visits", visits), ("staff-looks", looks), ("staff-screen", machine)]);
    let has_people = !context.household.people.is_empty();
    let mut blocks = Vec::from_iter(
        has_people.then(|| Block::Point("people", words.say("people-keep-settings"))),
    );
    for (heading, sections) in groups.filter(|(_, sections)| !sections.is_empty()) {
        blocks.push(Block::Heading(words.say(heading)));
        blocks.extend(sections.into_iter().map(|section| buttons.explain(section)));
    }
    Content::new(words.say("settings"), blocks)
}

/// The name and the settings of each game that is on offer.
pub fn game_sections(
    buttons: &SettingButtons,
    audience: Audience,
) -> Vec<(&'static str, Vec<Section>)> {
    let offered = games::ids().filter(|game| buttons.settings.offered().games.contains(game));
    let definitions = offered.map(|game| game.definition());
    definitions.map(|game| (game.name, (game.staff_settings)(buttons, audience))).collect()
}

/// A button for each of the `colours`, of which the first is the usual one and unsets `setting`.
fn swatches<'a>(
    prefix: &str,
    colours: &[(&str, u32)],
    setting: fn(&mut Settings) -> &mut Option<Colour>,
    buttons: &SettingButtons,
) -> Block<'a> {
    let present = *setting(&mut buttons.settings.clone());
    let swatch = |(index, &(name, rgb)): (usize, &(&str, u32))| {
        let value = (index > 0).then_some(Colour::hex(rgb));
        let action = buttons.action(|settings| *setting(settings) = value);
        let button =
            Control::new(format!("{prefix}-{name}"), buttons.context.words.say(name), action);
        button.look(Look::Swatch(Colour::hex(rgb))).on(value == present)
    };
    Block::buttons(96.0, colours.iter().enumerate().map(swatch).collect())
}

pub fn languages<'a>(context: &AppContext) -> Block<'a> {
    Block::buttons(84.0, setting_buttons(context).languages())
}

/// A switch for each game. The last game that is on cannot be turned off.
pub fn game_switches(buttons: &SettingButtons) -> Vec<Control> {
    let (context, offered) = (buttons.context, &buttons.settings.offered().games);
    let switch = |game: GameId| {
        let after = Vec::from_iter(
            games::ids().filter(|other| offered.contains(other) != (*other == game)),
        );
        let is_possible = !after.is_empty();
        let action = buttons.action(|settings| settings.offered_mut().games = after);
        context
            .button(game.definition().name, "", action)
            .switch(offered.contains(&game))
            .enabled(is_possible)
    };
    games::ids().map(switch).collect()
}
