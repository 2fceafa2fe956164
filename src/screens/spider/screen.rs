//! Spider as the shell sees it. Every move is made here, so that the cards, the advisor and the
//! sound all follow it.

use rand::SeedableRng;
use serde_json::Value;

use super::action::{self, Question, SpiderAction};
use super::advisor::{Advisor, Finding};
use super::autoplay::{Autoplay, Purpose};
use super::describe::describe;
use super::hand::Hand;
use super::hint::Hint;
use super::pick::{Pick, Target};
use super::places::Pile;
use super::review::Review;
use super::saved_games::choose_deal;
use super::session::{Happened, Session, Step};
use super::tableau::{Objection, Tableau};
use super::view::{self, Scene, TableLayer};
use super::{choices, menus, notice_place, panel, speech, win};
use crate::geometry::Point;
use crate::scene::{Button, Key, Millis, Phase, Pointer, PointerId};
use crate::screens::action::{Action, GameValue};
use crate::screens::context::Context;
use crate::screens::effect::Sound;
use crate::screens::game::{AFTER_PLAYING_ITSELF, Clicked, DOUBLE_CLICK, Focusable, GameScreen};
use crate::screens::game_kind::GameKind;
use crate::screens::outcome::Outcome;
use crate::screens::widgets::{Menu, NoticeArea, Page, Painter};
use crate::screens::words::sentences;
use crate::spider::{Deal, Move, Prefer, Refusal};
use crate::store::{Event, SaveId, SpiderSave};

pub struct SpiderScreen {
    session: Session,
    tableau: Tableau,
    hand: Option<Hand>,
    pick: Option<Pick>,
    /// Speech is on.
    is_listening: bool,
    /// The columns show their keys, once one has been pressed.
    shows_keys: bool,
    advisor: Advisor,
    /// The setting that the advisor has been working to.
    is_coached: bool,
    review: Option<Review>,
    autoplay: Option<Autoplay>,
    /// When the last move was made, if the player dealt it.
    dealt_at: Option<Millis>,
    table_layer: TableLayer,
}

impl SpiderScreen {
    pub fn new(save: SpiderSave, earlier: Vec<SpiderSave>, context: &mut Context) -> SpiderScreen {
        if let Some(deal) = save.game.name() {
            context.change_settings(|settings| settings.suits = deal.suits);
        }
        let (session, (tableau, advisor, table_layer)) =
            (Session::new(save, earlier), Default::default());
        let mut screen = SpiderScreen {
            session,
            tableau,
            hand: None,
            pick: None,
            is_listening: false,
            shows_keys: false,
            advisor,
            is_coached: context.settings.coach,
            review: None,
            autoplay: None,
            dealt_at: None,
            table_layer,
        };
        screen.rearrange(context);
        let happened = screen.session.record_position(context);
        screen.show(happened, None, context);
        if screen.session.was_left(context) && !context.notices.has_notice() {
            context.tell("game-left");
        }
        screen
    }

    /// Returns whether the game allowed it. If not, the player is told why.
    fn make(&mut self, step: Step, context: &mut Context) -> bool {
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
                self.show(
                    happened,
                    if let Step::Play(step) = step { Some(step) } else { None },
                    context,
                )
            }
            Err(refusal) => self.explain(step, refusal, context),
        }
        is_allowed
    }

    /// A move of the player's own, which is heard.
    fn play(&mut self, step: Step, context: &mut Context) {
        if !self.make(step, context) {
            return;
        }
        let has_dealt = self.session.game().moves().last() == Some(&Move::Deal);
        self.dealt_at = has_dealt.then_some(context.now);
        context.play(if has_dealt { Sound::Deal } else { Sound::Snap });
    }

    /// A click moves the cards, or with that setting only chooses them. Cards that a hint is
    /// showing go where it shows.
    fn click(&mut self, column: usize, index: usize, context: &mut Context) {
        let (game, step) = (self.session.game(), Step::Click { column, index });
        let pick = Pick::from_card(column, index, game);
        let step = self
            .scene()
            .hinted_move(column)
            .filter(|&(cards, _)| cards == pick)
            .map_or(step, |(_, hinted)| Step::Play(hinted));
        match game.table().targets(column, pick.cards, Prefer::Leftmost) {
            _ if !context.settings.aids.choose_column => self.play(step, context),
            _ if self.pick.take() == Some(pick) => {}
            Ok(_) => self.take(pick, context),
            Err(refusal) => self.explain(step, refusal, context),
        }
    }

    /// A column's key sends chosen cards there, and otherwise clicks what the column can play.
    fn press_column(&mut self, column: usize, context: &mut Context) {
        self.shows_keys = true;
        let game = self.session.game();
        if let Some(pick) = self.pick.filter(|pick| pick.column != column) {
            return self.play(Step::Play(pick.move_to(column)), context);
        }
        let hinted = self.scene().hinted_move(column).map(|(pick, _)| pick);
        if let Some(pick) = self.pick.or(hinted).or_else(|| Pick::playable(column, game)) {
            self.click(column, game.table().columns()[column].cards.len() - pick.cards, context);
        }
    }

    fn take(&mut self, pick: Pick, context: &mut Context) {
        self.pick = Some(pick);
        context.notices.dismiss();
        context.narrate(context.words.say("say-chosen"));
    }

    fn show(&mut self, happened: Happened, played: Option<Move>, context: &mut Context) {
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
        self.advisor.start_afresh(context);
        self.review = None;
        self.tableau.gather_in_stock(self.session.game());
        context.narrate(self.read_out(None, context));
        self.show(happened, None, context);
    }

    fn deal(&mut self, deal: Deal, context: &mut Context) {
        let happened = self.session.deal(deal, context);
        self.show_other_game(happened, context);
        context.play(Sound::Deal);
        if self.session.help().undos > 0 && !context.kiosk {
            context.tell("deal-known");
        }
    }

    /// A day's deal that has been begun is carried on.
    fn play_daily(&mut self, deal: Deal, context: &mut Context) {
        if self.session.game().name() == Some(deal) && !self.session.is_won() {
            return context.tell("daily-under-way");
        }
        match self.session.go_back_to(deal, context) {
            Some(happened) => self.show_other_game(happened, context),
            None => self.deal(deal, context),
        }
    }

    fn explain(&mut self, step: Step, refusal: Refusal, context: &mut Context) {
        if let Step::Click { column, index } = step {
            self.tableau.object(Objection::Cards { column, index, since: context.now });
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
                self.tableau.object(Objection::EmptyColumns);
                context.tell("empty-column");
            }
            Refusal::NoSuchColumn | Refusal::SameColumn | Refusal::NoSuchCards => {}
        }
    }

    fn consult(&mut self, context: &mut Context) {
        if self.session.is_won() || !self.session.is_active() || self.review.is_some() {
            return self.advisor.rest(context);
        }
        let finding = self.advisor.consult(self.session.game(), context);
        if self.advisor.hint().is_some() {
            self.session.count_hint(context);
        }
        match finding {
            Some(Finding::Review(review)) => self.show_review(review, context),
            Some(Finding::Win) => {
                self.session.mark_shown();
                self.start_autoplay(Purpose::ShowMe, context);
            }
            Some(Finding::LastWinnable { moves }) => {
                let undone = self.session.game().moves().len() - moves;
                self.make(Step::GoTo(moves), context);
                match undone {
                    0 => context.tell("can-be-won"),
                    _ => context.notify(context.words.count("taken-back", undone)),
                }
            }
            Some(Finding::CanFinish)
                if self.autoplay.is_none() && !context.notices.has_notice() =>
            {
                let finish = context.button("finish", "solve", SpiderAction::Finish);
                context.notices.offer(context.words.say("can-finish"), finish);
            }
            Some(Finding::CanFinish) | None => {}
        }
    }

    fn show_review(&mut self, review: Review, context: &mut Context) {
        let step = Step::Visit(review.moves());
        self.review = Some(review).filter(|review| !review.is_over());
        self.make(step, context);
        if let Some(review) = &self.review {
            review.announce(self.session.game(), context);
        }
    }

    fn ask(&mut self, question: Question, context: &mut Context) {
        if question == Question::Review {
            self.session.give_up(context);
        }
        self.session.count_hint(context);
        self.review = None;
        self.advisor.ask(question, context);
        self.consult(context);
    }

    fn play_hint(&mut self, context: &mut Context) {
        let Some(step) = self.advisor.hint().map(Hint::step) else { return };
        self.play(Step::Play(step), context);
        if self.advisor.hint().is_some() {
            self.autoplay =
                Some(Autoplay::new(Purpose::Plan, context.now).after(step, context.now));
        }
    }

    fn start_autoplay(&mut self, purpose: Purpose, context: &mut Context) {
        self.autoplay = Some(Autoplay::new(purpose, context.now));
        context.notices.dismiss();
    }

    fn play_on(&mut self, context: &mut Context) {
        if let Some(autoplay) = self.autoplay.filter(|autoplay| autoplay.due() <= context.now) {
            let step = match autoplay.purpose() {
                Purpose::Plan => self.advisor.hint().map(Hint::step),
                _ => self.advisor.winning_move(self.session.game(), context),
            };
            self.autoplay = step.map(|step| autoplay.after(step, context.now));
            if !step.is_some_and(|step| self.make(Step::Play(step), context)) {
                self.autoplay = None;
            } else if self.autoplay.is_some() && autoplay.purpose() == Purpose::ShowMe {
                context.tell("showing");
            } else if autoplay.purpose() == Purpose::Plan && self.advisor.hint().is_none() {
                self.autoplay = None;
            }
        }
        if let Some(autoplay) = self.autoplay {
            context.wake_at(autoplay.due());
        }
    }

    fn press(&mut self, id: PointerId, at: Point, context: &mut Context) {
        let notice = notice_place::card(self.scene(), context);
        if self.hand.is_some()
            || notice.into_iter().chain([self.tableau.layout().bar()]).any(|rect| rect.contains(at))
        {
            return;
        }
        if let Some((pick, to)) = self.pick.zip(self.tableau.layout().column_at(at))
            && pick.targets(self.session.game(), self.tableau.layout()).contains(&to)
        {
            return self.play(Step::Play(pick.move_to(to)), context);
        }
        let card = self.tableau.card_at(at);
        if self.tableau.fan().is_some()
            && !card.is_some_and(|card| matches!(card.pile, Pile::Fan(_)))
        {
            return self.tableau.close_fan(self.session.game(), context);
        }
        match card.and_then(|card| Hand::on(card, id, at, context.now)) {
            Some(hand) if id == PointerId::Mouse(Button::Right) => {
                self.fan_out(hand.column(), context)
            }
            hand => self.hand = hand,
        }
    }

    fn fan_out(&mut self, column: usize, context: &Context) {
        if self.tableau.can_fan_out(column, self.session.game()) {
            self.let_go(context);
            self.tableau.fan_out(column, self.session.game(), context);
        }
    }

    fn let_go(&mut self, context: &Context) {
        if let Some(hand) = self.hand.take() {
            self.tableau.let_go(&hand.lifted(&self.tableau, context));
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
    fn kind(&self) -> GameKind {
        GameKind::Spider
    }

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
        if self.session.game().relaxed != context.settings.relaxed_deal {
            self.session.set_relaxed(context.settings.relaxed_deal);
            self.advisor.start_afresh(context);
        }
        if std::mem::replace(&mut self.is_coached, context.settings.coach) != context.settings.coach
        {
            self.advisor.start_afresh(context);
            self.review = None;
            context.notices.dismiss();
        }
        (self.hand, self.is_listening) = (None, context.settings.aids.speak);
        self.tableau.lay_out(panel::layout(self.session.game(), context), self.session.game());
        self.consult(context);
    }

    fn act(&mut self, action: &GameValue, began: Millis, context: &mut Context) {
        let Some(action) = action.get::<SpiderAction>() else { return };
        // Deal stays where it is, so a double click or a double key press would deal two rows.
        if action == SpiderAction::Deal
            && self.dealt_at.is_some_and(|dealt| began < dealt + DOUBLE_CLICK)
        {
            return;
        }
        self.let_go(context);
        self.tableau.close_fan(self.session.game(), context);
        let (game, suits) = (self.session.game(), context.settings.suits);
        match action {
            SpiderAction::Deal => self.play(Step::Play(Move::Deal), context),
            SpiderAction::Undo if game.can_undo() => _ = self.make(Step::Undo, context),
            SpiderAction::Redo if game.can_redo() => _ = self.make(Step::Redo, context),
            SpiderAction::Undo | SpiderAction::Redo => {}
            SpiderAction::Restart => {
                let back =
                    context.button("go-back", "redo", SpiderAction::Return(game.moves().len()));
                self.make(Step::GoTo(0), context);
                context.notices.offer(context.words.say("restarted"), back);
            }
            SpiderAction::Return(moves) => {
                self.session.forgive_undo();
                self.make(Step::GoTo(moves), context);
            }
            SpiderAction::NewGame => {
                let mut random = context.random.fork();
                let is_known = |deal| self.session.knows(deal, context);
                let deal = choose_deal(&context.settings, &mut random, is_known);
                self.deal(deal, context)
            }
            SpiderAction::Daily(day) => {
                self.play_daily(Deal::of_the_day(suits, day.unwrap_or(context.today())), context)
            }
            SpiderAction::Numbered(number) => self.deal(Deal { suits, number }, context),
            SpiderAction::Previous => {
                if let Some(happened) = self.session.go_to_previous(context) {
                    self.show_other_game(happened, context);
                }
            }
            SpiderAction::ResetStatistics => {
                context.record(Event::Reset);
                context.tell("statistics-were-reset");
            }
            _ if self.session.is_won() => {}
            SpiderAction::Column(column) => self.press_column(column, context),
            SpiderAction::ReviewNext => {
                if let Some(mut review) = self.review.take() {
                    review.go_on();
                    self.show_review(review, context);
                }
            }
            SpiderAction::Hint => {
                self.review = None;
                self.advisor.want_hint(game);
                self.consult(context);
            }
            SpiderAction::PlayHint => self.play_hint(context),
            SpiderAction::Ask(question) => self.ask(question, context),
            SpiderAction::Stop => {
                self.advisor.drop_question(context);
                self.consult(context);
            }
            SpiderAction::Finish => self.start_autoplay(Purpose::Finish, context),
        }
    }

    fn receive(&mut self, outcome: Outcome, context: &mut Context) -> Option<Outcome> {
        match outcome {
            Outcome::Solved { table, relaxed, verdict }
                if relaxed == self.session.game().relaxed =>
            {
                self.advisor.learn(*table, relaxed, verdict);
                self.consult(context);
                None
            }
            Outcome::Advised(advice) => {
                self.advisor.hear(advice);
                self.consult(context);
                None
            }
            Outcome::Fault => {
                self.advisor.give_up_search(context);
                Some(outcome)
            }
            _ => Some(outcome),
        }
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
        self.play_on(context);
    }

    fn interrupt(&mut self, context: &mut Context) -> bool {
        let was_playing = self.autoplay.take().is_some();
        if was_playing && self.advisor.hint().is_none() {
            context.notices.dismiss();
        }
        was_playing
    }

    fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        is_double: bool,
        context: &mut Context,
    ) -> Clicked {
        if phase == Phase::Press {
            self.press(id, at, context);
            return Clicked::No;
        }
        let Some(hand) = self.hand.as_mut().filter(|hand| hand.id() == id) else {
            return Clicked::No;
        };
        hand.move_to(at, &self.tableau);
        if phase == Phase::Move {
            return Clicked::No;
        }
        let is_meant = phase == Phase::Release && (hand.is_dragging() || !is_double);
        let step = hand.step(self.session.game(), &self.tableau, context).filter(|_| is_meant);
        self.let_go(context);
        match step {
            Some(Step::Click { column, index }) => self.click(column, index, context),
            Some(step) => self.play(step, context),
            None => {}
        }
        self.tableau.follow(self.session.game(), context);
        if matches!(step, Some(Step::Click { .. })) { Clicked::Yes } else { Clicked::No }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let closes_fan = key == Key::Escape && self.tableau.fan().is_some();
        if closes_fan {
            self.tableau.close_fan(self.session.game(), context);
        }
        closes_fan || (key == Key::Escape && self.pick.take().is_some())
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        let again = match self.advisor.hint() {
            _ if self.review.is_some() => SpiderAction::ReviewNext,
            Some(_) if !self.is_coached => SpiderAction::PlayHint,
            _ => SpiderAction::Hint,
        };
        action::shortcut(key, again)
    }

    fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    fn focusables(&self) -> Vec<Focusable> {
        choices::focusables(self.scene(), self.is_listening)
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        match (Target::of(id), self.tableau.position_of(Target::of(id))) {
            (Target::Card(_), Some((column, index))) => self.click(column, index, context),
            (Target::Column(to), _) => match self.pick.take() {
                Some(pick) if pick.column != to => self.play(Step::Play(pick.move_to(to)), context),
                _ => {}
            },
            (Target::Stock, _) => self.play(Step::Play(Move::Deal), context),
            (Target::Card(_), None) => {}
        }
    }

    fn choices(&self) -> Vec<Focusable> {
        choices::choices(self.scene())
    }

    /// Cards that have only one column to go to go there at once.
    fn choose(&mut self, id: usize, context: &mut Context) {
        let target = Target::of(id);
        let (Target::Card(_), Some((column, index))) = (target, self.tableau.position_of(target))
        else {
            return self.activate(id, context);
        };
        let pick = Pick::from_card(column, index, self.session.game());
        match choices::distinct_targets(pick, self.scene())[..] {
            [only] => self.play(Step::Play(pick.move_to(only)), context),
            _ => self.take(pick, context),
        }
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id), self.session.game(), &self.tableau, &context.words)
    }

    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        speech::read_out(around.map(Target::of), self.session.game(), &self.tableau, &context.words)
    }

    fn helps_until(&self, context: &Context) -> Option<Millis> {
        self.autoplay.map(|_| context.now + AFTER_PLAYING_ITSELF)
    }

    fn page(&self, context: &Context) -> Page {
        panel::page(&self.session, self.tableau.layout(), context)
    }

    fn more_menu<'a>(&'a self, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::more(self.session.game(), context))
    }

    fn menu<'a>(&'a self, menu: &GameValue, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::menu(menu.get()?, &self.session, context))
    }

    fn notice_area(&self, context: &Context) -> NoticeArea {
        notice_place::area(self.scene(), context)
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        let mut layer = std::mem::take(&mut self.table_layer);
        layer.draw(painter, self.scene(), context);
        self.table_layer = layer;
    }

    fn draw_on_controls(&self, painter: &mut Painter, context: &Context) {
        view::draw_stock(painter, self.scene(), context);
        view::draw_slots(painter, self.scene(), context);
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        view::draw_above(painter, self.scene(), context);
    }

    fn describe(&self, context: &Context) -> Value {
        describe(self.scene(), context)
    }
}
