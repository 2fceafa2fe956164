//! A card game's statistics. `V` is the game's `Variant`.

use std::collections::BTreeSet;

use crate::games::cards::rules::{Deal, Variant};
use crate::ui::calendar;

const RECENT_GAMES: usize = 30;

/// The help that a player had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// The number of positions in which the player had a hint or an answer from the solver.
    pub hints: u32,
    pub undos: u32,
    /// True if the counts may be incomplete, because the game was imported from a file or was begun
    /// in a release that did not count help.
    pub is_partly_unknown: bool,
}

impl Help {
    pub fn is_none(self) -> bool {
        self == Help::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// Won by "Show me" or mostly by hints. This does not count as a win or towards any record.
    Shown,
    /// Lost, or left for another game. It may yet be taken up again and won.
    Left,
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played<V> {
    pub deal: Deal<V>,
    /// The local date, in days since 1970.
    pub day: i64,
    pub ending: Ending,
    pub score: i64,
    /// The playing time, in milliseconds.
    pub time: u64,
    pub moves: u32,
    pub help: Help,
}

impl<V> Played<V> {
    /// Whether the game was won with no hint and no undo.
    pub fn is_clean_win(&self) -> bool {
        self.ending == Ending::Won && self.help.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<V> {
    Started(V),
    Ended(Played<V>),
    /// Clears the statistics, except for the record of which daily deals were won.
    Reset,
}

/// A personal record that a win can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    FirstWin,
    Score,
    Time,
    Moves,
    Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub count: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: Option<i64>,
    /// Milliseconds.
    pub best_time: Option<u64>,
    pub fewest_moves: Option<u32>,
}

impl Wins {
    /// The records that `win` would set if it were added.
    pub fn feats<V>(&self, win: &Played<V>) -> Vec<Feat> {
        let feats = [
            (Feat::FirstWin, self.count == 0),
            (Feat::Score, self.best_score.is_some_and(|best| win.score > best)),
            (Feat::Time, self.best_time.is_some_and(|best| win.time < best)),
            (Feat::Moves, self.fewest_moves.is_some_and(|best| win.moves < best)),
            (Feat::Streak, self.streak > 0 && self.streak >= self.best_streak),
        ];
        feats.into_iter().filter_map(|(feat, is_so)| is_so.then_some(feat)).collect()
    }

    /// Adds a game as a win if `counts` is true, and otherwise ends the streak.
    fn record<V>(&mut self, game: &Played<V>, counts: bool) {
        if !counts {
            self.streak = 0;
            return;
        }
        self.count = self.count.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        self.best_score = self.best_score.max(Some(game.score));
        self.best_time = Some(self.best_time.unwrap_or(u64::MAX).min(game.time));
        self.fewest_moves = Some(self.fewest_moves.unwrap_or(u32::MAX).min(game.moves));
    }
}

/// The totals for one variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    /// How many of the `played` games date from a release that did not count help, and so could not
    /// be clean wins.
    pub played_uncounted: u32,
    /// The number of games that ended as `Ending::Shown`.
    pub shown: u32,
    pub all: Wins,
    /// The wins with no hint and no undo.
    pub clean: Wins,
    /// The days, counted from 1970, whose deal of the day has been won.
    pub days: BTreeSet<i64>,
}

impl Tally {
    /// The current streak of daily deals won. It ends today, or yesterday if today's is not yet
    /// won.
    pub fn days_in_a_row(&self, today: i64) -> usize {
        calendar::days_in_a_row(&self.days, today)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics<V> {
    /// The totals in the order of `Variant::ALL`.
    tallies: Vec<Tally>,
    /// The most recent games, newest first.
    recent: Vec<Played<V>>,
}

impl<V: Variant> Default for Statistics<V> {
    fn default() -> Self {
        Statistics::new(vec![Tally::default(); V::ALL.len()], Vec::new())
    }
}

impl<V: Variant> Statistics<V> {
    /// `tallies` has one for each variant.
    pub fn new(tallies: Vec<Tally>, recent: Vec<Played<V>>) -> Self {
        Statistics { tallies, recent }
    }

    pub fn of(&self, variant: V) -> &Tally {
        &self.tallies[variant.index()]
    }

    pub fn recent(&self) -> &[Played<V>] {
        &self.recent
    }

    pub fn is_recent(&self, deal: Deal<V>) -> bool {
        self.recent.iter().any(|game| game.deal == deal)
    }

    pub fn record(&mut self, event: Event<V>) {
        match event {
            Event::Started(variant) => {
                let played = &mut self.tallies[variant.index()].played;
                *played = played.saturating_add(1);
            }
            Event::Ended(game) => self.end(game),
            Event::Reset => {
                self.recent.clear();
                for tally in &mut self.tallies {
                    *tally = Tally { days: std::mem::take(&mut tally.days), ..Tally::default() };
                }
            }
        }
    }

    fn end(&mut self, game: Played<V>) {
        let tally = &mut self.tallies[game.deal.variant.index()];
        tally.shown = tally.shown.saturating_add((game.ending == Ending::Shown).into());
        tally.all.record(&game, game.ending == Ending::Won);
        tally.clean.record(&game, game.is_clean_win());
        // If the statistics were reset during this game, it is missing from `played`. Keep `played`
        // at least as large as the number of games won or shown.
        tally.played = tally.played.max(tally.all.count.saturating_add(tally.shown));
        if game.ending == Ending::Won {
            tally.days.extend(game.deal.day_of(game.day));
        }
        self.recent.retain(|other| other.deal != game.deal || other.ending != Ending::Left);
        self.recent.insert(0, game);
        self.recent.truncate(RECENT_GAMES);
    }
}
