//! Opens a chosen picture in the background, and then starts or resumes its puzzle.

use super::Navigator;
use super::screen::Screen;
use crate::games::PUZZLE;
use crate::games::puzzle::Sizes;
use crate::games::puzzle::home::Loading;
use crate::games::puzzle::jobs::{Opened, PuzzleNews};
use crate::games::puzzle::options::Resume;
use crate::kiosk::AppContext;
use crate::picture::{DailyPicture, Source};
use crate::protocol::Answer;
use crate::ui::dates;

impl Navigator {
    pub fn open_picture(&mut self, picture: Source, resume: Resume, context: &mut AppContext) {
        self.load(Loading::new(picture, resume, context.now), context);
    }

    /// Whether every picture named at launch has failed to open.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub(super) fn load(&mut self, loading: Loading, context: &mut AppContext) {
        // The game that is being left must be saved before the job looks for saves to resume.
        self.go_to(Screen::Loading(loading.clone()), context);
        self.screen = Screen::Loading(loading.start(context));
    }

    /// Handles the result of a puzzle job. Returns `news` unhandled if it is meant for the screen
    /// of the puzzle in play.
    pub(super) fn receive_for_puzzles(
        &mut self,
        news: PuzzleNews,
        context: &mut AppContext,
    ) -> Option<Box<dyn Answer>> {
        match news {
            PuzzleNews::Opened { ticket, picture, result } => {
                match (&mut self.attract, &self.screen) {
                    (Some(attract), _) => {
                        attract.receive(ticket, picture, result.ok().map(|it| *it), context)
                    }
                    (None, Screen::Loading(loading)) if loading.is_waiting_for(ticket) => {
                        match result {
                            Ok(opened) => self.start_puzzle(loading.clone(), *opened, context),
                            Err(error) => {
                                self.go_on_without(loading.clone(), context);
                                context.report(&picture, &error);
                            }
                        }
                    }
                    // The player is no longer waiting for this picture, so discard it.
                    (None, _) => {}
                }
            }
            PuzzleNews::Glimpse { ticket, pixels } => {
                if let Screen::Loading(loading) = &mut self.screen {
                    loading.receive_glimpse(ticket, pixels);
                }
            }
            PuzzleNews::Saves(saves) => self.home.set_saves(saves, context),
            PuzzleNews::Standings(standings) => self.home.standings = standings,
            PuzzleNews::Shelf(shelf) => self.home.set_shelf(shelf),
            PuzzleNews::Daily(files) => self.home.daily.set_files(files, context),
            PuzzleNews::Preview { id, pixels } => self.home.set_preview(id, pixels),
            PuzzleNews::Exported(Ok(path)) => {
                let file = [("name", path.display().to_string().into())];
                context.notify(context.words.fill("picture-saved", file));
            }
            PuzzleNews::Exported(Err(cause)) => {
                context.notices.dismiss();
                context.warn(context.words.fill("picture-not-saved", [("cause", cause.into())]));
            }
            PuzzleNews::Detail { .. } => return Some(Box::new(news)),
        }
        None
    }

    fn start_puzzle(&mut self, loading: Loading, mut opened: Opened, context: &mut AppContext) {
        let picture = loading.picture().clone();
        context.gallery.set_label(&picture, opened.label.clone());
        let greeting = greeting(&picture, &opened, context).filter(|_| opened.save.is_none());
        let is_size_known = loading.is_at_launch() || matches!(loading.resume(), Resume::This(_));
        if !is_size_known && Sizes::are_asked_for(&opened, loading.options(), context) {
            let sizes = Box::new(Sizes::new(picture, opened, context));
            self.go_to(Screen::Sizes(sizes), context);
        } else {
            self.go_to(Screen::Playing(PUZZLE), context);
            let begun = std::mem::take(&mut opened.begun);
            self.question = (!begun.is_empty()).then(|| self.home.offer(begun));
            self.hosts.puzzles().start_picture(picture, opened, loading.options(), context);
        }
        greeting.into_iter().for_each(|text| context.notify(text));
    }

    /// Decides where to go after a picture has failed to open.
    fn go_on_without(&mut self, loading: Loading, context: &mut AppContext) {
        let any_others = context.gallery.remove(loading.picture());
        let was_playing = self.hosts[PUZZLE].has_games()
            && !context.settings().gentle
            && !matches!(loading.resume(), Resume::This(_));
        // A kiosk must keep running, so it falls back on the built-in pictures.
        if loading.is_at_launch() && (any_others || !context.policy().may_leave()) {
            self.load(loading.instead(context.gallery.after(None)), context);
        } else if loading.is_at_launch() {
            self.has_given_up = true;
        } else if was_playing {
            self.go_to(Screen::Playing(PUZZLE), context);
        } else {
            self.go_home(context);
        }
    }
}

/// What to say when a new puzzle is a gift or the jigsaw of a day, since it looks like any other.
fn greeting(picture: &Source, opened: &Opened, context: &AppContext) -> Option<String> {
    if !opened.label.message.is_empty() {
        return Some(context.words.say("gift-opened"));
    }
    let day = dates::day_in_words(DailyPicture::of_source(picture)?.day, &context.words);
    Some(context.words.fill("daily-opened", [("day", day.into())]))
}
