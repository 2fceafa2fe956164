//! The puzzle of the day on the home screen: its tile, its calendar, and opening it.

use super::loading::Loading;
use super::shelf::Shelf;
use crate::games::puzzle::jobs::{DailyFiles, DailyJob};
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::games::puzzle::saves::PuzzleSummary;
use crate::picture::{DailyPicture, Source};
use crate::ui::calendar::{self, Calendar, DayState};
use crate::ui::widgets::{Block, Control, Cover, Look, Menu};
use crate::ui::{Action, Context, Sheet};

#[derive(Default)]
pub struct Daily {
    /// `None` until the files have been listed, and wherever none can be kept.
    files: Option<DailyFiles>,
    /// The last day whose picture has been asked for.
    painted_until: Option<i64>,
}

impl Daily {
    /// Takes the list of files, and has today's and tomorrow's pictures painted if they are missing.
    pub fn set_files(&mut self, files: DailyFiles, context: &mut Context) {
        for day in [context.today(), context.today() + 1] {
            let is_present = files.present.iter().any(|picture| picture.day == day);
            if self.painted_until < Some(day) && !is_present {
                context.start_job(DailyJob::Paint(day));
                self.painted_until = Some(day);
            }
        }
        self.files = Some(files);
    }

    /// The day's file, and whether it exists yet.
    fn file(&self, day: i64) -> Option<(Source, bool)> {
        let DailyFiles { folder, present } = self.files.as_ref()?;
        let found = present.iter().copied().find(|picture| picture.day == day);
        let name = found.unwrap_or(DailyPicture::of_day(day)).file_name();
        Some((Source::File(folder.join(name)), found.is_some()))
    }

    pub fn tile(&self, shelf: &Shelf, context: &Context) -> Control {
        let day = context.today();
        let picture = match self.file(day) {
            Some((file, true)) => file,
            _ => DailyPicture::of_day(day).standard(),
        };
        let badge = if shelf.days().contains(&day) { "check" } else { "" };
        let tile = context.button("daily-puzzle", "", Action::Daily(day)).badge(badge);
        tile.look(Look::Tile { cover: Cover::Jigsaw(picture), progress: None })
    }

    /// Opens a day's puzzle, and resumes it if it is under way.
    pub fn open(&self, day: i64, context: &mut Context) -> Loading {
        let picture = match self.file(day) {
            Some((file, _)) => {
                let is_past = day < context.today();
                context.start_job(if is_past {
                    DailyJob::CatchUp(day)
                } else {
                    DailyJob::Settle(day)
                });
                file
            }
            None => DailyPicture::of_day(day).standard(),
        };
        let options = PuzzleOptions { seed: Some(day as u64), ..PuzzleOptions::default() };
        Loading::new(picture, Resume::Fitting(options), context.now).with(options)
    }
}

/// The button under the tile, which shows the streak and opens the calendar.
pub fn calendar_button(shelf: &Shelf, context: &Context) -> Control {
    let button = context.button("calendar", "calendar", Sheet::Calendar { months_back: 0 });
    match calendar::days_in_a_row(shelf.days(), context.today()) {
        0 => button,
        days => Control { label: context.words.count("days-in-a-row", days), ..button },
    }
}

/// `saves` are the unfinished puzzles.
pub fn calendar<'a>(
    months_back: i32,
    shelf: &Shelf,
    saves: &[PuzzleSummary],
    context: &Context,
) -> Menu<'a> {
    let is_begun = |day: i64| {
        saves
            .iter()
            .any(|save| DailyPicture::of_source(&save.picture).is_some_and(|it| it.day == day))
    };
    let in_a_row = calendar::days_in_a_row(shelf.days(), context.today());
    let mut menu = Calendar {
        months_back,
        days_back: 366,
        summary: calendar::streak_in_words(in_a_row, &context.words),
        state: &|day| match shelf.days().contains(&day) {
            true => DayState::Done,
            false if is_begun(day) => DayState::Begun,
            false => DayState::Untouched,
        },
        play: Action::Daily,
        turn_to: |months_back| Sheet::Calendar { months_back }.into(),
    }
    .menu(context);
    let statistics = context.button("statistics", "statistics", Sheet::Statistics);
    menu.blocks.extend((!shelf.is_empty()).then(|| Block::buttons(200.0, vec![statistics])));
    menu
}
