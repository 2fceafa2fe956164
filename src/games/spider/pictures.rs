//! Spider's tile on the home screen, and the pictures of How to play.

use crate::games::cards::card_game::Figure;
use crate::games::cards::rules::{Board, Move, Sequence, shorthand};
use crate::games::cards::{Picture, Style};
use crate::settings::TableColour;
use crate::ui::widgets::{Cover, felt};

fn board(columns: &[&str]) -> Board {
    shorthand::board(columns, Sequence::OneSuit)
}

/// Runs of spades on blue felt.
pub fn cover() -> Cover {
    Cover::painted(|painter, rect, theme| {
        let style = Style::plain(felt(TableColour::Blue), theme);
        let board = board(&["2S 2S | AS", "K-JS", "2S | KS", "2S 2S 2S | QS"]);
        painter.felt(rect, style.felt);
        Picture { board, arrow: None }.draw_centred(painter, rect, style);
    })
}

pub fn how_to_play() -> Vec<Figure> {
    let shift = |from, to, cards| Move::Shift { from, to, cards };
    let with_stock = Board {
        stock: shorthand::cards("K-2S"),
        dealt_at_once: 3,
        ..board(&["2S 2S | KS", "2S | 4S", "2S 2S | 9S"])
    };
    vec![
        Figure {
            board: board(&["2S 2S | 8H", "2S | 9S", "QS"]),
            arrow: shift(0, 1, 1),
            text: "rules-move",
        },
        Figure {
            board: board(&["2S | 7-5S", "8S", "4S 9H"]),
            arrow: shift(0, 1, 3),
            text: "rules-together",
        },
        Figure {
            board: board(&["K-TS", "9-6S", "5-3S", "2-AS"]),
            arrow: shift(1, 0, 4),
            text: "rules-goal",
        },
        Figure { board: with_stock, arrow: Move::Deal, text: "rules-deal" },
    ]
}
