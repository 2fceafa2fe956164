//! The whole program as the platform sees it: which screen is showing, and what is in front of it.

mod actions;
mod arrivals;
mod describe;
mod focus;
mod idle;
mod magnifier;
mod outcomes;
mod pages;
mod pointers;
mod view;

use super::action::Sheet;
use super::attract::Attract;
use super::context::Context;
use super::effect::{Effect, Errand};
use super::game::GameScreen;
use super::puzzle::PuzzleScreen;
use super::spider::SpiderScreen;
use super::widgets::Scroll;
use super::wish::{Resume, Wish};
use crate::geometry::{Point, Rect};
use crate::picture::{Listing, PictureError, Source};
use crate::scene::{Input, Item, Millis};
use crate::store::{PuzzleSummary, Settings, SpiderSave, Statistics};
use arrivals::Arrivals;
use focus::Focus;
use idle::Idle;
use magnifier::Magnifier;
use pointers::Press;

/// Everything that the program starts with.
#[derive(Debug, Default)]
pub struct Launch {
    pub start: Start,
    pub settings: Settings,
    pub statistics: Statistics,
    /// Newest first.
    pub spider_games: Vec<SpiderSave>,
    pub pictures: Vec<Source>,
    /// Pictures that were named and cannot be played.
    pub problems: Vec<(Source, PictureError)>,
    pub kiosk: bool,
    /// The seconds without input after which the attract screen shows.
    pub idle: Option<u64>,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub locale: String,
    /// Milliseconds since 1970.
    pub epoch: u64,
}

#[derive(Debug, Default)]
pub enum Start {
    #[default]
    Home,
    /// The first picture that will play.
    Puzzle {
        wish: Wish,
        resume: bool,
    },
    Spider(SpiderSave),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Home,
    Loading,
    Puzzle,
    Spider,
}

/// The picture being opened.
struct Opening {
    picture: Source,
    wish: Wish,
    resume: Resume,
    since: Millis,
    /// It was named on the command line, so there is nothing to go back to.
    at_launch: bool,
}

struct OpenSheet {
    sheet: Sheet,
    /// The control that opened it.
    anchor: Rect,
    scroll: Scroll,
    digits: String,
    /// The box picture has this in place of a menu.
    magnifier: Option<Magnifier>,
}

pub struct App {
    context: Context,
    screen: Screen,
    puzzle: Option<PuzzleScreen>,
    spider: Option<SpiderScreen>,
    /// In front of everything, while nobody plays.
    attract: Option<Attract>,
    sheet: Option<OpenSheet>,
    opening: Option<Opening>,
    ticket: u64,

    spider_games: Vec<SpiderSave>,
    saves: Vec<PuzzleSummary>,
    listing: Listing,
    home_scroll: Scroll,

    presses: Vec<Press>,
    /// The click that last changed the screen. Its double must not land on the new one.
    last_switch: Option<(Millis, Point)>,
    arrivals: Arrivals,
    hover: Option<Point>,
    focus: Option<Focus>,
    idle: Option<Idle>,
    knocks: (u32, Millis),
    shown: bool,
    /// The system has no pointer to show.
    own_pointer: bool,
    gave_up: bool,
    /// The controls as last drawn, and the atlas's generation then, while only a hand moves.
    still_controls: Option<(Vec<(Item, Rect)>, u64)>,
}

impl App {
    pub fn new(launch: Launch, size: Point) -> App {
        let idle = launch.idle.map(|seconds| Idle::new(seconds, &launch.settings));
        let mut context = Context::new(size, launch.settings, launch.locale);
        (context.kiosk, context.statistics, context.epoch) =
            (launch.kiosk, launch.statistics, launch.epoch);
        context.turns = launch.turns;
        let searched = !launch.pictures.is_empty();
        context.gallery.set(launch.pictures);
        let mut app = App {
            context,
            screen: Screen::Home,
            puzzle: None,
            spider: None,
            attract: None,
            sheet: None,
            opening: None,
            ticket: 0,
            spider_games: launch.spider_games,
            saves: Vec::new(),
            listing: Listing::default(),
            home_scroll: Scroll::default(),
            presses: Vec::new(),
            last_switch: None,
            arrivals: Arrivals::default(),
            hover: None,
            focus: None,
            idle,
            knocks: (0, 0),
            shown: true,
            own_pointer: false,
            gave_up: false,
            still_controls: None,
        };
        match launch.start {
            // The pictures have only just been searched for.
            Start::Home if searched => app.context.effects.push(Effect::Errand(Errand::ListSaves)),
            Start::Home => app.go_home(),
            Start::Spider(save) => app.start_spider(save),
            Start::Puzzle { wish, resume } => {
                let resume = if resume { Resume::Fitting(wish) } else { Resume::No };
                app.open(Opening {
                    picture: app.context.gallery.after(None),
                    wish,
                    resume,
                    since: 0,
                    at_launch: true,
                });
            }
        }
        for (picture, error) in &launch.problems {
            app.report(picture, error);
        }
        app.settle();
        app
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        self.context.now = now;
        if !matches!(input, Input::Resized(_) | Input::Shown(_) | Input::Hover(None)) {
            self.context.last_input = Some(now);
        }
        if !matches!(input, Input::Pointer(pointer) if self.moves_a_hand(pointer)) {
            self.still_controls = None;
        }
        match input {
            Input::Pointer(pointer) => self.pointer(pointer),
            Input::Hover(at) => {
                self.hover = at;
                if let Some(at) = at {
                    self.aim(at);
                }
            }
            Input::Wheel { at, steps } => self.wheel(at, steps),
            Input::Key(key) => self.key(key),
            Input::Resized(size) if size != self.context.window.size() => {
                self.context.resize(size);
                self.rearrange();
            }
            Input::Resized(_) => {}
            Input::Shown(shown) => self.shown = shown,
            Input::Dropped(_) if self.context.kiosk => {}
            Input::Dropped(paths) => {
                self.wake_up();
                if paths.is_empty() {
                    self.context.warn(self.context.words.say("drop-not-a-file"));
                } else {
                    self.context.effects.push(Effect::Errand(Errand::FindDropped(paths)));
                }
            }
        }
        self.settle();
    }

    /// Moves on whatever runs by itself.
    pub fn tick(&mut self, now: Millis) {
        self.context.now = now;
        self.watch_for_idleness();
        if let Some((game, context)) = self.game() {
            game.tick(context);
        }
        if self.scroll().is_some_and(|scroll| scroll.is_coasting()) {
            let page = self.front_page();
            self.scroll().into_iter().for_each(|scroll| scroll.coast(&page, now));
            self.context.wake_at(now);
        }
        self.context.expire_notices();
        self.settle();
        self.watch_for_arrivals();
    }

    /// When the next frame is wanted, if nothing else happens first.
    pub fn take_wake(&mut self) -> Option<Millis> {
        self.context.take_wake()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    pub fn is_shown(&self) -> bool {
        self.shown
    }

    pub fn is_loading(&self) -> bool {
        self.screen == Screen::Loading
    }

    pub fn is_pressed(&self) -> bool {
        !self.presses.is_empty()
    }

    /// None of the pictures named at launch will play.
    pub fn has_given_up(&self) -> bool {
        self.gave_up
    }

    pub fn wants_system_pointer(&self) -> bool {
        !self.draws_pointer() && self.attract.is_none()
    }

    pub fn draw_own_pointer(&mut self) {
        self.own_pointer = true;
    }

    fn draws_pointer(&self) -> bool {
        // On a turned screen, the system's pointer would lie on its side.
        self.own_pointer || self.context.turns != 0 || self.context.settings.draw_pointer
    }

    /// Stops the clock and saves, before the program ends.
    pub fn close(&mut self, now: Millis) {
        self.input(Input::Shown(false), now);
    }

    /// The game on screen.
    fn game(&mut self) -> Option<(&mut dyn GameScreen, &mut Context)> {
        let game: &mut dyn GameScreen = match self.screen {
            Screen::Puzzle if self.attract.is_none() => self.puzzle.as_mut()?,
            Screen::Spider if self.attract.is_none() => self.spider.as_mut()?,
            _ => return None,
        };
        Some((game, &mut self.context))
    }

    fn shown_game(&self) -> Option<&dyn GameScreen> {
        match self.screen {
            Screen::Puzzle if self.attract.is_none() => Some(self.puzzle.as_ref()?),
            Screen::Spider if self.attract.is_none() => Some(self.spider.as_ref()?),
            _ => None,
        }
    }

    /// The scroll of the page in front, if it has one.
    fn scroll(&mut self) -> Option<&mut Scroll> {
        match &mut self.sheet {
            Some(sheet) => Some(&mut sheet.scroll),
            None => (self.screen == Screen::Home).then_some(&mut self.home_scroll),
        }
    }

    fn magnifier(&mut self) -> Option<(&mut Magnifier, &Context)> {
        Some((self.sheet.as_mut()?.magnifier.as_mut()?, &self.context))
    }

    fn rearrange(&mut self) {
        self.puzzle.iter_mut().for_each(|puzzle| puzzle.rearrange(&mut self.context));
        self.spider.iter_mut().for_each(|spider| spider.rearrange(&mut self.context));
    }

    /// Tells each game whether the player is looking at it.
    fn settle(&mut self) {
        let clear = self.shown
            && self.attract.is_none()
            && self.sheet.as_ref().is_none_or(|open| open.sheet == Sheet::BoxPicture);
        self.puzzle.iter_mut().for_each(|puzzle| {
            puzzle.attend(clear && self.screen == Screen::Puzzle, &mut self.context)
        });
        self.spider.iter_mut().for_each(|spider| {
            spider.attend(clear && self.screen == Screen::Spider, &mut self.context)
        });
    }
}
