//! Tracks which screen is showing. `routes` handles the actions that change the screen, `pictures`
//! opens a picture as a puzzle, `players` changes the player, and `visits` adds a kiosk's attract and staff screens.

mod pictures;
mod players;
mod routes;
mod screen;
mod visits;

pub use screen::Screen;

use super::home::Home;
use super::hosts::Hosts;
use super::launch::Start;
use crate::games::puzzle::home::Loading;
use crate::games::puzzle::jobs::{DailyJob, List};
use crate::games::puzzle::options::Resume;
use crate::games::{GameScreen, PUZZLE};
use crate::kiosk::staff::{self, Staff};
use crate::kiosk::{AppContext, Attract, Shuffle};
use crate::protocol::{Answer, Effect, Lookup};
use crate::settings::Settings;
use crate::ui::widgets::{Page, Painter, Scroll};
use crate::ui::{Action, GameId, Sheet};

pub struct Navigator {
    screen: Screen,
    /// The attract screen, which hides `screen` while nobody is playing.
    attract: Option<Attract>,
    /// The order of the attract screen's pictures, which carries on from one idle spell to the next.
    shuffle: Shuffle,
    /// The home screen keeps its state while other screens show.
    home: Home,
    hosts: Hosts,
    /// A dialog that is waiting to be opened on top of the new screen, after a change of screen.
    question: Option<Sheet>,
    has_moved: bool,
    has_given_up: bool,
}

impl Navigator {
    /// Opens the first screen. If `is_gallery_fresh` is true, the picture folders have just been
    /// searched and need not be searched again.
    pub fn new(
        start: Start,
        hosts: Hosts,
        is_gallery_fresh: bool,
        context: &mut AppContext,
    ) -> Navigator {
        let (attract, shuffle, home, question, has_moved, has_given_up) = Default::default();
        let mut navigator = Navigator {
            screen: Screen::Home,
            attract,
            shuffle,
            home,
            hosts,
            question,
            has_moved,
            has_given_up,
        };
        match start {
            Start::Saved { .. } if staff::offers_code(context) => navigator.go_home(context),
            Start::Home if is_gallery_fresh => list_puzzles(context),
            Start::Home => navigator.go_home(context),
            Start::After(then) => navigator.arrive(then, context),
            Start::Import(paths) => navigator.follow(Action::Import(paths), context),
            Start::Saved { picture, id } => {
                navigator.open_picture(picture, Resume::This(id), context)
            }
            Start::Game { game, request } => {
                if game.definition().uses_pictures && !is_gallery_fresh {
                    context.request(Effect::Lookup(Lookup::Rescan));
                }
                navigator.hosts[game].launch(request, context);
                navigator.screen = Screen::Playing(game);
            }
            Start::Puzzle { options, resume } => {
                let resume = if resume { Resume::Fitting(options) } else { Resume::No };
                navigator.load(
                    Loading::at_launch(context.gallery.after(None), options, resume),
                    context,
                );
            }
        }
        if staff::offers_code(context) && !navigator.screen.is_loading() {
            navigator.open_staff(Staff::welcome(), context);
        }
        navigator
    }

    /// The screen that the player is on, which may be hidden by the attract screen.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The name of the visible screen, as `--describe` reports it.
    pub fn name(&self) -> &'static str {
        match self.screen {
            _ if self.attract.is_some() => "attract",
            Screen::Home => "home",
            Screen::Loading(_) => "loading",
            Screen::Sizes(_) => "sizes",
            Screen::Playing(game) => game.definition().name,
            Screen::Staff(_) => "staff",
            Screen::Phone(_) => "phone",
            Screen::Slides(_) => "slides",
        }
    }

    /// The game that is on screen.
    pub fn playing(&self) -> Option<GameId> {
        match self.screen {
            Screen::Playing(game) if self.attract.is_none() => Some(game),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<&dyn GameScreen> {
        self.hosts[self.playing()?].screen()
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn GameScreen> {
        let game = self.playing()?;
        self.hosts[game].screen_mut()
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The home screen, but only if the player is on it.
    pub fn home_in_view(&mut self) -> Option<&mut Home> {
        matches!(self.screen, Screen::Home).then_some(&mut self.home)
    }

    pub fn scroll(&mut self) -> Option<&mut Scroll> {
        match &mut self.screen {
            Screen::Home => Some(self.home.scroll()),
            Screen::Staff(staff) => Some(staff.scroll()),
            Screen::Phone(screen) => Some(screen.scroll()),
            Screen::Slides(slides) => Some(slides.scroll()),
            _ => None,
        }
    }

    /// Whether the screen has changed since this was last called, and any sheet to open on it.
    pub fn take_move(&mut self) -> (bool, Option<Sheet>) {
        let has_staff_moved = self.staff_mut().is_some_and(Staff::take_move);
        (std::mem::take(&mut self.has_moved) || has_staff_moved, self.question.take())
    }

    /// Runs the screen's timers, and returns to the home screen if it has timed out.
    pub fn tick(&mut self, context: &mut AppContext) {
        let stays_open = match &mut self.screen {
            Screen::Staff(staff) => staff.tick(context),
            Screen::Phone(screen) => !screen.has_timed_out(context),
            Screen::Loading(loading) => {
                loading.tick(context);
                true
            }
            Screen::Slides(slides) => {
                if self.attract.is_some() {
                    slides.start_over()
                } else {
                    slides.tick(context)
                }
                true
            }
            _ => true,
        };
        if !stays_open {
            self.go_home(context);
        }
    }

    pub fn page(&self, context: &AppContext) -> Page {
        match &self.screen {
            _ if self.attract.is_some() => Page::default(),
            Screen::Home => self.home.page(&self.hosts, context),
            Screen::Loading(loading) => loading.page(context),
            Screen::Sizes(sizes) => sizes.page(context),
            Screen::Staff(staff) => staff.page(context),
            Screen::Phone(screen) => screen.page(context),
            Screen::Slides(slides) => slides.page(context),
            Screen::Playing(_) => self.game().map(|game| game.page(context)).unwrap_or_default(),
        }
    }

    /// Draws the screen's own graphics, such as a game's table. Its controls are drawn on top
    /// later.
    pub fn draw(&mut self, painter: &mut Painter, context: &AppContext) {
        if let Some(attract) = &mut self.attract {
            return attract.draw(painter, !self.screen.is_choosing(), context);
        }
        match &self.screen {
            Screen::Home => self.home.draw(painter, context),
            Screen::Loading(loading) => loading.draw(painter, context),
            Screen::Sizes(sizes) => sizes.draw(painter, context),
            Screen::Staff(staff) => staff.draw(painter, context),
            Screen::Phone(screen) => screen.draw(painter, context),
            Screen::Slides(slides) => slides.draw(painter, context),
            Screen::Playing(_) => {
                self.game_mut().into_iter().for_each(|game| game.draw(painter, context))
            }
        }
    }

    /// Tells each game whether it is active. Only the game on screen can be, and only if `in_view`
    /// is true.
    pub fn update_games(&mut self, in_view: bool, context: &mut AppContext) {
        let active = self.playing().filter(|_| in_view);
        // The game that is left stops its jobs first, since the next may use the same queues.
        let mut screens = Vec::from_iter(self.hosts.screens());
        screens.sort_by_key(|&(game, _)| active == Some(game));
        for (game, screen) in screens {
            screen.set_active(active == Some(game), context);
        }
    }

    pub fn rearrange(&mut self, context: &mut AppContext) {
        self.hosts.screens().for_each(|(_, screen)| screen.rearrange(context));
    }

    pub fn change_settings(&mut self, changed: Settings, context: &mut AppContext) {
        let switches_mode = changed.gentle != context.settings().gentle;
        if switches_mode {
            self.go_to(Screen::Home, context);
            self.hosts.iter_mut().for_each(|host| host.switch_gentle());
        }
        context.change_settings(|settings| *settings = changed);
        if switches_mode {
            self.go_home(context);
        }
        self.rearrange(context);
    }

    /// Hands the answer to a job to whichever screen or game is waiting for it.
    pub fn receive(&mut self, answer: Box<dyn Answer>, context: &mut AppContext) {
        let unclaimed = match answer.take() {
            Ok(news) => self.receive_for_puzzles(news, context),
            Err(answer) => match &mut self.screen {
                Screen::Slides(slides) => slides.receive(answer),
                _ => Some(answer),
            },
        };
        self.hosts.iter_mut().fold(unclaimed, |answer, host| host.receive(answer?, context));
    }

    /// Stops waiting for answers, because a worker has panicked and one of them will never come.
    pub fn give_up_jobs(&mut self, context: &mut AppContext) {
        if let Some(attract) = &mut self.attract {
            return attract.show(None, context);
        }
        if self.screen.is_loading() {
            self.go_home(context);
        }
        self.hosts.screens().for_each(|(_, screen)| screen.give_up_jobs(context));
        context.warn(context.words.say("internal-fault"));
    }

    /// Switches to `screen`. Any game that is being left is deactivated, and so saved, at once,
    /// because the caller may go on to replace it.
    fn go_to(&mut self, screen: Screen, context: &mut AppContext) {
        if let Screen::Staff(staff) = std::mem::replace(&mut self.screen, screen) {
            staff.close(context);
        }
        self.has_moved = true;
        context.notices.dismiss();
        self.update_games(false, context);
    }

    fn go_home(&mut self, context: &mut AppContext) {
        self.go_to(Screen::Home, context);
        list_puzzles(context);
        context.request(Effect::Lookup(Lookup::Rescan));
    }
}

fn list_puzzles(context: &mut AppContext) {
    context.start_job(List::Saves);
    if context.settings().gentle {
        context.start_job(List::Standings);
    }
    if context.policy().keeps_records() {
        context.start_job(List::Shelf);
        if !context.settings().gentle && context.settings().offered().games.contains(&PUZZLE) {
            context.start_job(DailyJob::List);
        }
    }
}
