//! Patience's tile on the home screen, and the pictures of How to play.

use crate::games::cards::card_game::Figure;
use crate::games::cards::rules::shorthand::{self, cards};
use crate::games::cards::rules::{Board, FOUNDATIONS, Move, Sequence};
use crate::games::cards::{Style, draw_fan};
use crate::scene::Colour;
use crate::ui::widgets::Cover;

const CLARET: Colour = Colour::hex(0x74242e);

/// Four cards of alternating colours, fanned out on red felt.
pub fn cover() -> Cover {
    Cover::painted(|painter, rect, theme| {
        painter.felt(rect, CLARET);
        draw_fan(painter, &cards("AD JC QH KS"), rect, Style::plain(CLARET, theme));
    })
}

pub fn how_to_play() -> Vec<Figure> {
    let board = |columns: &[&str]| shorthand::board(columns, Sequence::AlternateColours);
    let shift = |from, to, cards| Move::Shift { from, to, cards };
    let with_top_row = Board {
        stock: cards("2S"),
        dealt_at_once: 1,
        waste: Some(cards("9S")),
        foundations: vec![cards("AC 2C"), Vec::new()],
        ..board(&["TD", "2S | 7H", "2S | 3C", "KS"])
    };
    vec![
        Figure {
            board: board(&["2S | 8H 7C", "2S | 9S", "QD"]),
            arrow: shift(0, 1, 2),
            text: "patience-move",
        },
        Figure {
            board: board(&["2S 2S | KH", "", "2S | 5C"]),
            arrow: shift(0, 1, 1),
            text: "patience-king",
        },
        Figure { board: with_top_row.clone(), arrow: Move::Deal, text: "patience-draw" },
        Figure { board: with_top_row, arrow: shift(2, FOUNDATIONS, 1), text: "patience-goal" },
    ]
}
