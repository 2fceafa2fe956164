//! The actions that lead from one screen to another.

use super::Navigator;
use super::screen::Screen;
use crate::games::puzzle::home::mystery;
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::games::{Host, PUZZLE, Play};
use crate::kiosk::staff::Staff;
use crate::kiosk::{AppContext, Arranging};
use crate::protocol::{Effect, Lookup, Switch, Then};
use crate::settings::Settings;
use crate::shell::phone_screen::PhoneScreen;
use crate::shell::slides::Slides;
use crate::store::SaveId;
use crate::ui::{Action, GameId};

impl Navigator {
    /// Carries out an action that changes the screen. It ignores any other.
    pub fn follow(&mut self, action: Action, context: &mut AppContext) {
        match action {
            Action::Home => self.go_home(context),
            Action::Play(game) => self.play(game, context),
            Action::PlayWith(game, action) => {
                self.play(game, context);
                self.game_mut().into_iter().for_each(|it| it.act(&action, context.now, context));
            }
            Action::Resume(id) => {
                self.home.leave_list();
                self.resume(id, context)
            }
            Action::Picture(picture) => {
                self.open_picture(picture, Resume::for_choice(context), context)
            }
            Action::PictureAfter(picture) => {
                context.request(Effect::Lookup(Lookup::Rescan));
                let next = context.gallery.after(Some(&picture));
                self.open_picture(next, Resume::for_choice(context), context);
            }
            Action::Daily(day) => self.load(self.home.daily.open(day, context), context),
            Action::Mystery => self.load(mystery::open(self.home.shelf(), context), context),
            Action::Size(size) => self.choose_size(size, context),
            Action::NewSizes => {
                if let Screen::Sizes(sizes) = &mut self.screen {
                    sizes.offer_only_new();
                    self.has_moved = true;
                }
            }
            Action::Show(view) => {
                self.home.show(view);
                self.has_moved = true;
            }
            Action::ArrangePhotos | Action::Import(_) | Action::Phone
                if context.policy().may_use_files() && context.player().is_some() =>
            {
                let import = if let Action::Import(paths) = action { paths } else { Vec::new() };
                let is_own = context.seat.arranging != Some(Arranging::Staff);
                let (to, then) =
                    (context.player().map(|it| it.id), Then::Arrange { import, is_own });
                self.switch_player(Switch { to, then }, context);
            }
            Action::Phone if context.policy().may_use_files() => {
                self.go_to(Screen::Phone(PhoneScreen::new(context.now)), context)
            }
            Action::NewPhoneCode => context.phone.end_sitting(),
            Action::ShowHotspotCode(shows) => context.phone.show_hotspot_code(shows),
            Action::ArrangePhotos | Action::Import(_) if context.policy().may_use_files() => {
                // Close any such screen that is open first, because that stops its import.
                self.go_to(Screen::Home, context);
                let staff = match action {
                    Action::Import(paths) => Staff::importing(paths, context),
                    _ => Staff::new(context),
                };
                self.open_staff(staff, context);
            }
            Action::LookThrough => {
                if let Some(slides) = Slides::new(self.home.pictures_to_look_through(context)) {
                    self.go_to(Screen::Slides(Box::new(slides)), context);
                }
            }
            Action::Slide(steps) => {
                if let Screen::Slides(slides) = &mut self.screen {
                    slides.step(steps);
                }
            }
            Action::Delete(id) if context.policy().may_delete_games() => {
                self.hosts.puzzles().delete(id, context);
                self.home.forget(id, context);
            }
            _ => {}
        }
    }

    fn play(&mut self, game: GameId, context: &mut AppContext) {
        self.go_to(Screen::Playing(game), context);
        if !self.hosts[game].start(context) {
            let latest = Resume::Fitting(PuzzleOptions::any(context.settings()));
            let resume = Some(Resume::for_choice(context)).filter(|&resume| resume != Resume::No);
            self.open_picture(context.gallery.after(None), resume.unwrap_or(latest), context);
        } else if game != PUZZLE && game.definition().uses_pictures {
            // Search for pictures now, because that is skipped if the program was launched straight
            // into a game that uses none.
            context.request(Effect::Lookup(Lookup::Rescan));
        }
    }

    fn resume(&mut self, id: SaveId, context: &mut AppContext) {
        let is_playing_it =
            |host: &dyn Host| host.screen().is_some_and(|screen| screen.save_id() == id);
        if let Some(game) = self.hosts.find(is_playing_it) {
            self.go_to(Screen::Playing(game), context);
        } else if let Some(game) = self.hosts.find(|host| host.offers(id).is_some()) {
            if self.hosts[game].offers(id) == Some(Play::Ordinary) {
                let settings = Settings { gentle: false, ..context.settings().clone() };
                self.change_settings(settings, context);
            }
            self.go_to(Screen::Playing(game), context);
            self.hosts[game].resume(id, context);
        } else if let Some(loading) = self.home.resume(id, context.now) {
            self.load(loading, context);
        }
    }

    fn choose_size(&mut self, size: usize, context: &mut AppContext) {
        if let Screen::Sizes(sizes) = &self.screen {
            self.hosts.puzzles().start_size(sizes, size, context);
            self.go_to(Screen::Playing(PUZZLE), context);
        }
    }
}
