//! The `GameScreen` for an ordinary game of Spider. Every move goes through this module, so that
//! the card animations, the advisor and the sound stay in step with the game.

mod advice;
mod aids;
mod drawing;
mod input;

use super::advisor::Advisor;
use super::autoplay::Autoplay;
use super::hand::Hand;
use super::pick::Pick;
use super::review::Review;
use super::session::{Happened, Session, Step};
use super::shared_statistics::SharedStatistics;
use super::tableau::{RefusalMark, Tableau};
use super::view::{Scene, TableLayer};
use super::{panel, speech, win};
use crate::games::screen::{AFTER_PLAYING_ITSELF, Accessible, GameScreen};
use crate::games::spider::jobs::{Advice, Solved};
use crate::games::spider::rules::{Deal, Move, Refusal};
use crate::games::spider::saves::SpiderSave;
use crate::protocol::{Answer, Sound};
use crate::scene::Millis;
use crate::store::SaveId;
use crate::ui::Context;
use crate::words::sentences;

pub struct SpiderScreen {
    session: Session,
    tableau: Tableau,
    hand: Option<Hand>,
    pick: Option<Pick>,
    is_speech_on: bool,
    /// Whether each column is labelled with its number key. Set once one of those keys is pressed.
    shows_keys: bool,
    advisor: Advisor,
    /// The last value seen of the `coach` setting, kept so that a change can reset the advisor.
    is_coached: bool,
    review: Option<Review>,
    autoplay: Option<Autoplay>,
    /// When the player dealt a row from the stock. `None` unless that was the latest move.
    dealt_at: Option<Millis>,
    table_layer: TableLayer,
}

impl SpiderScreen {
    pub fn new(
        save: SpiderSave,
        earlier: Vec<SpiderSave>,
        statistics: SharedStatistics,
        context: &mut Context,
    ) -> SpiderScreen {
        if let Some(deal) = save.game.name() {
            context.change_settings(|settings| settings.spider_mut().suits = deal.suits);
        }
        let (session, (tableau, advisor, table_layer)) =
            (Session::new(save, earlier, statistics), Default::default());
        let mut screen = SpiderScreen {
            session,
            tableau,
            hand: None,
            pick: None,
            is_speech_on: false,
            shows_keys: false,
            advisor,
            is_coached: context.settings().spider().coach,
            review: None,
            autoplay: None,
            dealt_at: None,
            table_layer,
        };
        screen.rearrange(context);
        let happened = screen.session.record_position(context);
        screen.show_position(happened, None, context);
        if screen.session.was_left() && !context.notices.has_notice() {
            context.tell("game-left");
        }
        screen
    }

    /// Applies a step to the game and updates the screen. Returns false if the rules refuse the
    /// step, in which case the player is told why.
    fn apply_step(&mut self, step: Step, context: &mut Context) -> bool {
        let result = self.session.apply(step, context);
        let is_allowed = result.is_ok();
        match result {
            Ok(happened) => {
                context.narrate(match step {
                    Step::Undo => context.words.say("say-undone"),
                    Step::GoTo(_) | Step::Visit(_) => self.read_out(None, context),
                    _ => speech::result(self.session.game(), &context.words),
                });
                self.review.take_if(|_| !matches!(step, Step::Visit(_)));
                self.show_position(
                    happened,
                    if let Step::Play(step) = step { Some(step) } else { None },
                    context,
                )
            }
            Err(refusal) => self.explain_refusal(step, refusal, context),
        }
        is_allowed
    }

    /// Applies a move that the player asked for, and plays its sound.
    fn play(&mut self, step: Step, context: &mut Context) {
        if !self.apply_step(step, context) {
            return;
        }
        let has_dealt = self.session.game().moves().last() == Some(&Move::Deal);
        self.dealt_at = has_dealt.then_some(context.now);
        context.play(if has_dealt { Sound::Deal } else { Sound::Snap });
    }

    /// Updates the cards, notices and advisor after the position has changed. `played` is the move
    /// that changed it, if the step was a `Step::Play`.
    fn show_position(&mut self, happened: Happened, played: Option<Move>, context: &mut Context) {
        let game = self.session.game();
        (self.dealt_at, self.pick) = (None, None);
        self.tableau.follow_move(game, context);
        context.notices.dismiss();
        self.advisor.follow_move(played, game, context);
        if happened.has_won {
            context.play(Sound::Win);
            context.narrate(sentences(
                win::lines(&self.session, context).into_iter().map(|line| line.text),
            ));
        }
        if self.session.is_won() {
            self.autoplay = None;
        }
        self.consult(context);
    }

    fn show_other_game(&mut self, happened: Happened, context: &mut Context) {
        self.advisor.reset(context);
        self.review = None;
        self.tableau.gather_in_stock(self.session.game());
        context.narrate(self.read_out(None, context));
        self.show_position(happened, None, context);
    }

    fn deal(&mut self, deal: Deal, context: &mut Context) {
        let happened = self.session.deal(deal, context);
        self.show_other_game(happened, context);
        context.play(Sound::Deal);
        if self.session.help().undos > 0 && context.policy().keeps_records() {
            context.tell("deal-known");
        }
    }

    /// Plays a deal of the day, resuming the unfinished game of that deal if there is one.
    fn play_daily(&mut self, deal: Deal, context: &mut Context) {
        if self.session.game().name() == Some(deal) && !self.session.is_won() {
            return context.tell("daily-under-way");
        }
        match self.session.go_back_to(deal, context) {
            Some(happened) => self.show_other_game(happened, context),
            None => self.deal(deal, context),
        }
    }

    fn explain_refusal(&mut self, step: Step, refusal: Refusal, context: &mut Context) {
        if let Step::Click { column, index } = step {
            self.tableau.mark_refusal(RefusalMark::Cards { column, index, since: context.now });
        }
        match refusal {
            Refusal::FaceDown => context.tell("face-down"),
            Refusal::NotARun => context.tell("not-a-run"),
            Refusal::DoesNotFit(card) => {
                let ranks = [("rank", card.rank.into()), ("higher", (card.rank + 1).into())];
                context.notify(context.words.fill("does-not-fit", ranks));
            }
            Refusal::NoStock => context.tell("no-stock"),
            Refusal::EmptyColumn => {
                self.tableau.mark_refusal(RefusalMark::EmptyColumns);
                context.tell("empty-column");
            }
            Refusal::NoSuchColumn | Refusal::SameColumn | Refusal::NoSuchCards => {}
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            session: &self.session,
            tableau: &self.tableau,
            hand: self.hand,
            hint: self.review.as_ref().map_or(self.advisor.hint(), Review::better),
            mistake: self.review.as_ref().and_then(Review::mistake),
            shows_keys: self.shows_keys,
            pick: self.pick,
            stirring: None,
        }
    }
}

impl GameScreen for SpiderScreen {
    fn save_id(&self) -> SaveId {
        self.session.id()
    }

    fn is_under_way(&self) -> bool {
        self.session.game().can_undo() && !self.session.is_won()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if active == self.session.is_active() {
            return;
        }
        if !active {
            self.let_go(context);
            self.tableau.follow(self.session.game(), context);
            self.autoplay = None;
        }
        self.session.set_active(active, context);
        self.consult(context);
    }

    fn rearrange(&mut self, context: &mut Context) {
        if self.session.game().relaxed != context.settings().spider().relaxed_deal {
            self.session.set_relaxed(context.settings().spider().relaxed_deal);
            self.advisor.reset(context);
        }
        if std::mem::replace(&mut self.is_coached, context.settings().spider().coach)
            != context.settings().spider().coach
        {
            self.advisor.reset(context);
            self.review = None;
            context.notices.dismiss();
        }
        (self.hand, self.is_speech_on) = (None, context.settings().aids.speak);
        self.tableau.lay_out(panel::layout(self.session.game(), context), self.session.game());
        self.consult(context);
    }

    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        match answer.take::<Solved>().map_err(<dyn Answer>::take::<Advice>) {
            // Discard the verdict if the dealing rule has been changed since the search began.
            Ok(solved) if solved.relaxed != self.session.game().relaxed => return None,
            Ok(Solved { table, relaxed, verdict }) => self.advisor.learn(*table, relaxed, verdict),
            Err(Ok(advice)) => self.advisor.receive_advice(advice),
            Err(Err(other)) => return Some(other),
        }
        self.consult(context);
        None
    }

    fn give_up_jobs(&mut self, context: &mut Context) {
        self.advisor.give_up_search(context);
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(hand) = self.hand
            && let Some(due) = hand.long_press_at(self.session.game())
        {
            if context.now >= due {
                self.fan_out(hand.column(), context)
            } else {
                context.wake_at(due)
            }
        }
        self.advance_autoplay(context);
    }

    fn interrupt(&mut self, context: &mut Context) -> bool {
        let was_playing = self.autoplay.take().is_some();
        if was_playing && self.advisor.hint().is_none() {
            context.notices.dismiss();
        }
        was_playing
    }

    fn busy_until(&self, context: &Context) -> Option<Millis> {
        self.autoplay.map(|_| context.now + AFTER_PLAYING_ITSELF)
    }
}
