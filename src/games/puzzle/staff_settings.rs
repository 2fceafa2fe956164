//! The puzzle's part of the staff's settings: the numbers of pieces that a kiosk offers.

use std::collections::BTreeSet;

use super::options::GENTLE_COUNTS;
use crate::ui::widgets::{Block, Control};
use crate::ui::{Section, SettingButtons};

const PIECE_COUNTS: [usize; 10] = [4, 6, 12, 24, 48, 96, 150, 300, 500, 1000];

pub fn sections(buttons: &SettingButtons) -> Vec<Section> {
    let (own, words) = (buttons.settings.puzzle(), &buttons.context.words);
    let gentle_pieces = buttons.choices(
        "gentle-pieces",
        &[&[0, 4], &GENTLE_COUNTS[..]].concat(),
        own.gentle_pieces,
        |count| if count == 0 { words.say("ask-each-time") } else { count.to_string() },
        |settings, count| settings.puzzle_mut().gentle_pieces = count,
    );
    let first = buttons.choices(
        "pieces",
        &own.piece_counts,
        own.pieces,
        |count| count.to_string(),
        |settings, count| settings.puzzle_mut().pieces = count,
    );
    vec![
        ("gentle-pieces-setting", Block::buttons(84.0, gentle_pieces)),
        ("counts-setting", Block::buttons(68.0, piece_counts(buttons))),
        ("pieces-setting", Block::buttons(68.0, first)),
        (
            "",
            Block::list(
                330.0,
                vec![buttons.switch("together", |it| &mut it.puzzle_mut().together)],
            ),
        ),
    ]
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
