//! Navigation for a kiosk: the attract screen between visitors, and the staff screen.

use rustc_hash::FxHashSet;

use super::Navigator;
use super::screen::Screen;
use crate::games::PUZZLE;
use crate::games::puzzle::options::Resume;
use crate::kiosk::staff::{Staff, StaffAction, StaffRequest};
use crate::kiosk::{AppContext, Attract};
use crate::library::Edit;
use crate::picture::Source;
use crate::protocol::{Effect, Lookup};
use crate::settings::Settings;
use crate::shell::home::Home;
use crate::store::Write;

impl Navigator {
    pub fn is_attracting(&self) -> bool {
        self.attract.is_some()
    }

    /// Whether the end of the visit would take a game, or the photos being looked through, off the
    /// screen.
    pub fn would_lose_place(&self, context: &AppContext) -> bool {
        let clears_screen = context.clears_screen() || context.player().is_some();
        let is_looking_through = matches!(self.screen, Screen::Slides(_));
        clears_screen && (is_looking_through || self.hosts.find(|host| host.has_games()).is_some())
    }

    /// Starts the attract screen, and resets a kiosk for its next visitor. Every game stays saved.
    pub fn end_visit(&mut self, context: &mut AppContext) {
        if context.player().is_some() {
            return self.end_persons_visit(context);
        }
        self.attract = Some(Attract::new(context.now));
        context.notices.dismiss();
        self.update_games(false, context);
        if context.clears_screen() {
            self.go_to(Screen::Home, context);
            self.forget_games();
            self.hosts.iter_mut().for_each(|host| host.reload(context));
        }
        context.begin_next_visit();
        if !context.policy().remembers_settings() {
            self.change_settings(context.visitor_defaults.clone(), context);
        }
    }

    pub fn run_attract(&mut self, context: &mut AppContext) {
        if let Some(attract) = &mut self.attract {
            attract.tick(&mut self.shuffle, context);
        }
    }

    /// Closes the attract screen. Returns whether it was showing.
    pub fn end_attract(&mut self, context: &mut AppContext) -> bool {
        let Some(attract) = self.attract.take() else { return false };
        attract.end(context);
        if matches!(self.screen, Screen::Home) {
            self.go_home(context);
        }
        true
    }

    /// Closes the attract screen for a touch, which starts the picture that is showing unless a game
    /// was left on screen. Returns whether the attract screen was showing.
    pub fn touch_attract(&mut self, context: &mut AppContext) -> bool {
        let may_start =
            self.screen.is_choosing() && context.settings().offered().games.contains(&PUZZLE);
        let attract = self.attract.as_ref().filter(|_| may_start);
        let picture = attract.and_then(|attract| attract.picture_in_view(context));
        let was_showing = self.end_attract(context);
        if let Some(picture) = picture {
            self.open_picture(picture, Resume::for_choice(context), context);
        }
        was_showing
    }

    pub fn staff(&self) -> Option<&Staff> {
        if let Screen::Staff(staff) = &self.screen { Some(staff) } else { None }
    }

    pub fn staff_mut(&mut self) -> Option<&mut Staff> {
        if let Screen::Staff(staff) = &mut self.screen { Some(staff) } else { None }
    }

    pub fn open_staff(&mut self, staff: Staff, context: &mut AppContext) {
        self.go_to(Screen::Staff(Box::new(staff)), context);
    }

    /// Carries out an action on the staff screen. Returns true if that screen has locked itself, so
    /// that the staff code must be entered again.
    pub fn act_for_staff(&mut self, action: StaffAction, context: &mut AppContext) -> bool {
        let request = self.staff_mut().and_then(|staff| staff.act(action, context));
        let is_locked = matches!(request, Some(StaffRequest::Lock));
        match request {
            Some(StaffRequest::Close | StaffRequest::Lock) => self.go_home(context),
            Some(StaffRequest::DeleteGames) => {
                self.forget_games();
                context.request(Effect::Write(Write::DeleteGames));
            }
            Some(StaffRequest::Edit(photos, edit)) => {
                let withdrawn = context.gallery.edit(&photos, edit.clone());
                self.follow_photos(&withdrawn, context);
                let may_lose_emblem = edit == Edit::Remove;
                context.request(Effect::Lookup(Lookup::Edit { photos, edit }));
                if may_lose_emblem {
                    context.request(Effect::Lookup(Lookup::Household));
                }
            }
            Some(StaffRequest::Change(settings)) => self.change_house_settings(*settings, context),
            Some(StaffRequest::Switch(switch)) => self.switch_player(switch, context),
            None => {}
        }
        is_locked
    }

    pub fn change_house_settings(&mut self, settings: Settings, context: &mut AppContext) {
        if settings.gentle != context.settings().gentle {
            self.hosts.iter_mut().for_each(|host| host.switch_gentle());
        }
        context.change_visitor_defaults(settings);
        self.rearrange(context);
    }

    /// Removes the `withdrawn` photos, which visitors may no longer see, from every screen. Call it
    /// whenever the photos have changed.
    pub fn follow_photos(&mut self, withdrawn: &FxHashSet<Source>, context: &mut AppContext) {
        self.hosts.puzzles().forget_pictures(withdrawn);
        self.home.forget_pictures(withdrawn);
        self.attract.iter_mut().for_each(|attract| attract.forget_pictures(withdrawn));
        let is_lost = match &mut self.screen {
            Screen::Loading(loading) => withdrawn.contains(&loading.picture().absolute()),
            Screen::Sizes(sizes) => withdrawn.contains(&sizes.picture().absolute()),
            Screen::Playing(game) => self.hosts[*game].screen().is_none(),
            Screen::Staff(staff) => return staff.follow_photos(context),
            Screen::Slides(slides) => !slides.forget_pictures(withdrawn),
            Screen::Home | Screen::Phone(_) => false,
        };
        if is_lost {
            self.go_home(context);
        }
    }

    /// Drops every game's screen and the home screen's lists. Nothing is deleted from disk.
    fn forget_games(&mut self) {
        self.hosts.iter_mut().for_each(|host| host.clear());
        self.home = Home::default();
    }
}
