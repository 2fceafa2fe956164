//! Loads one picture after another for the attract screen, and lets the display sleep.

use rustc_hash::FxHashSet;

use super::invitation;
use super::showpiece::Showpiece;
use crate::games::puzzle::jobs::{Decode, Opened};
use crate::games::puzzle::options::Resume;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::shuffle::Shuffle;
use crate::kiosk::sleep::Sleep;
use crate::picture::{Collection, Source};
use crate::protocol::{Effect, Lookup};
use crate::scene::{Colour, Millis};
use crate::ui::Context;
use crate::ui::widgets::Painter;

pub struct Attract {
    sleep: Sleep,
    showpiece: Option<Showpiece>,
    /// The id (from `Context::new_ticket`) of the job that is loading the next picture.
    loading: Option<u64>,
}

impl Attract {
    pub fn new(now: Millis) -> Attract {
        Attract { sleep: Sleep::new(now), showpiece: None, loading: None }
    }

    /// Starts to open the next picture of the `shuffle` when it is due.
    pub fn tick(&mut self, shuffle: &mut Shuffle, context: &mut AppContext) {
        self.sleep.tick(context);
        let ends = self.showpiece.as_ref().map_or(0, Showpiece::ends);
        if self.sleep.is_asleep() || self.loading.is_some() || context.wait_until(ends) {
            return;
        }
        let ticket = *self.loading.insert(context.new_ticket());
        let Context { gallery, random, .. } = &mut **context;
        let picture = shuffle.next(&worth_showing(gallery.pictures()), random);
        context.start_job(Decode::Open { ticket, picture, resume: Resume::No });
        context.request(Effect::Lookup(Lookup::Rescan));
    }

    /// Receives the result of loading a picture, and ignores it unless `tick` asked for it.
    pub fn receive(
        &mut self,
        ticket: u64,
        picture: Source,
        opened: Option<Opened>,
        context: &mut AppContext,
    ) {
        if self.loading == Some(ticket) {
            if opened.is_none() {
                context.gallery.remove(&picture);
            }
            // Staff may have withdrawn the picture while it was being opened.
            let opened = opened.filter(|_| context.gallery.pictures().contains(&picture));
            self.show(opened.map(|opened| (picture, opened)), context);
        }
    }

    /// The picture that somebody who touches the screen now can see. `None` if the display is dark.
    pub fn picture_in_view(&self, context: &AppContext) -> Option<Source> {
        let picture = self.showpiece.as_ref()?.source();
        let is_on_offer = context.gallery.pictures().contains(picture);
        (is_on_offer && self.sleep.is_lit(context.now)).then(|| picture.clone())
    }

    pub fn end(self, context: &mut AppContext) {
        self.sleep.end(context);
    }

    /// Drops the puzzle on show if it uses one of `pictures`, so that the next picture is loaded.
    pub fn forget_pictures(&mut self, pictures: &FxHashSet<Source>) {
        self.showpiece.take_if(|shown| pictures.contains(&shown.source().absolute()));
    }

    /// Starts assembling a newly loaded picture. `None` means that loading failed, and the next
    /// picture will be tried.
    pub fn show(&mut self, opened: Option<(Source, Opened)>, context: &mut AppContext) {
        self.loading = None;
        // The picture and the invitation change places each time, so that neither burns in.
        let is_mirrored = self.showpiece.as_ref().is_some_and(|last| !last.is_mirrored());
        self.showpiece =
            opened.map(|(source, opened)| Showpiece::new(source, opened, is_mirrored, context));
    }

    /// `has_game_waiting` says that a touch leads back to a game, and not to the picture.
    pub fn draw(&mut self, painter: &mut Painter, has_game_waiting: bool, context: &AppContext) {
        if self.sleep.is_asleep() {
            painter.list.background = Colour::BLACK;
            return;
        }
        let call =
            context.words.say(if has_game_waiting { "touch-to-carry-on" } else { "touch-to-play" });
        let cloth = context.theme.paper().backdrop;
        painter.list.background = cloth;
        match &mut self.showpiece {
            Some(shown) => shown.draw(painter, cloth, &call, context),
            None => {
                painter.felt(context.window, cloth);
                let room = context.window.grown(-0.2 * context.window.size().shorter_side());
                invitation::draw(painter, room.fit(invitation::SHAPE), &call, "", context);
            }
        }
    }
}

/// Leaves out the children's pictures, which put adults off, unless there are no others.
fn worth_showing(pictures: &[Source]) -> Vec<&Source> {
    let is_for_adults = |picture: &&Source| picture.collection() != Some(Collection::Children);
    let for_adults = Vec::from_iter(pictures.iter().filter(is_for_adults));
    if for_adults.is_empty() { pictures.iter().collect() } else { for_adults }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_childrens_pictures_are_shown_only_if_there_is_nothing_else() {
        let pictures = ["duck", "cat", "harbour"].map(Source::BuiltIn);
        assert_eq!(worth_showing(&pictures), [&pictures[2]]);
        assert_eq!(worth_showing(&pictures[..2]).len(), 2);
    }
}
