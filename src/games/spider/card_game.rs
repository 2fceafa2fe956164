//! Puts Spider on the shared card table.

use serde_json::Value;

use super::rules::coach::{Coach, Effort, Sight};
use super::rules::{self, Game, Record, Refusal, Suits, Table};
use super::{lessons, pictures};
use crate::games::cards::CardGame;
use crate::games::cards::card_game::Figure;
use crate::games::cards::jobs::{Advised, Thought};
use crate::games::cards::lesson::Lesson;
use crate::games::cards::notation::Notated;
use crate::games::cards::rules::{
    Board, Card, Deal, Grade, Move, Plan, Prefer, Remark, Verdict, shorthand,
};
use crate::games::screen::DOUBLE_CLICK;
use crate::scene::Millis;
use crate::settings::Settings;
use crate::words::Words;

impl CardGame for Table {
    const VARIANT: &str = "suits";
    const ASKS_VARIANT: bool = true;
    const DOUBLE_DEAL: Millis = DOUBLE_CLICK;
    const LESSONS: &[Lesson<Table>] = lessons::LESSONS;

    fn choice(settings: &Settings) -> (Suits, Option<Grade>) {
        (settings.spider().suits, settings.spider().grade)
    }

    fn choice_mut(settings: &mut Settings) -> (&mut Suits, &mut Option<Grade>) {
        let own = settings.spider_mut();
        (&mut own.suits, &mut own.grade)
    }

    fn preference(settings: &Settings) -> Prefer {
        if settings.spider().best_column { Prefer::Best } else { Prefer::Leftmost }
    }

    fn is_relaxed(settings: &Settings) -> bool {
        settings.spider().relaxed_deal
    }

    fn refusal_in_words(refusal: Refusal, words: &Words) -> Option<String> {
        Some(match refusal {
            Refusal::FaceDown => words.say("face-down"),
            Refusal::NotARun => words.say("not-a-run"),
            Refusal::DoesNotFit(card) => words.fill(
                "does-not-fit",
                [("rank", card.rank.into()), ("higher", (card.rank + 1).into())],
            ),
            Refusal::NoStock => words.say("no-stock"),
            Refusal::EmptyColumn => words.say("empty-column"),
            Refusal::NoSuchColumn | Refusal::SameColumn | Refusal::NoSuchCards => return None,
        })
    }

    fn blames_gaps(refusal: Refusal) -> bool {
        refusal == Refusal::EmptyColumn
    }

    fn how_to_play() -> Vec<Figure> {
        pictures::how_to_play()
    }

    fn emblem(suits: Suits) -> Vec<Card> {
        shorthand::cards(["KS QS JS AS", "KS QH JS AH", "KS QH JC AD"][suits.index()])
    }

    fn gentle_game(_: Suits, number: Option<u32>, luck: u64) -> Game {
        Game::short(number.unwrap_or(luck as u32))
    }

    fn gentle_board(&self) -> Board {
        self.short_board()
    }

    /// No order of moves can lose the short game.
    fn sure_move(&self) -> Option<Move> {
        self.short_moves().first().copied()
    }
}

fn coach(relaxed: bool, thought: Thought) -> Coach {
    Coach::new(relaxed, if thought == Thought::Full { Effort::FULL } else { Effort::QUICK })
}

impl Advised for Table {
    fn solve(&self, relaxed: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
        rules::solve(self, relaxed, should_stop)
    }

    fn plans(&self, relaxed: bool, thought: Thought, should_stop: &dyn Fn() -> bool) -> Vec<Plan> {
        coach(relaxed, thought).plans_until(&Sight::of(self), should_stop)
    }

    fn review(game: &Game, thought: Thought, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
        coach(game.relaxed, thought).review(game, should_stop)
    }

    fn play_fairly(&mut self, should_stop: &mut dyn FnMut() -> bool) -> Vec<Move> {
        coach(false, Thought::Full).play(self, should_stop)
    }
}

impl Notated for Table {
    const NAME: &str = "spider";

    type Record = Record;

    fn record(&self, name: Option<Deal<Suits>>, moves: Option<&[Move]>) -> Record {
        Record { moves: moves.map(<[Move]>::to_vec), ..Record::of(self, name) }
    }

    fn read(json: Value) -> Result<Game, String> {
        Record::from_json(json)?.game().map_err(|error| error.to_string())
    }
}
