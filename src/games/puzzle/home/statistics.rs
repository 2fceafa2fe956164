//! The statistics of finished puzzles, which are worked out from the shelf.

use std::ops::RangeInclusive;

use super::shelf::Shelf;
use crate::games::puzzle::rules::MOST_PIECES;
use crate::games::puzzle::saves::Finished;
use crate::ui::widgets::{Block, Menu};
use crate::ui::{Context, calendar, clock};

/// Times are compared only among puzzles whose numbers of pieces are in the same range.
const SIZES: [RangeInclusive<usize>; 6] =
    [2..=35, 36..=120, 121..=350, 351..=750, 751..=1500, 1501..=MOST_PIECES];

pub fn menu<'a>(shelf: &Shelf, context: &Context) -> Menu<'a> {
    let (words, all) = (&context.words, Vec::from_iter(shelf.records()));
    let total = |id: &str, value: String| Block::Row {
        first_share: 0.7,
        cells: vec![words.say(id), value],
    };
    let days = shelf.days();
    let longest = days.iter().map(|&day| calendar::days_in_a_row(days, day)).max().unwrap_or(0);
    let mut blocks = vec![
        total("finished-puzzles", all.len().to_string()),
        total("pieces-in-all", all.iter().map(|it| it.pieces).sum::<usize>().to_string()),
        total("time-in-all", clock::exact(time_of(&all))),
        total("dailies-finished", days.len().to_string()),
        total("longest-run-of-days", longest.to_string()),
        Block::Heading(words.say("by-size")),
    ];
    let row = |cells: [String; 4]| Block::Row { first_share: 0.28, cells: cells.into() };
    blocks.push(row(
        ["pieces", "size-finished", "size-best", "size-average"].map(|id| words.say(id))
    ));
    for sizes in SIZES {
        let own = Vec::from_iter(all.iter().copied().filter(|it| sizes.contains(&it.pieces)));
        if !own.is_empty() {
            let best = own.iter().filter(|it| it.hints <= it.pieces / 10).map(|it| it.time).min();
            blocks.push(row([
                format!("{}–{}", sizes.start(), sizes.end()),
                own.len().to_string(),
                best.map_or("–".to_owned(), clock::exact),
                clock::exact(time_of(&own) / own.len() as u64),
            ]));
        }
    }
    Menu::titled(words.say("statistics"), 520.0, blocks)
}

fn time_of(puzzles: &[&Finished]) -> u64 {
    puzzles.iter().fold(0, |sum, puzzle| sum.saturating_add(puzzle.time))
}
