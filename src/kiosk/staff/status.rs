//! The staff view of the kiosk's status: disk space, the last failure, picture files that were
//! skipped, and the number of games on each day.

use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::Report;
use crate::store::Failure;
use crate::ui::widgets::Block;
use crate::words::Words;

const MOST_SKIPPED: usize = 50;
/// The size of a large photo in bytes. The disk is reported as full if it has no room for one.
const LARGE_PHOTO: u64 = 20_000_000;

/// The warning at the top of the staff menu, if there is trouble with the disk or the
/// configuration.
pub fn alarm(report: &Report, context: &AppContext) -> Option<String> {
    let disk = disk_trouble(report).map(|id| context.words.say(id));
    disk.or_else(|| context.setup.mistake.as_ref().map(|_| context.words.say("mistake-alarm")))
}

fn disk_trouble(report: &Report) -> Option<&'static str> {
    let space = report.space?;
    let troubles = [
        (space.is_read_only, "disk-read-only"),
        (space.is_overlay, "disk-overlay"),
        (!space.has_room_for(LARGE_PHOTO), "disk-full"),
    ];
    troubles.into_iter().find_map(|(is_so, id)| is_so.then_some(id))
}

pub fn status<'a>(report: &Report, context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let heading = |id| Block::Heading(words.say(id));
    let mut blocks = vec![heading("staff-machine")];
    if let Some(mistake) = &context.setup.mistake {
        blocks.extend([Block::Alarm(words.say("mistake-text")), Block::Text(mistake.to_string())]);
    }
    blocks.extend(disk_trouble(report).map(|id| Block::Alarm(words.say(id))));
    if let Some(space) = report.space {
        let [free, total] = [space.free, space.total]
            .map(|bytes| words.decimal((bytes as f64 / 1e8).floor() / 10.0));
        let text = words.fill("disk-space", [("free", free.into()), ("total", total.into())]);
        let used = 1.0 - space.free as f32 / space.total.max(1) as f32;
        blocks.extend([Block::Point("save", text), Block::Meter(used)]);
    }
    let has_failed = report.logbook.last_failure.is_some();
    blocks.push(Block::Point(
        if has_failed { "power" } else { "check" },
        last_failure(report, words),
    ));

    blocks.push(Block::Point("picture", words.count("skipped-files", report.skipped.len())));
    for (picture, error) in report.skipped.iter().take(MOST_SKIPPED) {
        let is_own = context.gallery.listed(picture).is_some_and(|photo| photo.name.is_some());
        let name = if is_own { context.gallery.title(picture, words) } else { picture.path() };
        blocks.push(Block::Note(words.fill(error.message_id(), [("name", name.into())])));
    }

    let row = |cells: [String; 3]| Block::Row { first_share: 0.34, cells: cells.into() };
    blocks.push(heading("games-by-day"));
    if report.logbook.days.is_empty() {
        blocks.push(Block::Text(words.say("no-games-yet")));
    } else {
        blocks.push(row(["day", "games-started", "games-finished"].map(|id| words.say(id))));
    }
    let days = report.logbook.days.iter().rev();
    blocks.extend(
        days.map(|(date, day)| {
            row([date.clone(), day.started.to_string(), day.finished.to_string()])
        }),
    );
    Content { card_width: Some(640.0), ..Content::new(words.say("status"), blocks) }
}

fn last_failure(report: &Report, words: &Words) -> String {
    let Some((time, failure)) = &report.logbook.last_failure else {
        return words.say("no-failure");
    };
    let cause = match failure {
        Failure::Crash => words.say("failure-crash"),
        Failure::PowerCut => words.say("failure-power"),
        Failure::Error(text) => text.clone(),
    };
    words.fill("last-failure", [("time", time.as_str().into()), ("cause", cause.into())])
}
