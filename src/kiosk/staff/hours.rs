//! The staff views that set the kiosk's opening hours for each day, and its clock.

use super::action::{MachineView, StaffAction, StaffView};
use super::content::{Content, change};
use crate::kiosk::app_context::AppContext;
use crate::settings::Opening;
use crate::ui::Action;
use crate::ui::dates::time_of_day;
use crate::ui::widgets::{Block, Control};

const DAY: u32 = 24 * 60;
const WEEK: u32 = 7 * DAY;
const NINE_TO_FIVE: [u32; 2] = [9 * 60, 17 * 60];

pub fn week<'a>(context: &AppContext) -> Content<'a> {
    let (words, is_always) = (&context.words, context.visitor_defaults.kiosk.hours.is_empty());
    let toggle =
        if is_always { set(0..7, Some(NINE_TO_FIVE), context) } else { set(0..7, None, context) };
    let switch = context.entry("keep-hours", "time", toggle).switch(!is_always);
    let mut blocks = vec![Block::list(300.0, vec![switch])];
    if is_always {
        blocks.splice(..0, [Block::Emblem("calendar"), Block::Message(words.say("always-open"))]);
    } else {
        let columns = [0..4, 4..7].map(|days| days.map(|day| row(day, context)).collect());
        blocks.push(Block::Columns { first_share: 0.5, columns });
    }
    blocks.push(Block::Note(words.say("hours-text")));
    let sets_clock =
        if context.setup.has_helper { MachineView::Clock.into() } else { StaffView::Clock.into() };
    let clock = Control::new("clock", now(context), sets_clock).icon("time");
    let card_width = Some(if is_always { 520.0 } else { 900.0 });
    Content { beside_title: Some(clock), card_width, ..Content::new(words.say("hours"), blocks) }
}

fn row<'a>(day: usize, context: &AppContext) -> Block<'a> {
    let (times, number) = (times_on(day, context), day + 1);
    let others = (0..7).filter(|&other| other != day).find_map(|other| times_on(other, context));
    // A day that is switched on copies another day's hours. The last open day cannot be switched
    // off, because an empty list of hours means always open.
    let toggle = set([day], others.filter(|_| times.is_none()), context);
    let switch =
        Control::new(format!("day-{number}"), context.words.count("weekday-short", day), toggle);
    let time = |end: usize| {
        let label = times.map_or_else(|| "–".to_owned(), |times| time_of_day(times[end]));
        Control::new(
            format!("{}-{number}", ["opens", "closes"][end]),
            label,
            StaffView::Time { day, end }.into(),
        )
        .enabled(times.is_some())
    };
    Block::buttons(
        90.0,
        vec![switch.switch(times.is_some()).enabled(others.is_some()), time(0), time(1)],
    )
}

/// The view that sets a day's opening time (`end` is 0) or closing time (`end` is 1).
pub fn time<'a>(day: usize, end: usize, context: &AppContext) -> Content<'a> {
    let (words, times) = (&context.words, times_on(day, context).unwrap_or(NINE_TO_FIVE));
    let button = |name: String, label: String, time: u32| {
        let mut changed = times;
        changed[end] = time;
        Control::new(name, label, set([day], Some(changed), context)).on(time == times[end])
    };
    let (hour, minute) = (times[end] / 60, times[end] % 60);
    let hours = (0..24).map(|it| button(format!("hour-{it}"), it.to_string(), 60 * it + minute));
    let minutes = [0, 15, 30, 45]
        .map(|it| button(format!("minute-{it}"), time_of_day(60 * hour + it), 60 * hour + it));
    let open_days: Vec<usize> =
        (0..7).filter(|&other| times_on(other, context).is_some()).collect();
    let is_same = open_days.iter().all(|&other| times_on(other, context) == Some(times));
    let span = [("from", time_of_day(times[0]).into()), ("to", time_of_day(times[1]).into())];
    let everywhere = Control::new(
        "every-day",
        words.fill("every-day", span),
        set(open_days, Some(times), context),
    );
    let ok = context.button("ok", "check", StaffAction::Back);
    let title = words.fill(
        ["opens-at", "closes-at"][end],
        [("day", words.count("weekday", day).into()), ("time", time_of_day(times[end]).into())],
    );
    Content::new(
        title,
        vec![
            Block::Heading(words.say("hour")),
            Block::buttons(55.0, hours.collect()),
            Block::Heading(words.say("minute")),
            Block::buttons(72.0, minutes.into()),
            Block::footer(ok, vec![everywhere.enabled(!is_same)]),
        ],
    )
}

/// The view that corrects the kiosk's clock where no helper can set the system's. It
/// stores an offset, which is added to the time when checking the opening hours.
pub fn set_clock<'a>(context: &AppContext) -> Content<'a> {
    let (words, present) = (&context.words, context.minute_of_week());
    // Makes the buttons for one part of the time (day, hour or minute). `unit` is that part's
    // length in minutes, `count` is how many values it has, and every `step`th value gets a button.
    let buttons = |name: &str, unit: u32, count: u32, step: u32, label: &dyn Fn(u32) -> String| {
        let own = present / unit % count;
        let button = |value: u32| {
            let by = u64::from(WEEK + value * unit - own * unit);
            let action = change(context, |settings| {
                settings.kiosk.clock_shift = (settings.kiosk.clock_shift + by) % u64::from(WEEK)
            });
            Control::new(format!("{name}-{value}"), label(value), action)
                .on(own / step == value / step)
        };
        Block::buttons(55.0, (0..count).step_by(step as usize).map(button).collect())
    };
    let blocks = vec![
        Block::Heading(words.say("day")),
        buttons("day", DAY, 7, 1, &|day| words.count("weekday-short", day as usize)),
        Block::Heading(words.say("hour")),
        buttons("hour", 60, 24, 1, &|hour| hour.to_string()),
        Block::Heading(words.say("minute")),
        buttons("minute", 1, 60, 5, &|minute| format!(":{minute:02}")),
    ];
    Content::new(words.fill("clock-now", [("now", now(context).into())]), blocks)
}

fn now(context: &AppContext) -> String {
    let minute = context.minute_of_week();
    format!(
        "{} {}",
        context.words.count("weekday-short", (minute / DAY) as usize),
        time_of_day(minute % DAY)
    )
}

/// A day's first opening and last closing, in minutes after midnight, or `None` if it is closed.
/// The config file may give a day several periods, and the breaks between them are ignored here.
fn times_on(day: usize, context: &AppContext) -> Option<[u32; 2]> {
    let all =
        context.visitor_defaults.kiosk.hours.iter().filter_map(|opening| opening.times_on(day));
    Some([all.clone().min()?[0], all.max()?[1]])
}

fn set(
    days: impl IntoIterator<Item = usize>,
    times: Option<[u32; 2]>,
    context: &AppContext,
) -> Action {
    change(context, |settings| {
        for day in days {
            let others = settings.kiosk.hours.iter().filter_map(|opening| opening.without(day));
            settings.kiosk.hours =
                others.chain(times.map(|times| Opening::on(day, times))).collect();
        }
    })
}
