//! Owns the screen of the puzzle being played. The shell has the picture decoded first, and then
//! passes it to `PuzzleHost` to start the puzzle.

use rustc_hash::FxHashSet;

use super::jobs::Opened;
use super::options::PuzzleOptions;
use super::saves::DeletePuzzle;
use super::screens::{GentlePuzzle, PuzzleScreen, Sizes};
use crate::games::host::{Host, can_go_back_to};
use crate::games::screen::GameScreen;
use crate::picture::Source;
use crate::store::SaveId;
use crate::ui::Context;

#[derive(Default)]
pub struct PuzzleHost {
    /// The current puzzle's picture (with its path made absolute) and screen.
    playing: Option<(Source, Box<dyn GameScreen>)>,
}

impl PuzzleHost {
    pub fn start_picture(
        &mut self,
        picture: Source,
        opened: Opened,
        options: PuzzleOptions,
        context: &mut Context,
    ) {
        let absolute = picture.absolute();
        let (settings, fits) =
            (context.settings(), opened.save.as_ref().is_none_or(GentlePuzzle::can_play));
        let is_calm = settings.gentle || (fits && options.gets_calm_screen(settings));
        let screen: Box<dyn GameScreen> = match is_calm {
            true => Box::new(GentlePuzzle::open(picture, opened, options, context)),
            false => Box::new(PuzzleScreen::new(picture, opened, options, context)),
        };
        self.playing = Some((absolute, screen));
    }

    /// Starts the gentle-play puzzle at index `size` among those that `sizes` offers.
    pub fn start_size(&mut self, sizes: &Sizes, size: usize, context: &mut Context) {
        self.playing = Some((sizes.picture().absolute(), Box::new(sizes.start(size, context))));
    }

    /// Drops the current puzzle's screen if its picture is in `pictures`.
    pub fn forget_pictures(&mut self, pictures: &FxHashSet<Source>) {
        self.playing.take_if(|(picture, _)| pictures.contains(picture));
    }

    /// Deletes a saved puzzle, and drops its screen if it is the one being played.
    pub fn delete(&mut self, id: SaveId, context: &mut Context) {
        self.playing.take_if(|(_, screen)| screen.save_id() == id);
        context.save(DeletePuzzle(id));
    }
}

impl Host for PuzzleHost {
    fn screen(&self) -> Option<&dyn GameScreen> {
        Some(self.playing.as_ref()?.1.as_ref())
    }

    fn screen_mut(&mut self) -> Option<&mut dyn GameScreen> {
        Some(self.playing.as_mut()?.1.as_mut())
    }

    fn start(&mut self, context: &mut Context) -> bool {
        can_go_back_to(self.screen(), context)
    }

    fn is_under_way(&self, _: &Context) -> bool {
        self.screen().is_some_and(GameScreen::is_under_way)
    }

    fn has_games(&self) -> bool {
        self.playing.is_some()
    }

    /// Drops the current screen. Gentle and ordinary play use the same saves, so the puzzle can be
    /// resumed from its save.
    fn switch_gentle(&mut self) {
        self.clear();
    }

    fn clear(&mut self) {
        self.playing = None;
    }
}
