//! A game of cards being played: its moves, its clock, its save and its part in the statistics.

use super::shared_statistics::SharedStatistics;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{Deal, Game, Move, Pile};
use crate::games::cards::saves::{
    CardSave, Ending, Event, Feat, Help, KEPT_GAMES, Played, Statistics,
};
use crate::scene::Millis;
use crate::store::{Entry, SaveId};
use crate::ui::Context;
use crate::ui::clock::Clock;

/// On a kiosk, a new move may discard up to this many redoable moves, as they are quick to make
/// again. If it would discard more, they are kept as a separate game: see `set_aside`.
const MOST_DISCARDED_MOVES: usize = 10;

pub struct Session<T: CardGame> {
    keeping: Keeping,
    save: CardSave<T>,
    /// Other games that have been begun, newest first.
    earlier: Vec<CardSave<T>>,
    statistics: SharedStatistics<T::Variant>,
    clock: Clock,
    is_active: bool,
    won_at: Option<Millis>,
    /// Whether a hint has been counted for the current position. Further hints in the same position
    /// are not counted.
    is_hinted: bool,
    broken: BrokenRecords,
}

/// What is written to disk.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Everything,
    /// The game is saved, but has no part in the statistics.
    Game,
    Nothing,
}

/// The records that this game's win broke.
#[derive(Default)]
pub struct BrokenRecords {
    /// Records among all wins.
    pub of_all: Vec<Feat>,
    /// Records among clean wins, which are those with no hints and no undos.
    pub of_clean: Vec<Feat>,
}

/// A change to the game's position: a move, or a jump within its history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Move),
    /// Moves the cards from `index` to the end of the pile. The game chooses their destination.
    Click {
        pile: Pile,
        index: usize,
    },
    Undo,
    Redo,
    /// Undoes or redoes moves until the game has this many.
    GoTo(usize),
    /// Like `GoTo`, but not counted as an undo. Used to step back through a hint.
    Visit(usize),
}

/// What resulted from a change of position.
pub struct Happened {
    /// Whether the game has just been won for the first time. Undoing and winning again does not
    /// count.
    pub has_won: bool,
}

impl<T: CardGame> Session<T> {
    /// A game that has no part in the statistics.
    pub fn apart(save: CardSave<T>, keeping: Keeping) -> Self {
        Session {
            keeping,
            ..Session::new(save, Vec::new(), SharedStatistics::new(Statistics::default()))
        }
    }

    pub fn new(
        save: CardSave<T>,
        earlier: Vec<CardSave<T>>,
        statistics: SharedStatistics<T::Variant>,
    ) -> Self {
        let (clock, broken) = (Clock::at(save.clock), BrokenRecords::default());
        Session {
            keeping: Keeping::Everything,
            clock,
            save,
            earlier,
            statistics,
            is_active: false,
            won_at: None,
            is_hinted: false,
            broken,
        }
    }

    pub fn id(&self) -> SaveId {
        self.save.id
    }

    pub fn game(&self) -> &Game<T> {
        &self.save.game
    }

    pub fn is_won(&self) -> bool {
        self.game().table().is_won()
    }

    pub fn won_at(&self) -> Option<Millis> {
        self.won_at
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn statistics(&self) -> &SharedStatistics<T::Variant> {
        &self.statistics
    }

    pub fn has_previous(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether the current game or an earlier one is a started, unfinished game of `deal`.
    pub fn has_begun(&self, deal: Deal<T::Variant>) -> bool {
        self.earlier.iter().chain([&self.save]).any(|save| is_begun(save, deal))
    }

    /// Whether this game is unfinished, and its deal is listed as abandoned among the recent games.
    pub fn was_left(&self) -> bool {
        self.save.started && !self.is_won() && self.listed_as_left().is_some()
    }

    /// Whether the statistics count this game as played, but have no result for it yet.
    pub fn is_undecided(&self, context: &Context) -> bool {
        let is_counted =
            self.save.started && self.game().name().is_some() && context.policy().keeps_records();
        is_counted && !self.save.ended && !self.was_left()
    }

    fn listed_as_left(&self) -> Option<Played<T::Variant>> {
        let is_it =
            |it: &Played<_>| Some(it.deal) == self.game().name() && it.ending == Ending::Left;
        self.statistics.read().recent().iter().copied().find(is_it)
    }

    /// Whether a win does not count as the player's own, because "Show me" was used or there were
    /// hints for more than half of the moves.
    pub fn was_shown(&self) -> bool {
        self.save.shown
    }

    pub fn mark_shown(&mut self) {
        self.save.shown = true;
    }

    pub fn help(&self) -> Help {
        self.save.help
    }

    pub fn broken(&self) -> &BrokenRecords {
        &self.broken
    }

    pub fn count_hint(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_hinted, true) && !self.save.ended {
            self.save.help.hints = self.save.help.hints.saturating_add(1);
            self.write(context);
        }
    }

    /// Records the game as lost in the statistics. The player may still carry on with it.
    pub fn give_up(&mut self, context: &mut Context) {
        let moves = self.game().moves().len() as u32;
        let is_listed = self.listed_as_left().is_some_and(|it| it.moves == moves);
        if self.save.started && !self.save.ended && !is_listed {
            self.count_end(Ending::Left, context);
        }
    }

    /// Removes one undo from the count. Used when a restart is taken back before any move is made,
    /// since the player has gained nothing from it.
    pub fn forgive_undo(&mut self) {
        if !self.save.ended {
            self.save.help.undos = self.save.help.undos.saturating_sub(1);
        }
    }

    /// Removes one hint from the count, and treats the position as already counted. Used when the
    /// player steps back through a hint, so that looking at a move twice costs nothing more.
    pub fn forgive_hint(&mut self) {
        self.is_hinted = true;
        if !self.save.ended {
            self.save.help.hints = self.save.help.hints.saturating_sub(1);
        }
    }

    pub fn set_relaxed(&mut self, relaxed: bool) {
        self.save.game.relaxed = relaxed;
    }

    pub fn is_active(&self) -> bool {
        self.is_active
    }

    pub fn set_active(&mut self, is_active: bool, context: &mut Context) {
        self.is_active = is_active;
        self.run_clock(context);
        if !is_active {
            self.write(context);
        }
    }

    pub fn apply(&mut self, step: Step, context: &mut Context) -> Result<Happened, T::Refusal> {
        let prefer = T::preference(context.settings());
        let drops_much = self.keeping == Keeping::Everything
            && context.policy().shares_games()
            && self.game().moves_to_redo() > MOST_DISCARDED_MOVES;
        let earlier = drops_much.then(|| self.save.clone());
        let game = &mut self.save.game;
        let before = game.moves().len();
        match step {
            Step::Play(step) => game.play(step)?,
            Step::Click { pile, index } => game.click(pile, index, prefer)?,
            Step::Undo => game.undo(),
            Step::Redo => game.redo(),
            Step::GoTo(moves) | Step::Visit(moves) => game.go_to(moves),
        }
        if game.moves().len() < before && !matches!(step, Step::Visit(_)) && !self.save.ended {
            self.save.help.undos = self.save.help.undos.saturating_add(1);
        }
        if let Some(earlier) =
            earlier.filter(|_| matches!(step, Step::Play(_) | Step::Click { .. }))
        {
            self.set_aside(earlier, context);
        }
        self.is_hinted = false;
        Ok(self.record_position(context))
    }

    /// Keeps `earlier`, with all its moves redone, as the previous game, and gives the current game
    /// a new save id. A new move after Restart discards the moves that could be redone, and on a
    /// kiosk those may be another visitor's game.
    fn set_aside(&mut self, mut earlier: CardSave<T>, context: &mut Context) {
        earlier.game.go_to(usize::MAX);
        context.save(earlier.clone());
        self.remember(earlier);
        self.save.id = SaveId::new();
    }

    fn remember(&mut self, earlier: CardSave<T>) {
        self.earlier.insert(0, earlier);
        self.earlier.truncate(KEPT_GAMES - 1);
    }

    /// Whether the player has seen this deal, either in a recent game or in the current one.
    pub fn knows(&self, deal: Deal<T::Variant>) -> bool {
        self.statistics.read().is_recent(deal)
            || (self.save.started && self.game().name() == Some(deal))
    }

    pub fn deal(&mut self, deal: Deal<T::Variant>, context: &mut Context) -> Happened {
        let mut next = CardSave::new(Game::deal(deal));
        // Dealing the same cards again amounts to a restart, so it counts as an undo.
        next.help.undos = self.knows(deal).into();
        // If the current game was never started, it is not worth keeping, so overwrite its save.
        if !self.save.started {
            next.id = self.save.id;
        }
        self.switch_to(next, context)
    }

    /// Switches to the previous game. Returns `None` if there is none.
    pub fn go_to_previous(&mut self, context: &mut Context) -> Option<Happened> {
        let previous = self.has_previous().then(|| self.earlier.remove(0))?;
        Some(self.switch_to(previous, context))
    }

    /// Switches to an earlier, unfinished game of `deal`. Returns `None` if there is none.
    pub fn go_back_to(
        &mut self,
        deal: Deal<T::Variant>,
        context: &mut Context,
    ) -> Option<Happened> {
        let earlier = self.earlier.extract_if(.., |save| is_begun(save, deal)).next()?;
        Some(self.switch_to(earlier, context))
    }

    fn switch_to(&mut self, next: CardSave<T>, context: &mut Context) -> Happened {
        self.give_up(context);
        self.write(context);
        (self.is_hinted, self.broken) = Default::default();
        self.clock = Clock::at(next.clock);
        let left = std::mem::replace(&mut self.save, next);
        if left.started {
            self.remember(left);
        }
        self.set_relaxed(T::is_relaxed(context.settings()));
        self.record_position(context)
    }

    /// Brings the clock, the statistics and the save up to date with the game.
    pub fn record_position(&mut self, context: &mut Context) -> Happened {
        let is_won = self.is_won();
        self.won_at = is_won.then(|| self.won_at.unwrap_or(context.now));
        if self.keeping == Keeping::Nothing {
            return Happened { has_won: false };
        }
        if self.game().can_undo() && !self.save.started {
            self.save.started = true;
            context.log(Entry::GameStarted);
            if let Some(deal) = self.counted_deal() {
                self.statistics.record(Event::Started(deal.variant), context);
            }
        }
        self.run_clock(context);
        let has_won = is_won && !self.save.ended;
        if has_won {
            self.save.ended = true;
            self.save.shown |= self.save.help.hints as usize > self.game().moves().len() / 2;
            context.log(Entry::GameFinished);
            self.count_end(if self.save.shown { Ending::Shown } else { Ending::Won }, context);
        }
        self.write(context);
        Happened { has_won }
    }

    /// Starts, continues or stops the clock, which runs from the first move until the win.
    pub fn run_clock(&mut self, context: &Context) {
        self.clock.run(self.is_active && self.save.started && !self.is_won(), context);
    }

    /// The deal under which the statistics list this game, if they do.
    fn counted_deal(&self) -> Option<Deal<T::Variant>> {
        self.game().name().filter(|_| self.keeping == Keeping::Everything)
    }

    fn count_end(&mut self, ending: Ending, context: &mut Context) {
        let (game, help) = (self.game(), self.save.help);
        let Some(deal) = self.counted_deal() else { return };
        let (score, moves, time) =
            (game.score(), game.moves().len() as u32, self.clock.read(context.now));
        let played = Played { deal, day: context.today(), ending, score, time, moves, help };
        // A kiosk announces no broken records, because strangers would have set them.
        if ending == Ending::Won && context.policy().keeps_records() {
            let tally = self.statistics.read().of(deal.variant).clone();
            let of_clean =
                if played.is_clean_win() { tally.clean.feats(&played) } else { Vec::new() };
            self.broken = BrokenRecords { of_all: tally.all.feats(&played), of_clean };
        }
        self.statistics.record(Event::Ended(played), context);
    }

    fn write(&mut self, context: &mut Context) {
        self.save.clock = self.clock.read(context.now);
        if self.keeping != Keeping::Nothing {
            context.save(self.save.clone());
        }
    }
}

fn is_begun<T: CardGame>(save: &CardSave<T>, deal: Deal<T::Variant>) -> bool {
    save.started && save.game.name() == Some(deal) && !save.game.table().is_won()
}
