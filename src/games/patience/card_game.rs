//! Puts Patience on the shared card table.

use serde_json::Value;

use super::pictures;
use super::rules::{self, Draw, Game, Record, Refusal, Table, coach};
use crate::games::cards::card_game::Figure;
use crate::games::cards::jobs::{Advised, Thought};
use crate::games::cards::lesson::Lesson;
use crate::games::cards::notation::Notated;
use crate::games::cards::rules::{Card, Deal, Grade, Move, Plan, Remark, Suit, Verdict, shorthand};
use crate::games::cards::{CardGame, the_card};
use crate::scene::Millis;
use crate::settings::Settings;
use crate::words::Words;

impl CardGame for Table {
    const VARIANT: &str = "draw";
    const ASKS_VARIANT: bool = false;
    /// Players go through the stock with quick taps, and a draw too many costs nothing. So only a
    /// very quick second press is ignored.
    const DOUBLE_DEAL: Millis = 200;
    const LESSONS: &[Lesson<Table>] = &[];

    fn choice(settings: &Settings) -> (Draw, Option<Grade>) {
        (settings.patience().draw, settings.patience().grade)
    }

    fn choice_mut(settings: &mut Settings) -> (&mut Draw, &mut Option<Grade>) {
        let own = settings.patience_mut();
        (&mut own.draw, &mut own.grade)
    }

    fn refusal_in_words(refusal: Refusal, words: &Words) -> Option<String> {
        Some(match refusal {
            Refusal::FaceDown => words.say("face-down"),
            Refusal::Covered => words.say("covered-card"),
            Refusal::NotASequence => words.say("not-a-sequence"),
            Refusal::DoesNotFit(Card { rank: Card::KING, .. }) => words.say("king-needs-gap"),
            Refusal::DoesNotFit(card) => {
                let higher = Suit::ALL.map(|suit| Card { suit, rank: card.rank + 1 });
                let mut places = higher.into_iter().filter(|&it| card.alternates_with(it));
                let [first, second] =
                    [places.next()?, places.next()?].map(|it| the_card(it, words).into());
                words.fill("needs-other-colour", [("first", first), ("second", second)])
            }
            Refusal::NotAKing => words.say("only-a-king"),
            Refusal::NotNext(_) => words.say("not-next"),
            Refusal::NoStock => words.say("no-stock"),
            Refusal::NoSuchPile | Refusal::SamePile | Refusal::NoSuchCards => return None,
        })
    }

    fn how_to_play() -> Vec<Figure> {
        pictures::how_to_play()
    }

    fn emblem(draw: Draw) -> Vec<Card> {
        shorthand::cards("QH JS AD")[..draw as usize].to_vec()
    }

    fn gentle_game(variant: Draw, number: Option<u32>, luck: u64) -> Game {
        let easy = || Deal::graded(variant, Grade::Easy, luck);
        Game::deal(number.map_or_else(easy, |number| Deal { variant, number }))
    }
}

impl Advised for Table {
    fn solve(&self, _: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
        rules::solve(self, should_stop)
    }

    fn plans(&self, _: bool, _: Thought, _: &dyn Fn() -> bool) -> Vec<Plan> {
        coach::plans(self)
    }

    fn review(game: &Game, _: Thought, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
        rules::review(game, should_stop)
    }

    /// A whole game takes well under a millisecond, so it is never cut short.
    fn play_fairly(&mut self, _: &mut dyn FnMut() -> bool) -> Vec<Move> {
        coach::play(self, || 0)
    }
}

impl Notated for Table {
    const NAME: &str = "patience";

    type Record = Record;

    fn record(&self, name: Option<Deal<Draw>>, moves: Option<&[Move]>) -> Record {
        Record::of(self, name, moves)
    }

    fn read(json: Value) -> Result<Game, String> {
        Record::from_json(json)?.game()
    }
}
