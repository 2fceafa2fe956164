//! Spider's screen.

mod actions;
mod advice;
mod autoplay;
mod flights;
mod hand;
mod layout;
mod marks;
mod menus;
mod new_game;
mod panel;
mod places;
mod small_piles;
mod view;

use serde_json::{Value, json};

use super::action::{Action, Sheet, SpiderAction};
use super::clock::Clock;
use super::context::Context;
use super::effect::{Effect, Write};
use super::game::{GameScreen, Stop};
use super::widgets::{Menu, Page, Painter};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Key, Millis, Pointer};
use crate::spider::{COLUMNS, Game, Record};
use crate::store::SpiderSave;
use actions::{Hint, Objection};
use advice::Advice;
use autoplay::Autoplay;
use flights::Flight;
use hand::Hand;
use layout::Layout;
pub use new_game::{choose_deal, new_save};
use places::{Pile, Place};
use view::Drawn;

pub struct SpiderScreen {
    save: SpiderSave,
    previous: Option<SpiderSave>,
    clock: Clock,
    attended: bool,
    layout: Layout,
    /// One for each card, bottom first.
    flights: Vec<Flight>,
    hand: Option<Hand>,
    /// Until when, and where, a press would be the last click's double.
    last_click: Option<(Millis, Point)>,
    /// When the last move was made, if that was a deal.
    dealt_at: Option<Millis>,
    fan: Option<usize>,
    objection: Option<Objection>,
    advice: Advice,
    hint: Option<Hint>,
    /// How many moves stood when the hint was given.
    hint_made_at: usize,
    /// The game is playing itself, and its next move is due then.
    playing: Option<(Autoplay, Millis)>,
    won_at: Option<Millis>,
    drawn: Option<Drawn>,
}

impl SpiderScreen {
    pub fn new(
        save: SpiderSave,
        previous: Option<SpiderSave>,
        context: &mut Context,
    ) -> SpiderScreen {
        if let Some(deal) = save.game.name() {
            context.change_settings(|settings| settings.suits = deal.suits);
        }
        let mut screen = SpiderScreen {
            clock: Clock::at(save.clock),
            save,
            previous,
            attended: false,
            layout: Layout::default(),
            flights: Vec::new(),
            hand: None,
            last_click: None,
            dealt_at: None,
            fan: None,
            objection: None,
            advice: Advice::default(),
            hint: None,
            hint_made_at: 0,
            playing: None,
            won_at: None,
            drawn: None,
        };
        screen.rearrange(context);
        screen.after_move(context);
        screen
    }

    pub fn game(&self) -> &Game {
        &self.save.game
    }

    fn save(&mut self, context: &mut Context) {
        self.save.clock = self.clock.read(context.now);
        context.effects.push(Effect::Write(Write::Spider(self.save.clone())));
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.flights.iter().map(|flight| flight.place)
    }

    fn follow(&mut self, context: &Context) {
        let places = places::places(self.game(), &self.layout, self.fan);
        self.flights = flights::follow(&self.flights, places, self.layout.step(), context);
    }

    /// Sets a new game's last row to fly in from the stock.
    fn gather_in_stock(&mut self) {
        let in_stock = |place: Place| match place.pile {
            Pile::Column(_) if place.free => {
                Place { pile: Pile::Stock, rect: self.layout.stock_row(4), ..place }
            }
            _ => place,
        };
        self.flights = places::places(self.game(), &self.layout, None)
            .into_iter()
            .map(in_stock)
            .map(Flight::at_rest)
            .collect();
    }
}

impl GameScreen for SpiderScreen {
    fn page(&self, context: &Context) -> Page {
        self.controls(context)
    }

    fn menu<'a>(&'a self, sheet: Sheet, context: &'a Context) -> Option<Menu<'a>> {
        self.sheet(sheet, context)
    }

    /// Notices stay at the foot, near Hint, unless only the top leaves every playable rank clear.
    fn notice_room(&self, context: &Context) -> (Rect, bool) {
        let (room, theme) = (self.layout.room, context.theme);
        let hides_a_rank = |edge: f32| {
            let strip =
                Rect::around(xy(room.centre().x, edge), xy(theme.px(440.0), theme.px(124.0)));
            let rank = |card: Rect| Rect::at(card.min, xy(card.width(), card.height() / 4.0));
            let playable = |place: &Place| place.free && place.column().is_some();
            self.places().filter(playable).any(|place| rank(place.rect).overlaps(strip))
        };
        (room, hides_a_rank(room.max.y) && !hides_a_rank(room.min.y))
    }

    fn rearrange(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.save.game.relaxed, context.settings.relaxed_deal)
            != context.settings.relaxed_deal
        {
            (self.advice, self.hint) = (Advice::default(), None);
        }
        self.layout = Layout::new(
            context.window,
            &self.bar(context),
            context.settings.left_handed,
            context.theme,
        );
        (self.hand, self.fan, self.drawn) = (None, None, None);
        self.flights.clear();
        self.follow(context);
        self.consult(context);
    }

    fn attend(&mut self, attended: bool, context: &mut Context) {
        if std::mem::replace(&mut self.attended, attended) == attended {
            return;
        }
        self.clock.run(attended && !self.game().table().is_won(), context.now);
        if !attended {
            self.let_go(context);
            self.follow(context);
            self.playing = None;
            self.save(context);
        }
        self.consult(context);
    }

    fn interrupt(&mut self, context: &mut Context) -> bool {
        let was_playing = self.playing.take().is_some();
        if was_playing {
            context.notice = None;
        }
        was_playing
    }

    fn pointer(&mut self, pointer: Pointer, context: &mut Context) {
        self.handle_pointer(pointer, context);
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let closes_fan = key == Key::Escape && self.fan.take().is_some();
        if closes_fan {
            self.follow(context);
        }
        closes_fan
    }

    fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        Some(match key {
            Key::Undo => SpiderAction::Undo.into(),
            Key::Redo => SpiderAction::Redo.into(),
            Key::Char('h') => {
                if self.hint.is_some() { SpiderAction::PlayHint } else { SpiderAction::Hint }.into()
            }
            Key::Char('d') | Key::PageDown => SpiderAction::Deal.into(),
            Key::Char('n') => Sheet::NewGame.into(),
            Key::Char('p') => Sheet::Paused.into(),
            _ => return None,
        })
    }

    fn stops(&self, _: &Context) -> Vec<Stop> {
        let free: Vec<Place> =
            self.places().filter(|place| place.free && place.column().is_some()).collect();
        let stop = |place: &Place| {
            let below =
                free.iter().filter(|other| other.pile == place.pile && other.index > place.index);
            let bottom =
                below.map(|other| other.rect.min.y).next().filter(|&top| top > place.rect.min.y);
            let mut rect = place.rect;
            rect.max.y = bottom.unwrap_or(rect.max.y);
            let room = self.layout.room;
            Stop {
                id: place.id,
                rect,
                lane: Rect::new(rect.min.x, room.min.y, rect.width(), room.height()),
            }
        };
        free.iter().map(stop).collect()
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        let found = self.places().find(|place| place.id == id);
        if let Some((column, index)) = found.and_then(|place| Some((place.column()?, place.index)))
        {
            self.click(column, index, context);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.watch_for_long_press(context);
        self.play_on(context);
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        self.draw_table(painter, context);
    }

    fn draw_on_controls(&self, painter: &mut Painter, context: &Context) {
        self.draw_stock_and_slots(painter, context);
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        self.draw_on_top(painter, context);
    }

    fn describe(&self, context: &Context) -> Value {
        let column = |column: usize| {
            self.places()
                .filter(|place| place.column() == Some(column))
                .map(|place| context.describe(place.rect))
                .collect()
        };
        json!({
            "finished": self.game().table().is_won(),
            "game": Record::of(self.game().table(), self.game().name()),
            "cards": (0..COLUMNS).map(column).collect::<Vec<Value>>(),
            "hint": self.hint.map(|hint| json!({"move": hint.step, "wins": hint.wins})),
        })
    }
}
