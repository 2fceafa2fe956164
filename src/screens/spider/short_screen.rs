//! Gentle play's short game of Spider, as the shell sees it. A tap anywhere on a column means its
//! last run, and nothing is ever refused aloud.

use serde_json::Value;

use super::describe::describe;
use super::hand::Hand;
use super::layout::Layout;
use super::pick::{Pick, Target};
use super::session::{Session, Step};
use super::speech;
use super::tableau::Tableau;
use super::view::{self, Scene, TableLayer, WIN_DELAY};
use crate::art::text::Font;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Key, Millis, Phase, Pointer, PointerId};
use crate::screens::action::{Action, GameValue};
use crate::screens::context::Context;
use crate::screens::effect::Sound;
use crate::screens::game::{Clicked, Focusable, GameScreen};
use crate::screens::game_kind::GameKind;
use crate::screens::gentle::{
    self, AskForHelp, Gesture, Prompt, Prompter, Strip, Suggestion, cheer,
};
use crate::screens::widgets::{Align, Control, Label, NoticeArea, Page, Painter};
use crate::spider::{Move, Table};
use crate::store::{SaveId, SpiderSave};

/// The stars wait for the cards to land.
const LANDING: Millis = 150;

pub struct ShortSpider {
    session: Session,
    tableau: Tableau,
    hand: Option<Hand>,
    pick: Option<Pick>,
    help: Prompter,
    /// Where the last move ended, and when.
    reward: Option<(Point, Millis)>,
    table_layer: TableLayer,
}

impl ShortSpider {
    pub fn new(save: SpiderSave, context: &mut Context) -> ShortSpider {
        let (session, help) = (Session::new(save, Vec::new()), Prompter::new(context.now));
        let (tableau, hand, pick, reward, table_layer) = Default::default();
        let mut screen = ShortSpider { session, tableau, hand, pick, help, reward, table_layer };
        screen.rearrange(context);
        screen.session.record_position(context);
        screen
    }

    fn table(&self) -> &Table {
        self.session.game().table()
    }

    fn run_of(&self, column: usize) -> Pick {
        Pick { column, cards: self.table().columns()[column].run_length() }
    }

    fn play(&mut self, from: usize, to: usize, context: &mut Context) {
        let (step, landing) = (self.run_of(from).move_to(to), self.tableau.end_of(to, 1));
        let Ok(happened) = self.session.apply(Step::Play(step), context) else { return };
        let game = self.session.game();
        (self.pick, self.hand) = (None, None);
        context.notices.dismiss();
        self.tableau.follow_move(game, context);
        self.help.note_right_move(context.now);
        self.reward = Some((landing.centre(), context.now + LANDING));
        context.narrate(speech::result(game, &context.words));
        if happened.has_won {
            context.narrate(context.words.say("you-won"));
        }
        context.play(if happened.has_won {
            Sound::Win
        } else {
            Sound::Chime(game.moves().len() - 1)
        });
    }

    /// Moves a column's run or chooses it, or brings the chosen run to it.
    fn tap(&mut self, column: usize, context: &mut Context) {
        self.help.note_try(context.now);
        match (self.pick, self.table().short_targets(column).first()) {
            (Some(pick), _) if self.takes_pick(column) => self.play(pick.column, column, context),
            (_, Some(_)) if context.settings.aids.choose_column => {
                self.pick = Some(self.run_of(column));
                context.narrate(context.words.say("say-chosen"));
            }
            (_, Some(&to)) => self.play(column, to, context),
            (_, None) => self.try_another(context),
        }
    }

    fn takes_pick(&self, column: usize) -> bool {
        self.pick.is_some_and(|pick| self.table().short_targets(pick.column).contains(&column))
    }

    fn try_another(&mut self, context: &mut Context) {
        self.help.note_wrong_move(context.now);
        context.narrate(context.words.say("say-another"));
    }

    fn press(&mut self, id: PointerId, at: Point, context: &mut Context) -> Clicked {
        self.help.note_try(context.now);
        let Some(column) = self.tableau.layout().column_at(at) else { return Clicked::Stray };
        if self.takes_pick(column) {
            self.tap(column, context);
            return Clicked::Yes;
        }
        // The felt below a column is where a palm rests.
        if self.tableau.card_at(at).is_none() {
            return Clicked::Stray;
        }
        if self.table().short_targets(column).is_empty() {
            // A card that glows asks to be tapped, though it is the other that moves.
            let is_glowing = |&(_, to): &_| to == column && self.help.prompt() >= Prompt::Glow;
            if let Some((from, to)) = self.suggested().filter(is_glowing) {
                self.let_go(context);
                self.play(from, to, context);
                return Clicked::Yes;
            }
            self.try_another(context);
            return Clicked::Stray;
        }
        // It takes over from any other pointer, which may be a resting palm.
        self.let_go(context);
        let head = self.tableau.head_of(self.run_of(column));
        self.hand = head.and_then(|head| Hand::on(head, id, at, context.now));
        Clicked::No
    }

    /// A drag that ends on no column that takes the cards counts as a tap.
    fn release(&mut self, hand: Hand, context: &mut Context) {
        let dropped_on = hand.drop_target(self.session.game(), &self.tableau, context);
        self.tableau.let_go(&hand.lifted(&self.tableau, context));
        match dropped_on.filter(|to| self.table().short_targets(hand.column()).contains(to)) {
            Some(to) => self.play(hand.column(), to, context),
            None => self.tap(hand.column(), context),
        }
    }

    fn let_go(&mut self, context: &Context) {
        if let Some(hand) = self.hand.take() {
            self.tableau.let_go(&hand.lifted(&self.tableau, context));
            self.tableau.follow(self.session.game(), context);
        }
    }

    /// The columns of the move that help shows.
    fn suggested(&self) -> Option<(usize, usize)> {
        self.table().short_moves().into_iter().find_map(|step| match step {
            Move::Shift { from, to, .. } if self.pick.is_none_or(|pick| pick.column == from) => {
                Some((from, to))
            }
            _ => None,
        })
    }

    fn suggestion(&self, context: &Context) -> Option<Suggestion> {
        let (from, to) = self.suggested()?;
        let gesture = match self.pick {
            Some(_) => Gesture::To,
            None if context.settings.aids.choose_column => Gesture::FromThenTo,
            None => Gesture::From,
        };
        let from = self.tableau.end_of(from, self.run_of(from).cards);
        Some(Suggestion { from, to: self.tableau.end_of(to, 1), gesture })
    }

    fn say_suggestion(&self, context: &mut Context) {
        if let Some((from, to)) = self.suggested() {
            let step =
                speech::proposal(self.run_of(from).move_to(to), self.table(), &context.words);
            context.narrate(context.words.fill("say-try", [("move", step.into())]));
        }
    }

    fn way_on(&self, context: &Context) -> Option<Control> {
        let room = self.tableau.layout().room();
        let below = (0.33 * gentle::unit(context))
            .min(room.height() / 2.0 - cheer::way_on_side(context) / 2.0);
        cheer::way_on(room.centre() + xy(0.0, below), self.session.won_at()? + WIN_DELAY, context)
    }

    fn scene(&self, context: &Context) -> Scene<'_> {
        let sway = if self.session.is_won() { Point::default() } else { self.help.sway(context) };
        let stirs = self.suggested().filter(|_| sway != Point::default() && self.pick.is_none());
        Scene {
            session: &self.session,
            tableau: &self.tableau,
            hand: self.hand,
            hint: None,
            mistake: None,
            shows_keys: false,
            pick: self.pick,
            stirring: stirs.map(|(from, _)| (self.run_of(from), sway)),
        }
    }

    fn draw_prompts(&self, painter: &mut Painter, context: &Context) {
        let Some(suggestion) = self.suggestion(context).filter(|_| self.hand.is_none()) else {
            return;
        };
        let layout = self.tableau.layout();
        if self.help.prompt() > Prompt::None && self.pick.is_none() {
            view::light_up(
                painter,
                suggestion.from.moved(self.help.sway(context)),
                1.0,
                layout,
                context,
            );
        }
        view::light_up(painter, suggestion.to, self.help.glow(context), layout, context);
        if self.session.is_active() {
            self.help.draw_hand(painter, suggestion, context);
        }
    }
}

impl GameScreen for ShortSpider {
    fn kind(&self) -> GameKind {
        GameKind::Spider
    }

    fn save_id(&self) -> SaveId {
        self.session.id()
    }

    fn is_under_way(&self) -> bool {
        !self.session.is_won()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if active != self.session.is_active() {
            self.let_go(context);
            self.session.set_active(active, context);
        }
    }

    fn rearrange(&mut self, context: &mut Context) {
        (self.hand, self.reward) = (None, None);
        self.tableau.lay_out(Layout::short(Strip::new(context)), self.session.game());
    }

    fn act(&mut self, action: &GameValue, _began: Millis, context: &mut Context) {
        if let (Some(AskForHelp), Some((from, to))) = (action.get(), self.suggested()) {
            if self.help.ask(context.now) {
                self.play(from, to, context)
            } else {
                self.say_suggestion(context)
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if self.session.is_active() && self.is_under_way() && self.help.tick(context) {
            self.say_suggestion(context);
        }
    }

    fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        is_double: bool,
        context: &mut Context,
    ) -> Clicked {
        if phase == Phase::Press && !is_double && self.is_under_way() {
            return self.press(id, at, context);
        }
        let Some(hand) = self.hand.as_mut().filter(|hand| hand.id() == id) else {
            return Clicked::No;
        };
        hand.move_to(at, &self.tableau);
        let hand = *hand;
        match phase {
            Phase::Press | Phase::Move => return Clicked::No,
            Phase::Cancel => self.let_go(context),
            Phase::Release => {
                self.release(hand, context);
                self.hand = None;
                self.tableau.follow(self.session.game(), context);
            }
        }
        if phase == Phase::Release { Clicked::Yes } else { Clicked::No }
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        key == Key::Escape && self.pick.take().is_some()
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        gentle::shortcut(key)
    }

    fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    /// The runs that can move, or the columns that take the chosen one.
    fn focusables(&self) -> Vec<Focusable> {
        if let Some(pick) = self.pick {
            return self.tableau.column_ends(self.table().short_targets(pick.column));
        }
        let (room, columns) = (self.tableau.layout().room(), self.tableau.layout().columns());
        let focusable = |column: usize| {
            let run = self.run_of(column);
            let rect = self.tableau.end_of(column, run.cards);
            let extent = Rect::new(rect.min.x, room.min.y, rect.width(), room.height());
            Some(Focusable { id: self.tableau.head_of(run)?.id, rect, extent })
        };
        columns
            .filter(|&column| !self.table().short_targets(column).is_empty())
            .filter_map(focusable)
            .collect()
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        if let Some((column, _)) = self.tableau.position_of(Target::of(id)) {
            self.tap(column, context);
        }
    }

    fn choices(&self) -> Vec<Focusable> {
        self.focusables()
    }

    fn choose(&mut self, id: usize, context: &mut Context) {
        self.activate(id, context);
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id), self.session.game(), &self.tableau, &context.words)
    }

    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        speech::read_out(around.map(Target::of), self.session.game(), &self.tableau, &context.words)
    }

    fn helps_until(&self, _: &Context) -> Option<Millis> {
        self.session.won_at().map(|time| time + cheer::CELEBRATION).or(self.help.lasts_until())
    }

    fn page(&self, context: &Context) -> Page {
        if self.is_under_way() {
            return Page {
                controls: Strip::new(context).game_controls(context),
                ..Page::default()
            };
        }
        let (room, font) = (self.tableau.layout().room(), Font::bold(0.1 * gentle::unit(context)));
        let line =
            Rect::around(room.centre() + xy(0.0, 0.5 * font.line_height()), xy(room.width(), 0.0));
        let title = Label::new(context.words.say("you-won"), font, context.theme.accent, line);
        let (controls, labels) =
            (Vec::from_iter(self.way_on(context)), vec![title.aligned(Align::Centre)]);
        Page { controls, labels, ..Page::default() }
    }

    fn notice_area(&self, context: &Context) -> NoticeArea {
        super::notice_place::area(self.scene(context), context)
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        let mut layer = std::mem::take(&mut self.table_layer);
        layer.draw(painter, self.scene(context), context);
        self.table_layer = layer;
        view::draw_slots(painter, self.scene(context), context);
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        view::draw_above(painter, self.scene(context), context);
        self.draw_prompts(painter, context);
        let layout = self.tableau.layout();
        if let Some((at, start)) = self.reward {
            cheer::draw_stars(painter, at, layout.card().x, start, context);
        }
        if let Some(won_at) = self.session.won_at() {
            cheer::draw_celebration(
                painter,
                layout.room(),
                self.way_on(context),
                won_at + WIN_DELAY,
                context,
            );
        }
    }

    fn describe(&self, context: &Context) -> Value {
        let mut description = describe(self.scene(context), context);
        description["prompt"] = match self.way_on(context) {
            Some(button) => gentle::describe_pointing(button.rect, context),
            None => self.help.describe(self.suggestion(context), context),
        };
        description
    }
}
