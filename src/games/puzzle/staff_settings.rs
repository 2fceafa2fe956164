//! The puzzle's part of the staff's settings: the numbers of pieces that a kiosk offers.

use std::collections::BTreeSet;

use super::options::GENTLE_COUNTS;
use crate::ui::widgets::{Block, Control};
use crate::ui::{Audience, Section, SettingButtons};

const PIECE_COUNTS: [usize; 10] = [4, 6, 12, 24, 48, 96, 150, 300, 500, 1000];

pub fn sections(buttons: &SettingButtons, audience: Audience) -> Vec<Section> {
    let is_shared = audience == Audience::SharedScreen;
    let mut sections = Vec::new();
    if audience.plays_gently(buttons.settings) {
        sections.push(("gentle-pieces-setting", Block::buttons(68.0, gentle_sizes(buttons))));
    }
    if audience.plays_ordinarily(buttons.settings) {
        if is_shared {
            sections.push(("counts-setting", Block::buttons(68.0, piece_counts(buttons))));
        }
        sections.push(("pieces-setting", Block::buttons(68.0, usual_sizes(buttons, audience))));
    }
    if is_shared {
        sections.push(("", Block::list(330.0, vec![together_switch(buttons)])));
    } else if buttons.settings.gentle {
        let follows = buttons.switch("gentle-follows", |it| &mut it.puzzle_mut().gentle_follows);
        sections.push(("", Block::list(330.0, vec![follows])));
    }
    sections
}

/// The switch that lays jigsaws out for people round a table.
pub fn together_switch(buttons: &SettingButtons) -> Control {
    buttons.switch("together", |it| &mut it.puzzle_mut().together)
}

fn gentle_sizes(buttons: &SettingButtons) -> Vec<Control> {
    let words = &buttons.context.words;
    buttons.choices(
        "gentle-pieces",
        &[&[0, 4], &GENTLE_COUNTS[..]].concat(),
        buttons.settings.puzzle().gentle_pieces,
        |count| if count == 0 { words.say("ask-each-time") } else { count.to_string() },
        |settings, count| settings.puzzle_mut().gentle_pieces = count,
    )
}

/// One person may be given more pieces than the shared screen offers.
fn usual_sizes(buttons: &SettingButtons, audience: Audience) -> Vec<Control> {
    let own = buttons.settings.puzzle();
    let counts = if audience == Audience::Person { &PIECE_COUNTS[..] } else { &own.piece_counts };
    buttons.choices(
        "pieces",
        counts,
        own.pieces,
        |count| count.to_string(),
        |settings, count| settings.puzzle_mut().pieces = count,
    )
}

/// Makes a toggle button for each piece count, which adds it to or removes it from the counts that
/// players can choose.
fn piece_counts(buttons: &SettingButtons) -> Vec<Control> {
    let offered = BTreeSet::from_iter(buttons.settings.puzzle().piece_counts.iter().copied());
    let button = |&count: &usize| {
        let counts = &offered ^ &BTreeSet::from([count]);
        let nearest = counts.iter().copied().min_by_key(|other| other.abs_diff(count));
        let action = buttons.action(|settings| {
            // The only remaining count cannot be removed, so its button does nothing.
            let Some(nearest) = nearest else { return };
            let own = settings.puzzle_mut();
            if own.pieces == count {
                own.pieces = nearest;
            }
            own.piece_counts = counts.into_iter().collect();
        });
        Control::new(format!("count-{count}"), count.to_string(), action)
            .on(offered.contains(&count))
    };
    offered.union(&BTreeSet::from(PIECE_COUNTS)).map(button).collect()
}
