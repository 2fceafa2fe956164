//! The `GameScreen` for the short game of Spider in gentle play. A tap on any card of a column
//! plays that column's last run. A wrong move brings more help instead of an error message.

use serde_json::Value;

use super::describe::describe;
use super::hand::Hand;
use super::layout::Layout;
use super::pick::{Pick, Target};
use super::session::{Session, Step};
use super::shared_statistics::SharedStatistics;
use super::speech;
use super::tableau::Tableau;
use super::view::{self, Scene, TableLayer, WIN_DELAY};
use crate::art::text::Font;
use crate::games::gentle::{
    self, Finale, GentleGame, Gesture, Prompt, Prompter, Strip, Suggestion, cheer,
};
use crate::games::screen::{Accessible, Clicked, Drawn, Focusable, GameScreen, TakesInput};
use crate::games::spider::rules::{Move, Table};
use crate::games::spider::saves::SpiderSave;
use crate::geometry::{Point, Rect, xy};
use crate::protocol::Sound;
use crate::scene::{Key, Millis, Phase, Pointer, PointerId};
use crate::store::SaveId;
use crate::ui::Context;
use crate::ui::widgets::{Align, Label, NoticeArea, Page, Painter};

/// How long the reward's stars are delayed, to give the moved cards time to land.
const STAR_DELAY: Millis = 150;

pub struct ShortSpider {
    session: Session,
    tableau: Tableau,
    hand: Option<Hand>,
    pick: Option<Pick>,
    help: Prompter,
    /// Where and when to show the stars that reward the last move.
    reward: Option<(Point, Millis)>,
    table_layer: TableLayer,
}

impl ShortSpider {
    pub fn new(save: SpiderSave, context: &mut Context) -> ShortSpider {
        let (session, help) = (
            Session::new(save, Vec::new(), SharedStatistics::default()),
            Prompter::new(context.now),
        );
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
        self.reward = Some((landing.centre(), context.now + STAR_DELAY));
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

    /// Handles a tap on a column. If the selected run fits there, it moves there. Otherwise the
    /// column's own run is played, or only selected if the `choose_column` aid is on.
    fn tap(&mut self, column: usize, context: &mut Context) {
        self.help.note_try(context.now);
        match (self.pick, self.table().short_targets(column).first()) {
            (Some(pick), _) if self.takes_pick(column) => self.play(pick.column, column, context),
            (_, Some(_)) if context.settings().aids.choose_column => {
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
        // Ignore a press on the bare table below a column, as it is likely to be a resting palm.
        if self.tableau.card_at(at).is_none() {
            return Clicked::Stray;
        }
        if self.table().short_targets(column).is_empty() {
            // The suggested move's destination glows. Players are likely to tap the glowing card,
            // so a tap on it makes that move.
            let is_glowing = |&(_, to): &_| to == column && self.help.prompt() >= Prompt::Glow;
            if let Some((from, to)) = self.suggested().filter(is_glowing) {
                self.let_go(context);
                self.play(from, to, context);
                return Clicked::Yes;
            }
            self.try_another(context);
            return Clicked::Stray;
        }
        // This press takes over from any other pointer that is down, which may be a resting palm.
        self.let_go(context);
        let head = self.tableau.head_of(self.run_of(column));
        self.hand = head.and_then(|head| Hand::on(head, id, at, context.now));
        Clicked::No
    }

    /// Ends a press. Unless the cards were dragged to a column that accepts them, it counts as a
    /// tap.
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

    /// The source and destination columns of the move that the prompts suggest.
    fn suggested(&self) -> Option<(usize, usize)> {
        self.table().short_moves().into_iter().find_map(|step| match step {
            Move::Shift { from, to, .. } if self.pick.is_none_or(|pick| pick.column == from) => {
                Some((from, to))
            }
            _ => None,
        })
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
    }
}

impl GameScreen for ShortSpider {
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

    fn gentle(&self) -> Option<&dyn GentleGame> {
        Some(self)
    }

    fn gentle_mut(&mut self) -> Option<&mut dyn GentleGame> {
        Some(self)
    }
}

impl GentleGame for ShortSpider {
    fn prompter(&self) -> &Prompter {
        &self.help
    }

    fn prompter_mut(&mut self) -> &mut Prompter {
        &mut self.help
    }

    fn suggestion(&self, context: &Context) -> Option<Suggestion> {
        let (from, to) = self.suggested()?;
        let gesture = match self.pick {
            Some(_) => Gesture::To,
            None if context.settings().aids.choose_column => Gesture::FromThenTo,
            None => Gesture::From,
        };
        let from = self.tableau.end_of(from, self.run_of(from).cards);
        Some(Suggestion { from, to: self.tableau.end_of(to, 1), gesture })
    }

    fn suggestion_in_words(&self, context: &Context) -> Option<String> {
        let (from, to) = self.suggested()?;
        let step = speech::proposal(self.run_of(from).move_to(to), self.table(), &context.words);
        Some(context.words.fill("say-try", [("move", step.into())]))
    }

    fn play_suggestion(&mut self, context: &mut Context) {
        if let Some((from, to)) = self.suggested() {
            self.play(from, to, context);
        }
    }

    fn finale(&self, context: &Context) -> Option<Finale> {
        let (start, made) = (self.session.won_at()? + WIN_DELAY, self.tableau.layout().room());
        let below = (0.33 * gentle::unit(context))
            .min(made.height() / 2.0 - cheer::next_button_side(context) / 2.0);
        Some(Finale { start, made, next_button: made.centre() + xy(0.0, below) })
    }
}

impl TakesInput for ShortSpider {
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

    fn is_holding(&self) -> bool {
        self.hand.is_some()
    }
}

impl Accessible for ShortSpider {
    /// The runs that can move or, while a run is selected, the columns that it can move to.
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

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id), self.session.game(), &self.tableau, &context.words)
    }

    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        speech::read_out(around.map(Target::of), self.session.game(), &self.tableau, &context.words)
    }
}

impl Drawn for ShortSpider {
    fn page(&self, context: &Context) -> Page {
        let (room, font) = (self.tableau.layout().room(), Font::bold(0.1 * gentle::unit(context)));
        let line =
            Rect::around(room.centre() + xy(0.0, 0.5 * font.line_height()), xy(room.width(), 0.0));
        let title = || Label::new(context.words.say("you-won"), font, context.theme.accent, line);
        let labels = Vec::from_iter(self.session.is_won().then(|| title().aligned(Align::Centre)));
        Page { controls: self.controls(Strip::new(context), context), labels, ..Page::default() }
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
    }

    fn describe(&self, context: &Context) -> Value {
        describe(self.scene(context), context)
    }
}
