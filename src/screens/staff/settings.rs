//! The settings that matter in a room.

use std::fmt::Display;

use super::content::{Content, change};
use crate::screens::context::Context;
use crate::screens::game_kind::Switch;
use crate::screens::puzzle_options::GENTLE_COUNTS;
use crate::screens::staff_action::{Field, StaffView};
use crate::screens::widgets::{Block, Control, Look};
use crate::screens::words::LANGUAGES;
use crate::store::{Games, Settings};

const SWITCHES: [Switch; 6] = [
    Switch { name: "gentle", flag: |settings| &mut settings.gentle },
    Switch { name: "lock-gentle", flag: |settings| &mut settings.kiosk.lock_gentle },
    Switch { name: "speak", flag: |settings| &mut settings.aids.speak },
    Switch { name: "keep-games", flag: |settings| &mut settings.kiosk.keep_game },
    Switch { name: "large-text", flag: |settings| &mut settings.large_text },
    Switch { name: "allow-phone", flag: |settings| &mut settings.phone },
];
const PIECE_COUNTS: [usize; 10] = [4, 6, 12, 24, 48, 96, 150, 300, 500, 1000];
const VOLUMES: [u8; 6] = [0, 25, 50, 100, 150, 200];
/// In seconds.
const IDLE_TIMES: [u64; 6] = [60, 120, 180, 300, 600, 1800];
const WARNING_TIMES: [u64; 3] = [20, 30, 60];
const SLEEP_TIMES: [u64; 5] = [300, 900, 1800, 3600, 7200];
/// The least width of a short choice, before scaling.
const NARROW: f32 = 68.0;

pub fn settings<'a>(context: &Context) -> Content<'a> {
    let (words, usual, setup) = (&context.words, &context.usual, &context.setup);
    let switch = |Switch { name, flag }| {
        let on = *flag(&mut usual.clone());
        let can_work = match name {
            "lock-gentle" => usual.gentle,
            "speak" => context.can_speak,
            _ => true,
        };
        let action = change(context, |settings| *flag(settings) = !on);
        context.button(name, "", action).switch(on).enabled(can_work)
    };
    let title = Control::new("title", context.title(), StaffView::Typing(Field::Title).into());
    let games = [(Games::Both, "both-games"), (Games::Puzzle, "puzzle"), (Games::Spider, "spider")]
        .map(|(games, name)| {
            context
                .button(name, "", change(context, |settings| settings.games = games))
                .on(usual.games == games)
        });
    let time = |seconds: u64| match seconds {
        0 => words.say("never"),
        _ if seconds.is_multiple_of(60) => words.count("minutes", seconds as usize / 60),
        _ => words.count("seconds", seconds as usize),
    };
    let loudness = |volume: u8| {
        if volume == 0 { words.say("sound-off") } else { words.count("per-cent", volume.into()) }
    };
    let volume = choices(
        "volume",
        &VOLUMES,
        if usual.sound { usual.volume } else { 0 },
        loudness,
        context,
        |settings, volume| {
            // Speech is for those who ask for it, so it is not silenced with the sounds.
            (settings.sound, settings.volume) =
                (volume > 0, if volume > 0 { volume } else { settings.volume })
        },
    );
    let turns = choices(
        "turn",
        &[0, 90, 180, 270],
        90 * u16::from(context.turns),
        |angle| format!("{angle}°"),
        context,
        |settings, angle| settings.kiosk.turns = (angle / 90) as u8,
    );
    let idle = choices(
        "idle",
        &IDLE_TIMES,
        context.idle.unwrap_or(usual.kiosk.idle),
        time,
        context,
        |settings, it| settings.kiosk.idle = it,
    );
    let warning =
        choices("warning", &WARNING_TIMES, usual.kiosk.warning, time, context, |settings, it| {
            settings.kiosk.warning = it
        });
    let sleep = choices(
        "sleep",
        &[&[0], &SLEEP_TIMES[..]].concat(),
        usual.kiosk.sleep.map_or(0, |it| it.max(1)),
        time,
        context,
        |settings, it| settings.kiosk.sleep = (it > 0).then_some(it),
    );
    let first = choices(
        "pieces",
        &usual.piece_counts,
        usual.pieces,
        |count| count.to_string(),
        context,
        |settings, it| settings.pieces = it,
    );
    let gentle_pieces = choices(
        "gentle-pieces",
        &[&[0, 4], &GENTLE_COUNTS[..]].concat(),
        usual.gentle_pieces,
        |count| if count == 0 { words.say("ask-each-time") } else { count.to_string() },
        context,
        |settings, it| settings.gentle_pieces = it,
    );
    let unless_fixed = |controls: Vec<Control>, is_fixed: bool| {
        Block::buttons(NARROW, controls.into_iter().map(|it| it.enabled(!is_fixed)).collect())
    };
    let others = vec![
        context.button("calibrate", "target", StaffView::Touch),
        context.button("change-code", "lock", StaffView::Typing(Field::Code)),
    ];

    let sections = [
        ("title-setting", Block::buttons(300.0, vec![title.icon("write").look(Look::Entry)])),
        ("games-setting", Block::buttons(120.0, games.into())),
        ("", Block::buttons(300.0, SWITCHES.map(switch).into())),
        ("gentle-pieces-setting", Block::buttons(84.0, gentle_pieces)),
        ("language-setting", languages(context)),
        ("volume-setting", Block::buttons(NARROW, volume)),
        ("counts-setting", Block::buttons(NARROW, piece_counts(context))),
        ("pieces-setting", Block::buttons(NARROW, first)),
        ("idle-setting", unless_fixed(idle, setup.has_fixed_idle)),
        ("warning-setting", Block::buttons(NARROW, warning)),
        ("sleep-setting", Block::buttons(NARROW, sleep)),
        ("turn-setting", unless_fixed(turns, setup.has_fixed_turns)),
        ("", Block::buttons(300.0, others)),
    ];
    let with_heading = |(id, block): (&str, _)| {
        (!id.is_empty()).then(|| Block::Heading(words.say(id))).into_iter().chain([block])
    };
    Content::new(words.say("settings"), sections.into_iter().flat_map(with_heading).collect())
}

pub fn languages<'a>(context: &Context) -> Block<'a> {
    let buttons = LANGUAGES.map(|language| {
        let action = change(context, |settings| settings.language = Some(language.code.to_owned()));
        Control::new(format!("language-{}", language.code), language.name.to_owned(), action)
            .on(language.code == context.words.language)
    });
    Block::buttons(84.0, buttons.into())
}

/// A button for each value, and for the present one if the config file has chosen another.
fn choices<T: Copy + Ord + Display>(
    name: &str,
    values: &[T],
    present: T,
    label: impl Fn(T) -> String,
    context: &Context,
    set: impl Fn(&mut Settings, T),
) -> Vec<Control> {
    let button = |value: T| {
        Control::new(
            format!("{name}-{value}"),
            label(value),
            change(context, |settings| set(settings, value)),
        )
        .on(value == present)
    };
    merged(values, &[present]).into_iter().map(button).collect()
}

fn piece_counts(context: &Context) -> Vec<Control> {
    let offered = &context.usual.piece_counts;
    let button = |count: usize| {
        let is_offered = offered.contains(&count);
        let mut counts = merged(offered, &[count]);
        counts.retain(|&other| other != count || !is_offered);
        let nearest = counts.iter().copied().min_by_key(|other| other.abs_diff(count));
        // The last count cannot be taken away.
        let action = change(context, |settings| {
            if let Some(nearest) = nearest {
                settings.pieces = if settings.pieces == count { nearest } else { settings.pieces };
                settings.piece_counts = counts;
            }
        });
        Control::new(format!("count-{count}"), count.to_string(), action).on(is_offered)
    };
    merged(&PIECE_COUNTS, offered).into_iter().map(button).collect()
}

fn merged<T: Copy + Ord>(some: &[T], others: &[T]) -> Vec<T> {
    std::collections::BTreeSet::from_iter(some.iter().chain(others).copied()).into_iter().collect()
}
