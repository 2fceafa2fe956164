//! What the solver has found out about this game, and the answers that the player gets from it.

use std::hash::{BuildHasher, RandomState};

use rustc_hash::FxHashMap;

use super::SpiderScreen;
use super::autoplay::Autoplay;
use crate::scene::Millis;
use crate::screens::action::SpiderAction;
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Search};
use crate::spider::{Move, Table, Verdict};

/// How long the solver may think about the present position, and about each earlier one.
const PATIENCE: Millis = 20_000;
const REWIND_PATIENCE: Millis = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    /// This move starts a win.
    Won(Move),
    Lost,
    Unsure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Winnable,
    Rewind,
    ShowMe,
}

#[derive(Debug, Default)]
pub struct Advice {
    /// By each position's hash: a long game's lines hold too many to keep whole.
    known: FxHashMap<u64, Known>,
    hasher: RandomState,
    searching: Option<(u64, Millis)>,
    pub question: Option<Question>,
}

impl Advice {
    pub fn about(&self, table: &Table) -> Option<Known> {
        self.known.get(&self.hasher.hash_one(table)).copied()
    }

    pub fn winning_move(&self, table: &Table) -> Option<Move> {
        if let Some(Known::Won(step)) = self.about(table) { Some(step) } else { None }
    }

    /// A new line overwrites every position on it, so following moves never leads round in a loop.
    fn learn(&mut self, mut table: Table, relaxed: bool, verdict: Verdict) {
        let key = self.hasher.hash_one(&table);
        self.searching.take_if(|(searched, _)| *searched == key);
        let Verdict::Won(line) = verdict else {
            self.known.entry(key).or_insert(if verdict == Verdict::Lost {
                Known::Lost
            } else {
                Known::Unsure
            });
            return;
        };
        for step in line {
            self.known.insert(self.hasher.hash_one(&table), Known::Won(step));
            if table.play(step, relaxed).is_err() {
                break;
            }
        }
    }

    /// Searches `wanted` and nothing else.
    pub fn search(
        &mut self,
        wanted: Option<(&Table, Millis)>,
        relaxed: bool,
        context: &mut Context,
    ) {
        let searching = wanted.map(|(table, patience)| (self.hasher.hash_one(table), patience));
        if std::mem::replace(&mut self.searching, searching) != searching {
            let search = |(table, patience): (&Table, _)| Search {
                table: Box::new(table.clone()),
                relaxed,
                patience,
            };
            context.effects.push(Effect::Solve(wanted.map(search)));
        }
    }
}

impl SpiderScreen {
    pub fn solved(&mut self, table: Table, relaxed: bool, verdict: Verdict, context: &mut Context) {
        if relaxed == self.game().relaxed {
            self.advice.learn(table, relaxed, verdict);
            // A hint given before the answer came gives way to one that wins.
            if self.hint.is_some_and(|hint| !hint.wins)
                && self.advice.winning_move(self.game().table()).is_some()
            {
                self.show_hint(context);
            }
            self.consult(context);
        }
    }

    /// For when the solver will not answer. The next move or question starts it again.
    pub fn give_up_search(&mut self, context: &mut Context) {
        self.advice.searching = None;
        if self.advice.question.take().is_some() {
            context.notice = None;
        }
    }

    pub(super) fn ask(&mut self, question: Question, context: &mut Context) {
        self.advice.known.retain(|_, known| *known != Known::Unsure);
        self.advice.question = Some(question);
        context.offer(
            context.words.say("thinking"),
            context.button("stop", "close", SpiderAction::Stop),
        );
        self.consult(context);
    }

    /// Answers the player's question if that is now possible, and keeps the solver on what is not yet known.
    pub(super) fn consult(&mut self, context: &mut Context) {
        let game = &self.save.game;
        let (table, relaxed) = (game.table(), game.relaxed);
        if table.is_won() || !self.attended {
            return self.advice.search(None, relaxed, context);
        }
        if self.advice.question == Some(Question::Rewind) {
            return self.rewind(context);
        }
        let Some(known) = self.advice.about(table) else {
            return self.advice.search(Some((table, PATIENCE)), relaxed, context);
        };
        self.advice.search(None, relaxed, context);
        let in_the_open =
            table.stock().is_empty() && table.columns().iter().all(|column| column.face_down == 0);

        match (self.advice.question.take(), known) {
            (Some(Question::ShowMe), Known::Won(_)) => self.autoplay(Autoplay::ShowMe, context),
            (Some(_), Known::Won(_)) => context.offer(
                context.words.say("can-be-won"),
                context.button("hint-next", "hint", SpiderAction::Hint),
            ),
            (Some(_), Known::Lost) => offer_rewind("cannot-be-won", context),
            (Some(_), Known::Unsure) => offer_rewind("no-win-found", context),
            (None, Known::Won(_))
                if in_the_open && self.playing.is_none() && context.notice.is_none() =>
            {
                context.offer(
                    context.words.say("can-finish"),
                    context.button("finish", "solve", SpiderAction::Finish),
                );
            }
            (None, _) => {}
        }
    }

    /// Every position before a winnable one is winnable too, so the last can be found by halving.
    fn rewind(&mut self, context: &mut Context) {
        let (game, relaxed) = (&self.save.game, self.save.game.relaxed);
        let (count, from) =
            (game.moves().len() + 1, |first| (first..).zip(game.positions_from(first)));
        let good = from(0).filter(|(_, table)| self.advice.winning_move(table).is_some()).last();
        let good = good.map(|(moves, _)| moves);
        let first = good.map_or(0, |good| good + 1);
        let is_settled = |(_, table): &(usize, Table)| self.advice.about(table).is_some();
        let bad = (first < count).then(|| from(first).find(is_settled)).flatten().map(|it| it.0);
        if first < bad.unwrap_or(count) {
            let probe = game.position(bad.map_or(count - 1, |bad| (first + bad) / 2));
            return self.advice.search(Some((&probe, REWIND_PATIENCE)), relaxed, context);
        }
        self.advice.question = None;
        let Some(good) = good else { return context.tell("never-winnable") };
        let undone = count - 1 - good;
        self.save.game.go_to(good);
        self.after_move(context);
        context.notify(if undone == 0 {
            context.words.say("can-be-won")
        } else {
            context.words.count("taken-back", undone)
        });
    }
}

/// Gives bad news, with the way back to where the game could be won.
pub fn offer_rewind(news: &str, context: &mut Context) {
    context
        .offer(context.words.say(news), context.button("rewind", "rewind", SpiderAction::Rewind));
}
