//! Which screen is showing, and the ways from one to another.

use rustc_hash::FxHashSet;

use super::attract::Attract;
use super::games::StartedGames;
use super::home::Home;
use super::loading::Loading;
use super::phone_screen::PhoneScreen;
use super::shuffle::Shuffle;
use super::surprises;
use crate::picture::{PictureError, Source};
use crate::screens::action::Sheet;
use crate::screens::context::Context;
use crate::screens::effect::{Decode, Effect, Lookup};
use crate::screens::game::GameScreen;
use crate::screens::game_kind::GameKind;
use crate::screens::launch::Start;
use crate::screens::outcome::{ListedPuzzle, Opened, Outcome, Shelved};
use crate::screens::puzzle::Sizes;
use crate::screens::puzzle_options::{PuzzleOptions, Resume};
use crate::screens::staff::{self, Errand, Staff};
use crate::screens::staff_action::StaffAction;
use crate::screens::widgets::{Page, Painter, Scroll};
use crate::store::{SaveId, SpiderSave, Write};

enum Mode {
    Home,
    Loading(Loading),
    Sizes(Box<Sizes>),
    Playing(GameKind),
    Staff(Box<Staff>),
    Phone(PhoneScreen),
}

pub struct Navigator {
    mode: Mode,
    /// In front of everything, while nobody plays.
    attract: Option<Attract>,
    /// The attract screen's order, which carries on after each visitor.
    shuffle: Shuffle,
    home: Home,
    games: StartedGames,
    /// Of the last picture asked for. The answers to earlier ones are stale.
    ticket: u64,
    /// It opens in front of the screen that has just been gone to.
    question: Option<Sheet>,
    has_moved: bool,
    has_given_up: bool,
}

impl Navigator {
    /// With `fresh_gallery`, the pictures have only just been searched for.
    pub fn new(
        start: Start,
        games: StartedGames,
        fresh_gallery: bool,
        context: &mut Context,
    ) -> Navigator {
        let mut navigator = Navigator {
            mode: Mode::Home,
            attract: None,
            shuffle: Shuffle::default(),
            home: Home::default(),
            games,
            ticket: 0,
            question: None,
            has_moved: false,
            has_given_up: false,
        };
        match start {
            Start::Saved { .. } if staff::offers_code(context) => navigator.go_home(context),
            Start::Home if fresh_gallery => list_puzzles(context),
            Start::Home => navigator.go_home(context),
            Start::Saved { picture, id } => {
                navigator.open_picture(picture, Resume::This(id), context)
            }
            Start::Spider(save) => {
                navigator.mode = Mode::Playing(navigator.games.start_spider(save, context))
            }
            Start::Puzzle { options, resume } => {
                let resume = if resume { Resume::Fitting(options) } else { Resume::No };
                navigator.load(
                    Loading::at_launch(context.gallery.after(None), options, resume),
                    context,
                );
            }
        }
        if staff::offers_code(context) && !navigator.is_loading() {
            navigator.open_staff(Staff::welcome(), context);
        }
        navigator
    }

    /// As `--describe` gives it.
    pub fn name(&self) -> &'static str {
        match self.mode {
            _ if self.attract.is_some() => "attract",
            Mode::Home => "home",
            Mode::Loading(_) => "loading",
            Mode::Sizes(_) => "sizes",
            Mode::Playing(kind) => kind.name(),
            Mode::Staff(_) => "staff",
            Mode::Phone(_) => "phone",
        }
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.mode, Mode::Loading(_))
    }

    pub fn attract(&self) -> Option<&Attract> {
        self.attract.as_ref()
    }

    pub fn attract_mut(&mut self) -> Option<&mut Attract> {
        self.attract.as_mut()
    }

    pub fn has_games(&self) -> bool {
        !self.games.is_empty()
    }

    /// None of the pictures named at launch will play.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// Whether it has gone to a screen since this was last asked.
    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved) | self.staff_mut().is_some_and(Staff::take_move)
    }

    pub fn take_question(&mut self) -> Option<Sheet> {
        self.question.take()
    }

    fn playing(&self) -> Option<GameKind> {
        match self.mode {
            Mode::Playing(kind) if self.attract.is_none() => Some(kind),
            _ => None,
        }
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&dyn GameScreen> {
        self.games.get(self.playing()?)
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn GameScreen> {
        self.games.get_mut(self.playing()?)
    }

    /// The home screen, if that is where the player is.
    pub fn home(&mut self) -> Option<&mut Home> {
        matches!(self.mode, Mode::Home).then_some(&mut self.home)
    }

    pub fn scroll(&mut self) -> Option<&mut Scroll> {
        match &mut self.mode {
            Mode::Home => Some(self.home.scroll()),
            Mode::Staff(staff) => Some(staff.scroll()),
            Mode::Phone(screen) => Some(screen.scroll()),
            _ => None,
        }
    }

    pub fn staff(&self) -> Option<&Staff> {
        if let Mode::Staff(staff) = &self.mode { Some(staff) } else { None }
    }

    pub fn staff_mut(&mut self) -> Option<&mut Staff> {
        if let Mode::Staff(staff) = &mut self.mode { Some(staff) } else { None }
    }

    /// Whether someone is looking after the game, on a screen with a timeout of its own.
    pub fn is_tended(&self) -> bool {
        matches!(self.mode, Mode::Staff(_) | Mode::Phone(_))
    }

    pub fn shows_phone_code(&self) -> bool {
        matches!(self.mode, Mode::Phone(_)) || self.staff().is_some_and(Staff::shows_phone_code)
    }

    pub fn open_album(&mut self, name: Option<String>) {
        self.home.open_album(name);
        self.has_moved = true;
    }

    pub fn open_shelf(&mut self) {
        self.home.open_shelf();
        self.has_moved = true;
    }

    pub fn open_daily(&mut self, context: &mut Context) {
        self.load(surprises::daily(context), context);
    }

    pub fn open_mystery(&mut self, context: &mut Context) {
        self.load(surprises::mystery(self.home.shelf(), context), context);
    }

    pub fn open_phone(&mut self, context: &mut Context) {
        self.go_to(Mode::Phone(PhoneScreen::new(context.now)), context);
    }

    pub fn open_staff(&mut self, staff: Staff, context: &mut Context) {
        self.go_to(Mode::Staff(Box::new(staff)), context);
    }

    /// Returns whether the code has to be given again.
    pub fn act_for_staff(&mut self, action: StaffAction, context: &mut Context) -> bool {
        match self.staff_mut().and_then(|staff| staff.act(action, context)) {
            Some(Errand::Close) => self.go_home(context),
            Some(Errand::Lock) => {
                self.go_home(context);
                return true;
            }
            Some(Errand::DeleteGames) => {
                (self.games, self.home) = Default::default();
                context.write(Write::DeleteGames);
            }
            Some(Errand::Edit(photos, edit)) => {
                let withdrawn = context.gallery.edit(&photos, edit.clone());
                self.follow_photos(&withdrawn, context);
                context.request(Effect::Lookup(Lookup::Edit { photos, edit }));
            }
            Some(Errand::Change(settings)) => {
                if settings.gentle != context.settings.gentle {
                    self.games.switch_over();
                }
                context.change_usual(*settings);
                self.rearrange(context);
            }
            None => {}
        }
        false
    }

    /// For when a kiosk's photos have changed. It takes the `withdrawn` ones off every screen.
    pub fn follow_photos(&mut self, withdrawn: &FxHashSet<Source>, context: &mut Context) {
        self.games.forget_pictures(withdrawn);
        self.home.forget_pictures(withdrawn);
        self.attract.iter_mut().for_each(|attract| attract.forget_pictures(withdrawn));
        let is_lost = match &mut self.mode {
            Mode::Loading(loading) => withdrawn.contains(&loading.picture().absolute()),
            Mode::Sizes(sizes) => withdrawn.contains(&sizes.picture().absolute()),
            Mode::Playing(kind) => self.games.get(*kind).is_none(),
            Mode::Staff(staff) => return staff.follow_photos(context),
            Mode::Home | Mode::Phone(_) => false,
        };
        if is_lost {
            self.go_home(context);
        }
    }

    /// Closes a screen that was left unattended.
    pub fn tick(&mut self, context: &mut Context) {
        let goes_on = match &mut self.mode {
            Mode::Staff(staff) => staff.tick(context),
            Mode::Phone(screen) => !screen.has_timed_out(context),
            _ => true,
        };
        if !goes_on {
            self.go_home(context);
        }
    }

    pub fn page(&self, context: &Context) -> Page {
        match &self.mode {
            _ if self.attract.is_some() => Page::default(),
            Mode::Home => self.home.page(&self.games, context),
            Mode::Loading(loading) => loading.page(context),
            Mode::Sizes(sizes) => sizes.page(context),
            Mode::Staff(staff) => staff.page(context),
            Mode::Phone(screen) => screen.page(context),
            Mode::Playing(_) => self.game().map(|game| game.page(context)).unwrap_or_default(),
        }
    }

    /// Draws what lies beneath the page.
    pub fn draw(&mut self, painter: &mut Painter, context: &Context) {
        match &self.mode {
            Mode::Loading(loading) => loading.draw(painter, context),
            Mode::Sizes(sizes) => sizes.draw(painter, context),
            Mode::Staff(staff) => staff.draw(painter, context),
            Mode::Phone(screen) => screen.draw(painter, context),
            Mode::Home | Mode::Playing(_) => {
                self.game_mut().into_iter().for_each(|game| game.draw(painter, context))
            }
        }
    }

    /// Tells each game whether the player is looking at it. `in_view` is whether the screen can be seen.
    pub fn update_games(&mut self, in_view: bool, context: &mut Context) {
        let active = self.playing().filter(|_| in_view);
        for (kind, game) in self.games.iter_mut() {
            game.set_active(active == Some(kind), context);
        }
    }

    pub fn rearrange(&mut self, context: &mut Context) {
        for (_, game) in self.games.iter_mut() {
            game.rearrange(context);
        }
    }

    /// The game that is left is saved at once, since it may be replaced.
    fn go_to(&mut self, mode: Mode, context: &mut Context) {
        if let Mode::Staff(staff) = std::mem::replace(&mut self.mode, mode) {
            staff.close(context);
        }
        self.has_moved = true;
        context.notices.dismiss();
        self.update_games(false, context);
    }

    pub fn go_home(&mut self, context: &mut Context) {
        self.go_to(Mode::Home, context);
        list_puzzles(context);
        context.request(Effect::Lookup(Lookup::Rescan));
    }

    pub fn play(&mut self, kind: GameKind, context: &mut Context) {
        self.go_to(Mode::Playing(kind), context);
        if !self.games.start(kind, context) {
            let latest = Resume::Fitting(PuzzleOptions::any(&context.settings));
            let is_asked = context.kiosk || context.settings.gentle;
            let resume = if is_asked { context.resume_for_choice() } else { latest };
            self.open_picture(context.gallery.after(None), resume, context);
        }
    }

    pub fn offer_new_sizes(&mut self) {
        if let Mode::Sizes(sizes) = &mut self.mode {
            sizes.offer_only_new();
            self.has_moved = true;
        }
    }

    pub fn choose_size(&mut self, size: usize, context: &mut Context) {
        if let Mode::Sizes(sizes) = &self.mode {
            self.games.start_size(sizes, size, context);
            self.go_to(Mode::Playing(GameKind::OF_PICTURES), context);
        }
    }

    /// For when gentle play has been turned on or off.
    pub fn switch_over(&mut self, context: &mut Context) {
        self.go_home(context);
        self.games.switch_over();
    }

    pub fn resume(&mut self, id: SaveId, context: &mut Context) {
        if let Some(kind) = self.games.playing(id) {
            self.go_to(Mode::Playing(kind), context);
        } else if let Some(save) = self.games.take_left_behind(id) {
            self.go_to(Mode::Playing(GameKind::Spider), context);
            self.games.start_spider(save, context);
        } else if let Some(loading) = self.home.resume(id, context.now) {
            self.load(loading, context);
        }
    }

    pub fn delete(&mut self, id: SaveId, context: &mut Context) {
        self.games.forget(id);
        self.home.forget(id);
        context.write(Write::DeletePuzzle(id));
    }

    /// Takes the games off the screen for the next visitor. They stay saved.
    pub fn clear_screen(&mut self, context: &mut Context) {
        self.go_to(Mode::Home, context);
        (self.games, self.home) = Default::default();
        context.request(Effect::Lookup(Lookup::ListSpiderGames));
    }

    pub fn set_spider_games(&mut self, saves: Vec<SpiderSave>) {
        self.games.set_spider_games(saves);
    }

    pub fn set_saves(&mut self, saves: Vec<ListedPuzzle>, context: &mut Context) {
        self.home.set_saves(saves, context);
    }

    pub fn set_shelf(&mut self, puzzles: Vec<Shelved>) {
        self.home.set_shelf(puzzles);
    }

    /// Hands an outcome to each game in turn, until one takes it.
    pub fn pass_to_games(&mut self, outcome: Outcome, context: &mut Context) {
        self.games
            .iter_mut()
            .try_fold(outcome, |outcome, (_, game)| game.receive(outcome, context));
    }

    pub fn open_picture(&mut self, picture: Source, resume: Resume, context: &mut Context) {
        self.load(Loading::new(picture, resume, context.now), context);
    }

    fn load(&mut self, loading: Loading, context: &mut Context) {
        let (picture, resume) = (loading.picture().clone(), loading.resume());
        self.go_to(Mode::Loading(loading), context);
        self.ask_for(picture, resume, context);
    }

    fn ask_for(&mut self, picture: Source, resume: Resume, context: &mut Context) {
        self.ticket += 1;
        context.request(Effect::Decode(Decode::Open { ticket: self.ticket, picture, resume }));
    }

    pub fn opened(
        &mut self,
        ticket: u64,
        picture: Source,
        result: Result<Box<Opened>, PictureError>,
        context: &mut Context,
    ) {
        if ticket != self.ticket {
            return;
        }
        if let Some(attract) = &mut self.attract {
            if result.is_err() {
                context.gallery.remove(&picture);
            }
            // It may have been withdrawn while it was being opened.
            let opened = result.ok().filter(|_| context.gallery.pictures().contains(&picture));
            return attract.show(opened.map(|opened| (picture, *opened)), context);
        }
        let Mode::Loading(loading) = &self.mode else { return };
        let loading = loading.clone();
        match result {
            Ok(mut opened) => {
                context.gallery.set_caption(&picture, opened.caption.clone());
                let is_chosen =
                    loading.is_at_launch() || matches!(loading.resume(), Resume::This(_));
                if !is_chosen && Sizes::are_asked_for(&opened, context) {
                    let sizes = Box::new(Sizes::new(picture, *opened, context));
                    return self.go_to(Mode::Sizes(sizes), context);
                }
                self.go_to(Mode::Playing(GameKind::OF_PICTURES), context);
                let begun = std::mem::take(&mut opened.begun);
                self.question = (!begun.is_empty()).then(|| self.home.offer(begun));
                self.games.start_picture(picture, *opened, loading.options(), context);
            }
            Err(error) => {
                self.go_on_without(&picture, loading, context);
                context.report(&picture, &error);
            }
        }
    }

    fn go_on_without(&mut self, picture: &Source, loading: Loading, context: &mut Context) {
        let any_others = context.gallery.remove(picture);
        let was_playing = self.games.get(GameKind::OF_PICTURES).is_some()
            && !context.settings.gentle
            && !matches!(loading.resume(), Resume::This(_));
        if loading.is_at_launch() && (any_others || context.kiosk) {
            self.load(loading.instead(context.gallery.after(None)), context);
        } else if loading.is_at_launch() {
            self.has_given_up = true;
        } else if was_playing {
            self.go_to(Mode::Playing(GameKind::OF_PICTURES), context);
        } else {
            self.go_home(context);
        }
    }

    /// Stops waiting for any answer, since one of them is lost.
    pub fn recover(&mut self, context: &mut Context) {
        if let Some(attract) = &mut self.attract {
            return attract.show(None, context);
        }
        if self.is_loading() {
            self.go_home(context);
        }
        self.pass_to_games(Outcome::Fault, context);
        context.warn(context.words.say("internal-fault"));
    }

    pub fn start_attract(&mut self, context: &mut Context) {
        self.attract = Some(Attract::new(context.now));
        context.notices.dismiss();
        self.update_games(false, context);
    }

    pub fn run_attract(&mut self, context: &mut Context) {
        if self.attract.as_mut().is_some_and(|attract| attract.tick(context)) {
            let picture = self.shuffle.next(context.gallery.pictures(), &mut context.random);
            self.ask_for(picture, Resume::No, context);
            context.request(Effect::Lookup(Lookup::Rescan));
        }
    }

    /// Returns whether the attract screen was showing.
    pub fn end_attract(&mut self, context: &mut Context) -> bool {
        let Some(attract) = self.attract.take() else { return false };
        attract.end(context);
        if matches!(self.mode, Mode::Home) {
            self.go_home(context);
        }
        true
    }
}

/// A kiosk keeps no shelf.
fn list_puzzles(context: &mut Context) {
    context.request(Effect::Lookup(Lookup::ListSaves));
    if !context.kiosk {
        context.request(Effect::Lookup(Lookup::ListShelf));
    }
}
