//! The pages that set the machine's time zone, date and time.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::{MachineView, StaffAction};
use crate::kiosk::staff::content::Content;
use crate::machine::{Request, Zone};
use crate::ui::dates::{month, time_of_day};
use crate::ui::wall_clock::MINUTE;
use crate::ui::widgets::{Block, Control, Look};

const YEARS: RangeInclusive<i16> = 2026..=2099;

/// Schedules a wake-up for the next minute too.
pub fn local_time(context: &AppContext) -> DateTime {
    context.wake_at(context.now + MINUTE - context.clock().since_1970 % MINUTE);
    time_at(context.clock().ahead, context)
}

/// The time to the minute, where clocks are `ahead` of UTC by this many milliseconds.
fn time_at(ahead: i64, context: &AppContext) -> DateTime {
    let minutes = (context.clock().since_1970 as i64 + ahead) / MINUTE as i64;
    TimeZone::UTC.to_datetime(Timestamp::from_second(60 * minutes).unwrap_or_default())
}

fn hour_and_minute(time: DateTime) -> String {
    time_of_day(60 * time.hour() as u32 + time.minute() as u32)
}

fn in_words(time: DateTime, context: &AppContext) -> String {
    let parts = [
        ("day", time.day().into()),
        ("month", month(time.date(), &context.words).into()),
        ("year", time.year().to_string().into()),
        ("time", hour_and_minute(time).into()),
    ];
    context.words.fill("full-time", parts)
}

fn city(zone: &str) -> String {
    zone.rsplit('/').next().unwrap_or_default().replace('_', " ")
}

/// Whether the zone is still the one that a new system has.
fn is_unset(zone: &str) -> bool {
    city(zone) == "UTC"
}

pub fn summary(zone: &str, context: &AppContext) -> String {
    match is_unset(zone) {
        true => context.words.say("zone-unset"),
        false => in_words(local_time(context), context),
    }
}

pub fn content<'a>(zone: &str, context: &AppContext) -> Content<'a> {
    let (words, is_synchronised) = (&context.words, context.clock().is_synchronised);
    let place = if is_unset(zone) { words.say("zone-unset") } else { city(zone) };
    let choose = context.entry("time-zone", "find", MachineView::Regions).explained(place);
    let mut entries = vec![choose.primary(is_unset(zone))];
    entries.extend(
        (!is_synchronised).then(|| context.entry("set-time", "calendar", MachineView::SetTime)),
    );
    let blocks = vec![
        Block::Display(in_words(local_time(context), context)),
        Block::list(260.0, entries),
        Block::Note(words.say(if is_synchronised { "time-from-network" } else { "time-by-hand" })),
    ];
    Content { card_width: Some(640.0), ..Content::new(words.say("date-and-time"), blocks) }
}

fn zone_button(zone: &Zone, own: &str, context: &AppContext) -> Control {
    let action = StaffAction::Ask(Request::SetZone(zone.name.clone()));
    let time = hour_and_minute(time_at(i64::from(zone.ahead) * MINUTE as i64, context));
    Control::new(format!("zone-{}", zone.name), city(&zone.name), action.into())
        .look(Look::Entry)
        .explained(format!("{time} · {}", zone.country))
        .on(zone.name == own)
}

fn region_of(zone: &Zone) -> &str {
    zone.name.split('/').next().unwrap_or_default()
}

fn region_name(region: &str, context: &AppContext) -> String {
    let id = format!("region-{}", region.to_lowercase());
    if context.words.has(&id) { context.words.say(&id) } else { region.to_owned() }
}

/// The likeliest zones for the kiosk's language, and the parts of the world for any other.
pub fn regions<'a>(zones: &[Zone], own: &str, context: &AppContext) -> Content<'a> {
    let (words, likely) = (&context.words, context.words.say("likely-zones"));
    let likely = likely.split(' ').filter_map(|name| zones.iter().find(|zone| zone.name == name));
    let region = |name: &str| {
        let view = MachineView::Zones(name.to_owned());
        Control::new(format!("region-{name}"), region_name(name, context), view.into())
    };
    let regions = BTreeSet::from_iter(zones.iter().map(region_of)).into_iter().map(region);
    let blocks = vec![
        Block::Heading(words.say("zone-choose")),
        Block::list(200.0, likely.map(|zone| zone_button(zone, own, context)).collect()),
        Block::Heading(words.say("zone-elsewhere")),
        Block::buttons(160.0, regions.collect()),
    ];
    Content::new(words.say("time-zone"), blocks)
}

pub fn zones<'a>(region: &str, zones: &[Zone], own: &str, context: &AppContext) -> Content<'a> {
    let within = zones.iter().filter(|zone| region_of(zone) == region);
    let mut buttons = Vec::from_iter(within.map(|zone| zone_button(zone, own, context)));
    buttons.sort_by(|a, b| a.label.cmp(&b.label));
    Content::new(region_name(region, context), vec![Block::list(200.0, buttons)])
}

/// The page on which `draft` is moved to the right time, which OK then sets.
pub fn setting<'a>(draft: DateTime, context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let row = |unit: &str, sizes: &[i64], span: fn(i64) -> Span| {
        let button = |by: i64| {
            let moved = draft.saturating_add(span(by));
            // A clock that has lost its battery may be decades out, so any step brings it into range.
            let year = moved.year().clamp(*YEARS.start(), *YEARS.end());
            let moved = moved.saturating_add(Span::new().years(year - moved.year()));
            let (name, sign) = if by < 0 { ("back", '−') } else { ("on", '+') };
            let label = format!("{sign}{}", by.abs());
            Control::new(
                format!("{unit}-{name}-{}", by.abs()),
                label,
                StaffAction::DraftTime(moved).into(),
            )
        };
        let steps = sizes.iter().rev().map(|size| -size).chain(sizes.iter().copied());
        let name = words.say(if unit == "month" { "month-unit" } else { unit });
        [Block::Name(name), Block::buttons(55.0, steps.map(button).collect())]
    };
    let date = [
        row("day", &[1, 7], |by| Span::new().days(by)),
        row("month", &[1], |by| Span::new().months(by)),
        row("year", &[1], |by| Span::new().years(by)),
    ];
    let time = [
        row("hour", &[1, 6], |by| Span::new().hours(by)),
        row("minute", &[1, 10], |by| Span::new().minutes(by)),
    ];
    let ok = context.button("ok", "check", StaffAction::Ask(Request::SetTime(draft.to_string())));
    let mut time = Vec::from_iter(time.into_iter().flatten());
    time.push(Block::footer(ok, Vec::new()));
    let columns = [date.into_iter().flatten().collect(), time];
    // The time is the title, so that it stays in view when a small screen has to scroll.
    Content::new(in_words(draft, context), vec![Block::Columns { first_share: 0.5, columns }])
}
