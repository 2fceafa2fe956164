//! A game of Spider being played: its moves, its clock, its save and its part in the statistics.

use crate::scene::Millis;
use crate::screens::clock::Clock;
use crate::screens::context::Context;
use crate::spider::{Deal, Game, Move, Prefer, Refusal};
use crate::store::{
    Ending, Entry, Event, Feat, Help, KEPT_GAMES, Played, SaveId, SpiderSave, Write,
};

/// This many moves are soon made again.
const LITTLE_WORK: usize = 10;

pub struct Session {
    save: SpiderSave,
    /// Other games that have been begun, newest first.
    earlier: Vec<SpiderSave>,
    clock: Clock,
    is_active: bool,
    won_at: Option<Millis>,
    /// The present position has been counted as a hint.
    is_hinted: bool,
    broken: Broken,
}

/// The records that this game's win broke.
#[derive(Default)]
pub struct Broken {
    pub of_all: Vec<Feat>,
    pub of_clean: Vec<Feat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Move),
    /// The game chooses where the cards go.
    Click {
        column: usize,
        index: usize,
    },
    Undo,
    Redo,
    /// Undoes or redoes until this many moves stand.
    GoTo(usize),
    /// The same for a review, whose steps are not the player's undos.
    Visit(usize),
}

pub struct Happened {
    /// For the first time in this game.
    pub has_won: bool,
}

impl Session {
    pub fn new(save: SpiderSave, earlier: Vec<SpiderSave>) -> Session {
        let (clock, broken) = (Clock::at(save.clock), Broken::default());
        Session { clock, save, earlier, is_active: false, won_at: None, is_hinted: false, broken }
    }

    pub fn id(&self) -> SaveId {
        self.save.id
    }

    pub fn game(&self) -> &Game {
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

    pub fn has_previous(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether this game or an earlier one is of that deal, and can be carried on.
    pub fn has_begun(&self, deal: Deal) -> bool {
        self.earlier.iter().chain([&self.save]).any(|save| is_begun(save, deal))
    }

    /// Whether the statistics list it as not won.
    pub fn was_left(&self, context: &Context) -> bool {
        self.save.started && !self.is_won() && self.listed_as_left(context).is_some()
    }

    /// Whether the statistics count it as played, and still wait for its result.
    pub fn is_undecided(&self, context: &Context) -> bool {
        let is_counted = self.save.started && self.game().name().is_some() && !context.kiosk;
        is_counted && !self.save.ended && !self.was_left(context)
    }

    fn listed_as_left(&self, context: &Context) -> Option<Played> {
        let is_it = |it: &Played| Some(it.deal) == self.game().name() && it.ending == Ending::Left;
        context.statistics.recent().iter().copied().find(is_it)
    }

    /// "Show me" has played some of it or hints most of it, so a win is not the player's own.
    pub fn was_shown(&self) -> bool {
        self.save.shown
    }

    pub fn mark_shown(&mut self) {
        self.save.shown = true;
    }

    pub fn help(&self) -> Help {
        self.save.help
    }

    pub fn broken(&self) -> &Broken {
        &self.broken
    }

    pub fn count_hint(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_hinted, true) && !self.save.ended {
            self.save.help.hints = self.save.help.hints.saturating_add(1);
            self.write(context);
        }
    }

    /// Counts the game as lost, though it may still be played on.
    pub fn give_up(&mut self, context: &mut Context) {
        let moves = self.game().moves().len() as u32;
        let is_listed = self.listed_as_left(context).is_some_and(|it| it.moves == moves);
        if self.save.started && !self.save.ended && !is_listed {
            self.count_end(Ending::Left, context);
        }
    }

    /// For a Restart that is taken back before any move, and so has shown nothing.
    pub fn forgive_undo(&mut self) {
        if !self.save.ended {
            self.save.help.undos = self.save.help.undos.saturating_sub(1);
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
        self.clock.run(is_active && !self.is_won(), context.now);
        if !is_active {
            self.write(context);
        }
    }

    pub fn apply(&mut self, step: Step, context: &mut Context) -> Result<Happened, Refusal> {
        let prefer = if context.settings.best_column { Prefer::Best } else { Prefer::Leftmost };
        let drops_much = context.kiosk && self.game().moves_to_redo() > LITTLE_WORK;
        let earlier = drops_much.then(|| self.save.clone());
        let game = &mut self.save.game;
        let before = game.moves().len();
        match step {
            Step::Play(step) => game.play(step)?,
            Step::Click { column, index } => game.click(column, index, prefer)?,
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

    /// A new move after Restart ends the chance to redo the old ones, and on a kiosk those may be
    /// somebody else's. So their game is kept as the one before, and this one gets a save of its own.
    fn set_aside(&mut self, mut earlier: SpiderSave, context: &mut Context) {
        earlier.game.go_to(usize::MAX);
        context.write(Write::Spider(earlier.clone()));
        self.remember(earlier);
        self.save.id = SaveId::new();
    }

    fn remember(&mut self, earlier: SpiderSave) {
        self.earlier.insert(0, earlier);
        self.earlier.truncate(KEPT_GAMES - 1);
    }

    pub fn knows(&self, deal: Deal, context: &Context) -> bool {
        context.statistics.is_recent(deal)
            || (self.save.started && self.game().name() == Some(deal))
    }

    pub fn deal(&mut self, deal: Deal, context: &mut Context) -> Happened {
        let mut next = SpiderSave::new(Game::deal(deal));
        // Dealing the same cards again is one more way to start over.
        next.help.undos = self.knows(deal, context).into();
        // A game never touched is not worth having back, or keeping.
        if !self.save.started {
            next.id = self.save.id;
        }
        self.switch_to(next, context)
    }

    /// `None` if there is no previous game.
    pub fn go_to_previous(&mut self, context: &mut Context) -> Option<Happened> {
        let previous = self.has_previous().then(|| self.earlier.remove(0))?;
        Some(self.switch_to(previous, context))
    }

    /// `None` if no earlier game of that deal is unfinished.
    pub fn go_back_to(&mut self, deal: Deal, context: &mut Context) -> Option<Happened> {
        let earlier = self.earlier.extract_if(.., |save| is_begun(save, deal)).next()?;
        Some(self.switch_to(earlier, context))
    }

    fn switch_to(&mut self, next: SpiderSave, context: &mut Context) -> Happened {
        self.give_up(context);
        self.write(context);
        (self.is_hinted, self.broken) = Default::default();
        self.clock = Clock::at(next.clock);
        let left = std::mem::replace(&mut self.save, next);
        if left.started {
            self.remember(left);
        }
        self.set_relaxed(context.settings.relaxed_deal);
        self.record_position(context)
    }

    /// Brings the clock, the statistics and the save up to date with the game.
    pub fn record_position(&mut self, context: &mut Context) -> Happened {
        let is_won = self.is_won();
        self.clock.run(self.is_active && !is_won, context.now);
        self.won_at = is_won.then(|| self.won_at.unwrap_or(context.now));
        if self.game().can_undo() && !self.save.started {
            self.save.started = true;
            context.log(Entry::GameStarted);
            if let Some(deal) = self.game().name() {
                context.record(Event::Started(deal.suits));
            }
        }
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

    fn count_end(&mut self, ending: Ending, context: &mut Context) {
        let (game, help) = (self.game(), self.save.help);
        let Some(deal) = game.name() else { return };
        let (score, moves, time) =
            (game.score(), game.moves().len() as u32, self.clock.read(context.now));
        let played = Played { deal, day: context.today(), ending, score, time, moves, help };
        // A kiosk's records would be those of strangers.
        if ending == Ending::Won && !context.kiosk {
            let tally = context.statistics.of(deal.suits);
            let of_clean =
                if played.is_clean_win() { tally.clean.feats(&played) } else { Vec::new() };
            self.broken = Broken { of_all: tally.all.feats(&played), of_clean };
        }
        context.record(Event::Ended(played));
    }

    fn write(&mut self, context: &mut Context) {
        self.save.clock = self.clock.read(context.now);
        context.write(Write::Spider(self.save.clone()));
    }
}

fn is_begun(save: &SpiderSave, deal: Deal) -> bool {
    save.started && save.game.name() == Some(deal) && !save.game.table().is_won()
}
