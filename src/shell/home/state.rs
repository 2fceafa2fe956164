//! What the home screen knows of the player's puzzles, and which of its pages is showing.

use rustc_hash::FxHashSet;

use crate::art::photo::Photo;
use crate::games::puzzle::home::daily::{self, Daily};
use crate::games::puzzle::home::{Loading, Shelf, saved_puzzles};
use crate::games::puzzle::jobs::{ListedPuzzle, Preview, Shelved, Standings};
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::games::puzzle::saves::PuzzleSummary;
use crate::kiosk::AppContext;
use crate::library::albums::Choice;
use crate::picture::{Picture, Source};
use crate::scene::Millis;
use crate::store::SaveId;
use crate::ui::widgets::{Control, Cover, Look, Menu, Scroll, table_colour};
use crate::ui::{HomeView, Sheet};

/// This many taps on a kiosk's title ask for the exit code.
const TITLE_TAPS: u32 = 5;
/// A longer pause between taps on the title restarts the count.
const TITLE_TAP_PAUSE: Millis = 1000;

#[derive(Default)]
pub struct Home {
    /// The unfinished puzzles, newest first.
    pub(super) saves: Vec<PuzzleSummary>,
    /// A picture of one of them as it lies.
    pub(super) preview: Option<(SaveId, Photo)>,
    /// The saved puzzles last offered in the "carry on?" sheet. They need not be among `saves`.
    offered: Vec<PuzzleSummary>,
    shelf: Shelf,
    pub standings: Standings,
    pub daily: Daily,
    pub(super) view: HomeView,
    pub(super) scroll: Scroll,
    /// How often gentle play's page has been turned.
    pub(super) turns: usize,
    title_taps: u32,
    title_tapped_at: Millis,
}

impl Home {
    pub fn set_saves(&mut self, saves: Vec<ListedPuzzle>, context: &mut AppContext) {
        let with_label = |ListedPuzzle { summary, label }| {
            context.gallery.set_label(&summary.picture, label);
            summary
        };
        let latest_before = self.saves.first().cloned();
        self.saves = saves.into_iter().map(with_label).collect();
        if context.clears_screen() {
            self.saves.retain(|save| context.visit().games.contains(&save.id));
        }
        if self.preview.is_none() || self.saves.first() != latest_before.as_ref() {
            self.ask_for_preview(context);
        }
    }

    fn ask_for_preview(&self, context: &mut AppContext) {
        if let Some(save) = self.saves.first().filter(|_| !context.settings().gentle) {
            let table = table_colour(context.settings().table_colour);
            context.start_job(Preview { id: save.id, picture: save.copy.clone(), table });
        }
    }

    /// The tile of the unfinished puzzle at this index in `saves`.
    pub(super) fn saved_tile(&self, index: usize, context: &AppContext) -> Control {
        let save = &self.saves[index];
        let mut tile = saved_puzzles::tile(index, save, context);
        if let Look::Tile { cover, .. } = &mut tile.look {
            match self.preview.as_ref().filter(|(id, _)| *id == save.id) {
                Some((_, preview)) => *cover = saved_puzzles::table_cover(preview.clone()),
                None if !save.is_mystery => *cover = Cover::Jigsaw(save.copy.clone()),
                None => {}
            }
        }
        tile
    }

    pub fn set_preview(&mut self, id: SaveId, pixels: Picture) {
        self.preview = Some((id, Photo::new(pixels)));
    }

    pub fn forget_pictures(&mut self, pictures: &FxHashSet<Source>) {
        self.saves.retain(|save| !pictures.contains(&save.picture));
        self.preview.take_if(|(id, _)| self.saves.iter().all(|save| save.id != *id));
    }

    pub fn forget(&mut self, id: SaveId, context: &mut AppContext) {
        self.saves.retain(|save| save.id != id);
        if self.saves.is_empty() {
            self.leave_list();
        }
        if self.preview.take_if(|(shown, _)| *shown == id).is_some() {
            self.ask_for_preview(context);
        }
    }

    pub fn calendar<'a>(&self, months_back: i32, context: &AppContext) -> Menu<'a> {
        daily::calendar(months_back, &self.shelf, &self.saves, context)
    }

    pub fn show(&mut self, view: HomeView) {
        (self.view, self.scroll, self.turns) = (view, Scroll::default(), 0);
    }

    /// Leaves a list of puzzles, which the player is unlikely to want again after choosing from it.
    pub fn leave_list(&mut self) {
        if matches!(self.view, HomeView::Unfinished | HomeView::Finished) {
            self.show(HomeView::Front);
        }
    }

    /// The name and contents of the open album or collection. `None` if none is open, or if it no
    /// longer exists.
    pub(super) fn album<'a>(&self, context: &'a AppContext) -> Option<(String, &'a [Choice])> {
        let albums = context.gallery.albums();
        match &self.view {
            HomeView::Photos => Some((context.words.say("your-photos"), albums.top())),
            HomeView::Album(name) => Some((name.clone(), albums.inside(name)?)),
            &HomeView::Collection(it) => {
                Some((context.words.say(it.id()), albums.in_collection(it)?))
            }
            HomeView::Front | HomeView::Unfinished | HomeView::Finished => None,
        }
    }

    /// The pictures of the open album or collection, or else all the photos.
    pub fn pictures_to_look_through(&self, context: &AppContext) -> Vec<Source> {
        let (albums, pictures) = (context.gallery.albums(), context.gallery.pictures());
        let choices = self.album(context).map_or(albums.top(), |(_, inside)| inside);
        albums.pictures_in(choices).into_iter().map(|index| pictures[index].clone()).collect()
    }

    /// Returns the sheet that offers to carry on with one of `saves`, and remembers them for
    /// `resume`.
    pub fn offer(&mut self, saves: Vec<PuzzleSummary>) -> Sheet {
        self.offered = saves;
        Sheet::Begun
    }

    pub fn saved(&self, id: SaveId) -> Option<&PuzzleSummary> {
        self.saves.iter().find(|save| save.id == id)
    }

    pub fn offered(&self) -> &[PuzzleSummary] {
        &self.offered
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn set_shelf(&mut self, puzzles: Vec<Shelved>) {
        self.shelf = Shelf::new(puzzles);
    }

    /// The loading screen that reopens save `id`. Returns `None` if `id` is not in `saves`, in
    /// `offered` or among the finished puzzles.
    pub fn resume(&self, id: SaveId, now: Millis) -> Option<Loading> {
        let save = self.offered.iter().chain(&self.saves).find(|save| save.id == id);
        let picture = save.map(|save| &save.picture).or(self.shelf.picture_of(id))?;
        let mystery = save.is_some_and(|save| save.is_mystery);
        let options = PuzzleOptions { mystery, ..PuzzleOptions::default() };
        Some(Loading::new(picture.clone(), Resume::This(id), now).with(options))
    }

    pub fn scroll(&mut self) -> &mut Scroll {
        &mut self.scroll
    }

    pub fn turn_page(&mut self) {
        self.turns += 1;
    }

    /// Counts a tap on the title. Returns true if it completes the run of quick taps with which
    /// staff ask to enter their code.
    pub fn tap_title(&mut self, now: Millis) -> bool {
        let so_far = if now < self.title_tapped_at + TITLE_TAP_PAUSE { self.title_taps } else { 0 };
        (self.title_taps, self.title_tapped_at) = (so_far + 1, now);
        self.title_taps.is_multiple_of(TITLE_TAPS)
    }
}
