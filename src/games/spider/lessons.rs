//! Ten lessons, which take a beginner from one suit to four. Their texts are in `assets/text`.

use super::rules::Table;
use crate::games::cards::lesson::Lesson;
use crate::games::cards::rules::Board;

/// A position with these columns. Each of the others holds an ace, on which no card can be laid.
fn few(columns: &[&str]) -> Table {
    Table::written(&[columns, &["AS"; 10]].concat(), "")
}

fn all_are_turned(board: &Board) -> bool {
    board.hidden() == 0
}

fn runs_of_three(board: &Board) -> usize {
    board.columns.iter().filter(|column| column.run_length() >= 3).count()
}

pub const LESSONS: &[Lesson<Table>] = &[
    // A card goes on the next higher one.
    Lesson { start: || few(&["KS", "4S | 8S", "2S", "9S"]), columns: 4, goal: all_are_turned },
    // A run moves together.
    Lesson { start: || few(&["QS | 7-5S", "JS", "8S", "2S"]), columns: 4, goal: all_are_turned },
    // A whole run leaves the table.
    Lesson {
        start: || few(&["K-9S", "JS | 8-5S", "7S | 4-AS", "3S"]),
        columns: 4,
        goal: |board| board.finished() > 0,
    },
    // An empty column takes any card.
    Lesson { start: || few(&["6S | KS", "9S", "TS", "4S"]), columns: 4, goal: all_are_turned },
    // Every column needs a card before a deal.
    Lesson {
        start: || {
            let columns = ["KS", "KS", "9S 8S", "", "3S", "3S", "JS", "JS", "5S", "5S"];
            Table::written(&columns, "QS 4S 8S 2S 6S AS TS 9S KS 4S")
        },
        columns: 10,
        goal: |board| board.stock.is_empty(),
    },
    // Mixed suits move one at a time.
    Lesson { start: || few(&["2H | 8S 7H", "8H", "9S", "KH"]), columns: 4, goal: all_are_turned },
    // Build on the same suit.
    Lesson {
        start: || few(&["2S | 6S", "JH | 6H", "8H 7H", "KS"]),
        columns: 4,
        goal: |board| runs_of_three(board) > 0,
    },
    // Move the higher card first.
    Lesson { start: || few(&["3H | 6S", "JS | 7H", "8S", "KH"]), columns: 4, goal: all_are_turned },
    // Borrow an empty column, and give it back.
    Lesson {
        start: || few(&["4D | 9C 8H", "", "TC", "KS"]),
        columns: 4,
        goal: |board| all_are_turned(board) && board.gaps() > 0,
    },
    // Sort two columns into their suits.
    Lesson {
        start: || few(&["9C 8D 7D", "9D 8C 7C", "", "4H", "KS"]),
        columns: 5,
        goal: |board| runs_of_three(board) >= 2,
    },
];
