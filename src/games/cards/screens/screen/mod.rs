//! The `GameScreen` for an ordinary game of cards. Every move goes through this module, so that the
//! card animations, the advisor and the sound stay in step with the game.

mod actions;
mod advice;
mod aids;
mod drawing;
mod input;
mod teaching;

use super::action::CardMenu;
use super::advisor::Advisor;
use super::autoplay::{Autoplay, Purpose};
use super::hint::Hint;
use super::lessons::OpenLesson;
use super::panel::{self, Tools};
use super::review::Review;
use super::review_page::ReviewPage;
use super::session::{Happened, Session, Step};
use super::shared_statistics::SharedStatistics;
use super::win;
use crate::games::cards::CardGame;
use crate::games::cards::jobs::{Advice, Solved};
use crate::games::cards::rules::{Board, Move, Pick};
use crate::games::cards::saves::CardSave;
use crate::games::cards::table::view::TableLayer;
use crate::games::cards::table::{Hand, Layout, RefusalMark, Tableau, Taps, notice_place, speech};
use crate::games::screen::{AFTER_PLAYING_ITSELF, Accessible, GameScreen};
use crate::geometry::Rect;
use crate::protocol::{Answer, Sound};
use crate::scene::Millis;
use crate::store::SaveId;
use crate::ui::{Context, Sheet};
use crate::words::sentences;

pub struct CardScreen<T: CardGame> {
    session: Session<T>,
    tableau: Tableau,
    /// The layout when no notice needs room.
    full_layout: Layout,
    bar: Rect,
    hand: Option<Hand>,
    taps: Taps,
    /// The cards that wait to be given a pile.
    chosen: Option<Pick>,
    is_speech_on: bool,
    /// Whether each column is labelled with its number key. Set once one of those keys is pressed.
    shows_keys: bool,
    advisor: Advisor<T>,
    /// The last value seen of the `coach` setting, kept so that a change can reset the advisor.
    is_coached: bool,
    /// A review takes the place of the table, and leaves the game as it is.
    review: Option<(Review, ReviewPage)>,
    lesson: Option<OpenLesson<T>>,
    autoplay: Option<Autoplay>,
    /// When the player dealt from the stock. `None` unless that was the latest move.
    dealt_at: Option<Millis>,
    /// Whether the player has yet to be asked which variant to play.
    asks_variant: bool,
    table_layer: TableLayer,
}

impl<T: CardGame> CardScreen<T> {
    pub fn new(
        save: CardSave<T>,
        earlier: Vec<CardSave<T>>,
        statistics: SharedStatistics<T::Variant>,
        asks_variant: bool,
        context: &mut Context,
    ) -> Self {
        if let Some(deal) = save.game.name() {
            context.change_settings(|settings| *T::choice_mut(settings).0 = deal.variant);
        }
        let mut screen = CardScreen {
            session: Session::new(save, earlier, statistics),
            tableau: Tableau::default(),
            full_layout: Layout::default(),
            bar: Rect::default(),
            hand: None,
            taps: Taps::default(),
            chosen: None,
            is_speech_on: false,
            shows_keys: false,
            advisor: Advisor::new(),
            is_coached: context.settings().cards().coach,
            review: None,
            lesson: None,
            autoplay: None,
            dealt_at: None,
            asks_variant,
            table_layer: TableLayer::new(T::NAME),
        };
        screen.rearrange(context);
        let happened = screen.session.record_position(context);
        screen.lay_out_game(context);
        screen.show_position(happened, None, context);
        if screen.session.was_left() && !context.notices.has_notice() {
            context.tell("game-left");
        }
        screen
    }

    /// The position as it is shown.
    fn board(&self) -> Board {
        let table = self.session.game().table();
        self.lesson.as_ref().map_or_else(|| table.board(), |it| T::LESSONS[it.index].board(table))
    }

    fn tools(&self) -> Tools {
        if self.lesson.is_some() { Tools::Lesson } else { Tools::Game }
    }

    fn hint(&self) -> Option<&Hint> {
        self.advisor.hint()
    }

    fn lay_out(&mut self, context: &Context) {
        let board = self.board();
        (self.full_layout, self.bar) = panel::layout(&self.session, &board, self.tools(), context);
        self.tableau.lay_out(board, notice_place::making_room(self.full_layout, context));
    }

    /// Does nothing while the player holds a card, so that the columns do not move under their finger.
    fn make_room_for_notice(&mut self, context: &Context) {
        if self.hand.is_none() {
            self.tableau.slide_to(notice_place::making_room(self.full_layout, context), context);
        }
    }

    /// Lays out a game that has just come to the table. One that has not been begun is dealt.
    fn lay_out_game(&mut self, context: &Context) {
        self.lay_out(context);
        let game = self.session.game();
        if !game.can_undo() && (game.name().is_some() || self.lesson.is_some()) {
            self.tableau.deal_out(self.board(), *self.tableau.layout(), context);
        }
    }

    /// Applies a step to the game and updates the screen. Returns false if the rules refuse the
    /// step, in which case the player is told why.
    fn apply_step(&mut self, step: Step, context: &mut Context) -> bool {
        // A card that is held while the game moves by itself may no longer be where it was taken.
        self.let_go(context);
        let happened = match self.session.apply(step, context) {
            Ok(happened) => happened,
            Err(refusal) => {
                self.explain_refusal(step, refusal, context);
                return false;
            }
        };
        context.narrate(match step {
            Step::Undo => context.words.say("say-undone"),
            Step::GoTo(_) | Step::Visit(_) => speech::read_out(None, &self.board(), &context.words),
            _ => speech::last_move(self.session.game(), &context.words),
        });
        self.show_position(
            happened,
            if let Step::Play(step) = step { Some(step) } else { None },
            context,
        );
        true
    }

    /// Applies a move that the player asked for, and plays its sound.
    fn play(&mut self, step: Step, context: &mut Context) {
        let was_all_but_won = self.tableau.board().finishing_move().is_some();
        if !self.apply_step(step, context) {
            return;
        }
        let board = self.tableau.board();
        let has_dealt = self.session.game().moves().last() == Some(&Move::Deal);
        self.dealt_at = has_dealt.then_some(context.now);
        context.play(if has_dealt && !board.has_waste() { Sound::Deal } else { Sound::Snap });
        // Only the move that leaves nothing to decide starts the finish. A player who has stopped
        // it, or has undone into it, may play the cards by hand.
        if board.finishing_move().is_some() && !was_all_but_won {
            self.start_autoplay(
                Purpose::Finish,
                self.tableau.settles_at().max(context.now),
                context,
            );
        }
    }

    /// Updates the cards, notices and advisor after the position has changed. `played` is the move
    /// that changed it, if the step was a `Step::Play`.
    fn show_position(&mut self, happened: Happened, played: Option<Move>, context: &mut Context) {
        (self.dealt_at, self.chosen) = (None, None);
        self.tableau.follow_move(self.board(), context);
        context.notices.dismiss();
        self.advisor.follow_move(played, self.session.game(), context);
        if happened.has_won {
            context.play(Sound::Win);
            context.narrate(sentences(
                win::lines(&self.session, context).into_iter().map(|line| line.text),
            ));
        }
        if self.session.is_won() {
            self.autoplay = None;
        }
        self.announce_lesson(None, context);
        self.consult(context);
    }

    fn show_other_game(&mut self, happened: Happened, context: &mut Context) {
        self.advisor.reset(context);
        (self.review, self.autoplay) = (None, None);
        context.notices.dismiss();
        self.lay_out_game(context);
        context.narrate(self.read_out(None, context));
        self.show_position(happened, None, context);
    }

    fn explain_refusal(&mut self, step: Step, refusal: T::Refusal, context: &mut Context) {
        if let Step::Click { pile, index } = step {
            let pick = self.tableau.board().pick_from(pile, index);
            self.tableau.mark_refusal(RefusalMark::Cards { pick, since: context.now });
        }
        if T::blames_gaps(refusal) {
            self.tableau.mark_refusal(RefusalMark::EmptyColumns);
        }
        match T::refusal_in_words(refusal, &context.words) {
            Some(text) if self.lesson.is_some() => self.announce_lesson(Some(text), context),
            Some(text) => context.notify(text),
            None => {}
        }
    }
}

impl<T: CardGame> GameScreen for CardScreen<T> {
    fn save_id(&self) -> SaveId {
        self.own_session().id()
    }

    fn is_under_way(&self) -> bool {
        self.own_session().game().can_undo() && !self.own_session().is_won()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if active == self.session.is_active() {
            return self.session.run_clock(context);
        }
        if !active {
            self.let_go(context);
            self.tableau.follow(context);
            self.autoplay = None;
        }
        self.session.set_active(active, context);
        if active && !context.notices.has_notice() {
            self.announce_lesson(None, context);
        }
        self.consult(context);
    }

    fn rearrange(&mut self, context: &mut Context) {
        let (relaxed, coach) =
            (T::is_relaxed(context.settings()), context.settings().cards().coach);
        if self.lesson.is_none() && self.session.game().relaxed != relaxed {
            self.session.set_relaxed(relaxed);
            self.advisor.reset(context);
        }
        if std::mem::replace(&mut self.is_coached, coach) != coach {
            self.advisor.reset(context);
            context.notices.dismiss();
        }
        self.is_speech_on = context.settings().aids.speak;
        self.let_go(context);
        self.tableau.close_fan(context);
        // A change of the settings that moves no card leaves the cards flying.
        let (layout, bar) = panel::layout(&self.session, &self.board(), self.tools(), context);
        if (layout, bar) != (self.full_layout, self.bar) {
            self.lay_out(context);
        }
        self.review = self.review.take().and_then(|(review, _)| self.with_page(review, context));
        self.consult(context);
    }

    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        match answer.take::<Solved<T>>().map_err(<dyn Answer>::take::<Advice<T>>) {
            // Discard the verdict if the dealing rule has been changed since the search began.
            Ok(solved) if solved.relaxed != self.session.game().relaxed => return None,
            Ok(solved) => self.advisor.learn(solved),
            Err(Ok(advice)) => self.advisor.receive_advice(advice),
            Err(Err(other)) => return Some(other),
        }
        self.consult(context);
        self.make_room_for_notice(context);
        None
    }

    fn give_up_jobs(&mut self, context: &mut Context) {
        self.advisor.give_up_search(context);
    }

    fn take_sheet(&mut self, _: &Context) -> Option<Sheet> {
        std::mem::take(&mut self.asks_variant).then(|| CardMenu::FirstGame.into())
    }

    fn tick(&mut self, context: &mut Context) {
        if self.asks_variant {
            context.change_settings(|settings| settings.cards_mut().suits_asked = true);
        }
        if let Some(hand) = self.hand
            && hand.long_press_at().is_some_and(|due| !context.wait_until(due))
        {
            self.fan_out(hand.pick().pile, context);
        }
        self.advance_autoplay(context);
        self.make_room_for_notice(context);
        if let Some(start) = win::start(&self.session, &self.tableau) {
            context.wait_until(start);
        }
    }

    fn interrupt(&mut self, context: &mut Context) -> bool {
        let was_playing = self.autoplay.take_if(|it| it.can_be_stopped(context.now)).is_some();
        if was_playing && self.hint().is_none() {
            context.notices.dismiss();
            self.consult(context);
        }
        was_playing
    }

    fn busy_until(&self, context: &Context) -> Option<Millis> {
        self.autoplay.map(|_| context.now + AFTER_PLAYING_ITSELF)
    }
}
