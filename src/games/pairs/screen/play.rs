//! The state of the screen, and what choosing a card does to it.

use rand::RngExt;

use super::close_up::{CloseUp, Print};
use super::layout::Layout;
use super::{panel, speech};
use crate::games::gentle::{Prompt, Prompter};
use crate::games::pairs::faces::{self, Chooser, Face};
use crate::games::pairs::paint::{self, Side};
use crate::games::pairs::rules::{Choice, Game, Style};
use crate::games::pairs::saves::PairsSave;
use crate::geometry::Point;
use crate::protocol::Sound;
use crate::scene::Millis;
use crate::store::{Entry, Save, SaveId};
use crate::ui::clock::Clock;
use crate::ui::sharp_copies::{SharpCopies, Wanted};
use crate::ui::{Context, random};

/// How long two cards that differ stay face up, in ordinary play and in gentle play.
const MISS_SHOWS: Millis = 2000;
const MISS_SHOWS_GENTLY: Millis = 4000;
/// In gentle play with the cards face down, a mismatch brings on a prompt only after this many
/// mismatches in a row.
const MISSES_BEFORE_HELP: usize = 3;

pub struct PairsScreen {
    pub(super) save: PairsSave,
    /// The other unfinished games, newest first.
    pub(super) earlier: Vec<PairsSave>,
    pub(super) clock: Clock,
    pub(super) is_active: bool,
    pub(super) layout: Layout,
    chooser: Chooser,
    pub(super) sharp_copies: SharpCopies,
    /// When each card was last turned over.
    pub(super) turned_at: Vec<Option<Millis>>,
    /// When the two mismatched cards that are showing will turn face down by themselves.
    turns_back_at: Option<Millis>,
    pub(super) close_up: Option<CloseUp>,
    /// The two cards that the Hint button has marked, in ordinary play.
    pub(super) hint: Option<[usize; 2]>,
    pub(super) help: Prompter,
    misses_in_a_row: usize,
    /// When the celebration began, which is when the last pair's enlarged picture closed.
    pub(super) finished_at: Option<Millis>,
}

/// Deals an ordinary or a gentle game, as the settings say. A gentle game ignores `players`.
pub fn new_game(pairs: usize, players: usize, seed: u64, context: &Context) -> PairsSave {
    let (style, players) = match context.settings() {
        settings if !settings.gentle => (Style::Ordinary, players),
        settings if settings.pairs().gentle_face_up => (Style::GentleFaceUp, 1),
        _ => (Style::GentleFaceDown, 1),
    };
    let game = Game::deal(pairs, players, style, &mut random::seeded(seed));
    PairsSave { id: SaveId::new(), game, seed, pictures: vec![None; pairs], clock: 0 }
}

impl PairsScreen {
    pub fn new(mut save: PairsSave, earlier: Vec<PairsSave>, context: &mut Context) -> PairsScreen {
        save.game.turn_back();
        let mut chooser = Chooser::default();
        chooser.choose(&mut save, &context.gallery);
        if !save.game.is_gentle() {
            context.change_settings(|settings| {
                let own = settings.pairs_mut();
                (own.pairs, own.players) = (save.game.pairs(), save.game.position().players);
            });
        }
        PairsScreen {
            earlier,
            clock: Clock::at(save.clock),
            is_active: false,
            layout: panel::layout(&save.game, context),
            chooser,
            sharp_copies: SharpCopies::default(),
            turned_at: vec![None; save.game.cards().len()],
            turns_back_at: None,
            close_up: None,
            hint: None,
            help: Prompter::new(context.now),
            misses_in_a_row: 0,
            finished_at: None,
            save,
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.save.game
    }

    pub(super) fn face(&self, card: usize, context: &Context) -> Face {
        Face::of(self.game().pair_of(card), &self.save, &context.gallery)
    }

    /// The image to draw on a card's front. For a photo, this is the sharpest copy loaded so far.
    pub(super) fn front<'a>(&'a self, face: &'a Face, context: &'a Context) -> Side<'a> {
        match face {
            Face::Drawing(name) => Side::Drawing(name),
            Face::Picture(picture) => {
                self.sharp_copies.best(picture, context).map_or(Side::Blank, Side::Photo)
            }
        }
    }

    pub(super) fn print_of(&self, card: usize, context: &Context) -> Print {
        let face = self.face(card, context);
        let caption = face.caption(context);
        Print::new(self.front(&face, context), caption.as_deref(), self.layout.room, context)
    }

    /// The enlarged picture of the pair just matched, or `None` if it is not on screen yet.
    pub(super) fn shown_close_up(&self, context: &Context) -> Option<CloseUp> {
        self.close_up.filter(|close_up| !context.wait_until(close_up.start))
    }

    pub(super) fn deal_anew(&mut self, context: &mut Context) {
        let (own, seed) = (context.settings().pairs().clone(), context.random.random());
        self.switch_to(new_game(own.pairs, own.players, seed, context), context);
        context.play(Sound::Deal);
    }

    /// Switches to the game `save`. If the current game is under way, it is added to `earlier`, so
    /// that the player can go back to it.
    pub(super) fn switch_to(&mut self, save: PairsSave, context: &mut Context) {
        let was_active = std::mem::take(&mut self.is_active);
        self.keep(context);
        let mut earlier = std::mem::take(&mut self.earlier);
        if self.save.is_under_way() {
            earlier.insert(0, self.save.clone());
        }
        *self = PairsScreen { is_active: was_active, ..PairsScreen::new(save, earlier, context) };
        self.keep(context);
        context.narrate(speech::summary(self.game(), &context.words));
    }

    /// Starts, continues or stops the clock, which runs while the game is under way.
    pub(super) fn run_clock(&mut self, context: &Context) {
        self.clock.run(self.is_active && self.save.is_under_way(), context);
    }

    /// Starts or stops the clock, and saves the game if it has been begun.
    pub(super) fn keep(&mut self, context: &mut Context) {
        self.run_clock(context);
        self.save.clock = self.clock.read(context.now);
        if self.game().is_begun() {
            context.save(self.save.clone());
        }
    }

    /// Turns a card over, or chooses it if it is face up. Returns false if the rules refuse it.
    pub(super) fn choose_card(&mut self, card: usize, context: &mut Context) -> bool {
        self.help.note_try(context.now);
        let was_begun = self.game().is_begun();
        let Some(choice) = self.change(context.now, |game| game.choose(card)) else { return false };
        (self.close_up, self.hint, self.turns_back_at) = (None, None, None);
        context.notices.dismiss();
        if !was_begun {
            context.log(Entry::GameStarted);
        }
        let caption = self.face(card, context).caption(context);
        context.narrate(speech::result(choice, card, caption.clone(), self.game(), &context.words));
        if choice == Choice::Match {
            let is_gentle = self.game().is_gentle();
            self.close_up = Some(CloseUp::new(card, caption.as_deref(), is_gentle, context.now));
        }
        context.play(match choice {
            Choice::Match => Sound::Chime(self.game().found() - 1),
            Choice::First | Choice::Miss => Sound::Snap,
        });
        if self.game().has_miss() {
            self.turns_back_at = self.time_to_look(context).map(|time| context.now + time);
        }
        if self.game().is_finished() {
            context.log(Entry::GameFinished);
        }
        self.adjust_help(choice, context.now);
        self.keep(context);
        true
    }

    /// How long two mismatched cards stay face up. Returns `None`, meaning until the next card is
    /// chosen, for a player who needs longer because they use switches, speech or dwell clicking.
    fn time_to_look(&self, context: &Context) -> Option<Millis> {
        let aids = context.settings().aids;
        let is_unhurried = aids.uses_switches() || aids.speak || aids.dwell > 0;
        let time = if self.game().is_gentle() { MISS_SHOWS_GENTLY } else { MISS_SHOWS };
        (!is_unhurried).then_some(time)
    }

    fn adjust_help(&mut self, choice: Choice, now: Millis) {
        match choice {
            Choice::Match => self.misses_in_a_row = 0,
            Choice::Miss => self.misses_in_a_row += 1,
            Choice::First => {}
        }
        // With the cards face down, a few mismatches are normal and do not mean that help is
        // needed.
        let is_stuck = self.game().style() == Style::GentleFaceUp
            || self.misses_in_a_row >= MISSES_BEFORE_HELP;
        match choice {
            Choice::Miss if is_stuck => self.help.note_wrong_move(now),
            // Once a prompt has revealed a pair, keep the prompt until a match is made.
            Choice::First | Choice::Miss if self.help.prompt() >= Prompt::Glow => {}
            _ => self.help.note_right_move(now),
        }
    }

    /// Applies `change` to the game, and starts the flip animation of each card that it turns over.
    fn change<T>(&mut self, now: Millis, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game().clone();
        let result = change(&mut self.save.game);
        for card in before.cards() {
            if before.is_face_up(card) != self.game().is_face_up(card) {
                self.turned_at[card] = Some(now);
            }
        }
        result
    }

    pub(super) fn end_close_up(&mut self, context: &mut Context) {
        if self.close_up.take().is_none() {
            return;
        }
        self.help.restart_pause(context.now);
        if self.game().is_finished() {
            self.finished_at = Some(context.now);
            context.play(Sound::Win);
            context.narrate(speech::verdict(self.game(), &context.words));
        }
    }

    /// Handles the timers that are due, and updates the cards' pictures from the gallery.
    pub(super) fn advance(&mut self, context: &mut Context) {
        if self.turns_back_at.take_if(|time| !context.wait_until(*time)).is_some() {
            self.change(context.now, Game::turn_back);
        }
        match self.close_up {
            // Nobody needs help while they are looking at a close-up.
            Some(close_up) if context.wait_until(close_up.end) => {
                self.help.restart_pause(context.now)
            }
            _ => self.end_close_up(context),
        }
        self.chooser.choose(&mut self.save, &context.gallery);
        let wanted = self.wanted_copies(context);
        self.sharp_copies.keep_only(&wanted, context);
    }

    /// The pictures that need a sharper copy, because they are drawn larger than their thumbnails
    /// allow. The most urgent comes first.
    fn wanted_copies(&self, context: &Context) -> Vec<Wanted> {
        let wanted = |pair: usize, size_of: &dyn Fn(Point) -> Point| {
            let picture = faces::picture_of(pair, &self.save, &context.gallery)?;
            let thumbnail = context.gallery.thumbnail_at_hand(picture)?;
            let shown = size_of(thumbnail.shape());
            // Rounded up, so that resizing the window does not decode every photo at every step.
            let side = (shown.longer_side() as u32).next_multiple_of(128);
            thumbnail.lacks_detail(shown).then(|| (picture.clone(), side))
        };
        let room = self.layout.room;
        let enlarged = self.close_up.and_then(|close_up| {
            wanted(self.game().pair_of(close_up.card), &|shape| room.fit(shape).size() * 0.9)
        });
        let on_card = |pair| wanted(pair, &|shape| paint::size_on_card(shape, self.layout.side()));
        enlarged.into_iter().chain((0..self.game().pairs()).filter_map(on_card)).collect()
    }
}
