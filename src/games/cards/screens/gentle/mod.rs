//! The `GameScreen` for a game of cards in gentle play. A tap anywhere on a pile plays what can be
//! played from it. A wrong move brings more help instead of an error message.

mod drawing;
mod guide;
mod input;

use rand::RngExt;

use super::action::CardAction;
use super::autoplay::{Autoplay, Purpose};
use super::panel::{self, SHORT_COLUMN_HEIGHT};
use super::session::{Keeping, Session, Step};
use super::win;
use crate::games::cards::CardGame;
use crate::games::cards::jobs::Solved;
use crate::games::cards::rules::{FOUNDATIONS, Move, Pick, STOCK};
use crate::games::cards::saves::CardSave;
use crate::games::cards::table::view::TableLayer;
use crate::games::cards::table::{Fit, Hand, Layout, Tableau, Taps, speech};
use crate::games::gentle::{self, Finale, GentleGame, Gesture, Prompter, Strip, Suggestion, cheer};
use crate::games::screen::GameScreen;
use crate::geometry::{Point, Rect, xy};
use crate::protocol::{Answer, Sound};
use crate::scene::Millis;
use crate::store::SaveId;
use crate::ui::{Action, Context};
use guide::{Guide, Way};

/// How long the reward's stars are delayed, to give the moved cards time to land.
const STAR_DELAY: Millis = 150;

pub struct GentleScreen<T: CardGame> {
    session: Session<T>,
    tableau: Tableau,
    hand: Option<Hand>,
    taps: Taps,
    /// The cards that wait to be given a pile.
    chosen: Option<Pick>,
    guide: Guide,
    help: Prompter,
    /// Where and when to show the stars that reward the last move.
    reward: Option<(Point, Millis)>,
    /// When the player dealt from the stock. `None` unless that was the latest move.
    dealt_at: Option<Millis>,
    /// When the Undo button was last used.
    undone_at: Option<Millis>,
    /// Set while the game plays its own last cards.
    finish: Option<Autoplay>,
    table_layer: TableLayer,
}

impl<T: CardGame> GentleScreen<T> {
    pub fn new(save: CardSave<T>, context: &mut Context) -> Self {
        let (session, help) = (Session::apart(save, Keeping::Game), Prompter::new(context.now));
        let (tableau, hand, taps, chosen, guide, reward, dealt_at, finish) = Default::default();
        let table_layer = TableLayer::new(T::NAME);
        let mut screen = GentleScreen {
            session,
            tableau,
            hand,
            taps,
            chosen,
            guide,
            help,
            reward,
            dealt_at,
            undone_at: None,
            finish,
            table_layer,
        };
        screen.rearrange(context);
        if !screen.session.game().can_undo() {
            screen.tableau.deal_out(
                screen.tableau.board().clone(),
                *screen.tableau.layout(),
                context,
            );
        }
        screen.session.record_position(context);
        screen
    }

    /// Whether the game can be lost, so that it needs an Undo button.
    fn has_undo(&self) -> bool {
        self.tableau.board().has_waste() && !self.session.is_won()
    }

    fn undo_button(context: &Context) -> Rect {
        let [first, last] = Strip::new(context).ends;
        first.towards(last, 0.5).rounded()
    }

    /// Changes the position, and updates the cards and the help. Returns whether the step won the
    /// game, or `None` if the rules refuse the step.
    fn apply(&mut self, step: Step, context: &mut Context) -> Option<bool> {
        let has_won = self.session.apply(step, context).ok()?.has_won;
        (self.chosen, self.hand, self.dealt_at, self.finish) = (None, None, None, None);
        context.notices.dismiss();
        self.tableau.follow_move(self.session.game().table().gentle_board(), context);
        self.help.note_right_move(context.now);
        self.guide.consult(self.session.game(), context);
        Some(has_won)
    }

    fn play(&mut self, step: Move, context: &mut Context) {
        let goes_on_finishing =
            self.finish.is_some() || self.tableau.board().finishing_move().is_none();
        let landing = if let Move::Shift { to, .. } = step {
            Some((to, self.tableau.end_of(to)))
        } else {
            None
        };
        let is_by_hand = self.finish.is_none();
        let Some(has_won) = self.apply(Step::Play(step), context) else { return };
        let (game, board) = (self.session.game(), self.tableau.board());
        self.dealt_at = (step == Move::Deal).then_some(context.now);
        if goes_on_finishing && board.finishing_move().is_some() {
            self.finish =
                Some(Autoplay::new(Purpose::Finish, context.now).after(step, context.now));
        }
        // Every move of the short game of Spider is progress. In Patience, stars for each would
        // patronise, so they are kept for the foundations.
        let rewarded =
            landing.filter(|&(to, _)| is_by_hand && (to >= FOUNDATIONS || !board.has_waste()));
        self.reward =
            rewarded.map(|(_, rect)| (rect.centre(), context.now + STAR_DELAY)).or(self.reward);
        if is_by_hand {
            context.narrate(speech::last_move(game, &context.words));
        }
        if has_won {
            context.narrate(context.words.say("you-won"));
        }
        context.play(match rewarded {
            _ if has_won => Sound::Win,
            Some(_) => Sound::Chime(game.moves().len() - 1),
            None => Sound::Snap,
        });
    }

    /// Takes back one move or, if the prompts are leading back, as many as it takes.
    fn undo(&mut self, context: &mut Context) {
        if self.guide.way() == Some(Way::DealAgain) {
            return self.deal_again(context);
        }
        let step = match self.guide.way() {
            Some(Way::GoBack(moves)) if self.help.prompt() > gentle::Prompt::None => {
                Step::GoTo(moves)
            }
            _ => Step::Undo,
        };
        if self.session.game().can_undo() && self.apply(step, context).is_some() {
            context.narrate(context.words.say("say-undone"));
        }
    }

    /// Replaces the game with an easy one, under the same save.
    fn deal_again(&mut self, context: &mut Context) {
        let game = T::gentle_game(T::choice(context.settings()).0, None, context.random.random());
        *self = Self::new(
            CardSave { id: self.session.id(), gentle: true, ..CardSave::new(game) },
            context,
        );
        self.set_active(true, context);
    }

    /// The move that the prompts suggest. While cards are chosen, it is one of theirs.
    fn suggested(&self) -> Option<Move> {
        let best = if let Some(Way::Play(step)) = self.guide.way() { Some(step) } else { None };
        let Some(pick) = self.chosen else { return best };
        let first = || self.tableau.board().targets(pick).first().map(|&to| pick.move_to(to));
        best.filter(|&step| Pick::of(step) == Some(pick)).or_else(first)
    }

    /// Where to tap for these cards. If the cards on them could move by themselves, it is only the
    /// part of the deepest that shows.
    fn handle_of(&self, pick: Pick) -> Rect {
        let has_rival =
            self.tableau.board().playable(pick.pile).any(|other| other.cards < pick.cards);
        if has_rival { self.tableau.strip_of(pick) } else { self.tableau.rect_of(pick) }
    }
}

impl<T: CardGame> GameScreen for GentleScreen<T> {
    fn save_id(&self) -> SaveId {
        self.session.id()
    }

    fn is_under_way(&self) -> bool {
        !self.session.is_won()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if active == self.session.is_active() {
            return self.session.run_clock(context);
        }
        self.let_go(context);
        self.session.set_active(active, context);
        match active {
            true => self.guide.consult(self.session.game(), context),
            false => self.guide.rest(context),
        }
    }

    fn rearrange(&mut self, context: &mut Context) {
        self.let_go(context);
        let (strip, board) = (Strip::new(context), self.session.game().table().gentle_board());
        let fit = Fit {
            column_height: SHORT_COLUMN_HEIGHT,
            scale: 1.0,
            ..panel::fit(strip.rest, context)
        };
        let layout = Layout::gentle(&board, strip, fit);
        if layout != *self.tableau.layout() {
            self.reward = None;
            self.tableau.lay_out(board, layout);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let Some(finish) = self.finish.filter(|_| self.session.is_active()) else { return };
        if !context.wait_until(finish.due())
            && let Some(step) = self.tableau.board().finishing_move()
        {
            self.play(step, context);
            self.finish.into_iter().for_each(|next| context.wake_at(next.due()));
        }
    }

    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        match answer.take::<Solved<T>>() {
            Ok(solved) => self.guide.learn(solved),
            Err(other) => return Some(other),
        }
        if self.session.is_active() {
            self.guide.consult(self.session.game(), context);
        }
        None
    }

    fn give_up_jobs(&mut self, _: &mut Context) {
        self.guide.give_up_search();
    }

    fn gentle(&self) -> Option<&dyn GentleGame> {
        Some(self)
    }

    fn gentle_mut(&mut self) -> Option<&mut dyn GentleGame> {
        Some(self)
    }
}

impl<T: CardGame> GentleGame for GentleScreen<T> {
    fn prompter(&self) -> &Prompter {
        &self.help
    }

    fn prompter_mut(&mut self) -> &mut Prompter {
        &mut self.help
    }

    fn suggestion(&self, context: &Context) -> Option<Suggestion> {
        let at = |rect: Rect| Some(Suggestion { from: rect, to: rect, gesture: Gesture::From });
        let step = match self.suggested() {
            _ if self.finish.is_some() => return None,
            None => return self.guide.way().and_then(|_| at(Self::undo_button(context))),
            Some(step) => step,
        };
        let (Some(pick), Move::Shift { to, .. }) = (Pick::of(step), step) else {
            return at(self.tableau.layout().lane(STOCK));
        };
        let gesture = match self.chosen {
            Some(_) => Gesture::To,
            None if context.settings().aids.choose_column => Gesture::FromThenTo,
            None => Gesture::From,
        };
        Some(Suggestion { from: self.handle_of(pick), to: self.tableau.end_of(to), gesture })
    }

    fn suggestion_in_words(&self, context: &Context) -> Option<String> {
        let words = &context.words;
        let Some(step) = self.suggested() else {
            return self.guide.way().map(|_| words.say("say-go-back"));
        };
        Some(words.fill(
            "say-try",
            [("move", speech::proposal(step, self.tableau.board(), words).into())],
        ))
    }

    fn new_game(&self) -> Option<Action> {
        self.has_undo().then(|| CardAction::NewGame.into())
    }

    fn play_suggestion(&mut self, context: &mut Context) {
        self.finish = None;
        match self.suggested() {
            Some(step) => self.play(step, context),
            None => self.undo(context),
        }
    }

    fn finale(&self, context: &Context) -> Option<Finale> {
        let (start, made) =
            (win::start(&self.session, &self.tableau)?, self.tableau.layout().room());
        let below = (0.33 * gentle::unit(context))
            .min(made.height() / 2.0 - cheer::next_button_side(context) / 2.0);
        Some(Finale { start, made, next_button: made.centre() + xy(0.0, below) })
    }
}
