//! A game of Spider being played: its moves, its clock, its save and its part in the statistics.

use crate::scene::Millis;
use crate::screens::clock::Clock;
use crate::screens::context::Context;
use crate::spider::{Deal, Game, Move, Refusal};
use crate::store::{Entry, Event, SaveId, SpiderSave, Write};

pub struct Session {
    save: SpiderSave,
    previous: Option<SpiderSave>,
    clock: Clock,
    is_active: bool,
    won_at: Option<Millis>,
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
    /// Plays a move in place of all but the first so many.
    PlayAfter {
        moves: usize,
        then: Move,
    },
}

pub struct Happened {
    /// For the first time in this game.
    pub has_won: bool,
}

impl Session {
    pub fn new(save: SpiderSave, previous: Option<SpiderSave>) -> Session {
        Session { clock: Clock::at(save.clock), save, previous, is_active: false, won_at: None }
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
        self.previous.is_some()
    }

    /// "Show me" has played some of it, so a win is not the player's own.
    pub fn was_shown(&self) -> bool {
        self.save.shown
    }

    pub fn mark_shown(&mut self) {
        self.save.shown = true;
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
        let game = &mut self.save.game;
        match step {
            Step::Play(step) => game.play(step)?,
            Step::Click { column, index } => game.click(column, index)?,
            Step::Undo => game.undo(),
            Step::Redo => game.redo(),
            Step::GoTo(moves) => game.go_to(moves),
            Step::PlayAfter { moves, then } => {
                game.go_to(moves);
                game.play(then)?;
            }
        }
        Ok(self.record_position(context))
    }

    pub fn deal(&mut self, deal: Deal, context: &mut Context) -> Happened {
        let mut next = SpiderSave::new(Game::deal(deal));
        // A game never touched is not worth having back, or keeping.
        if !self.save.started {
            next.id = self.save.id;
        }
        self.switch_to(next, context)
    }

    /// `None` if there is no previous game.
    pub fn go_to_previous(&mut self, context: &mut Context) -> Option<Happened> {
        self.previous.take().map(|previous| self.switch_to(previous, context))
    }

    fn switch_to(&mut self, next: SpiderSave, context: &mut Context) -> Happened {
        if self.save.started && !self.save.ended {
            self.count(Event::Abandoned, context);
        }
        self.write(context);
        self.clock = Clock::at(next.clock);
        let left = std::mem::replace(&mut self.save, next);
        if left.started {
            self.previous = Some(left);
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
            self.count(Event::Started, context);
        }
        let has_won = is_won && !self.save.ended;
        if has_won {
            self.save.ended = true;
            let (score, time) = (self.game().score(), self.clock.read(context.now));
            self.count(
                if self.save.shown { Event::Shown } else { Event::Won { score, time } },
                context,
            );
        }
        self.write(context);
        Happened { has_won }
    }

    fn count(&self, event: Event, context: &mut Context) {
        match event {
            Event::Started => context.log(Entry::GameStarted),
            Event::Won { .. } | Event::Shown => context.log(Entry::GameFinished),
            Event::Abandoned => {}
        }
        let Some(Deal { suits, .. }) = self.game().name() else { return };
        context.statistics.record(suits, event);
        if !context.kiosk {
            context.write(Write::Statistics(suits, event));
        }
    }

    fn write(&mut self, context: &mut Context) {
        self.save.clock = self.clock.read(context.now);
        context.write(Write::Spider(self.save.clone()));
    }
}
