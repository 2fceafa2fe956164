//! The choice between carrying on with a saved game and dealing a new one, for any game whose saves
//! are kept in a `Saves`.

use std::any::Any;
use std::marker::PhantomData;

use super::command::Request;
use super::host::{Host, Play, QuickStart, can_go_back_to};
use super::left_behind::offer_left_behind;
use super::screen::GameScreen;
use crate::library::Library;
use crate::protocol::{Answer, Job, Queue};
use crate::settings::Settings;
use crate::store::{Save, SaveId};
use crate::ui::widgets::Cover;
use crate::ui::{Context, Gallery};
use crate::words::Words;

/// The part of a [`SavedHost`] that a game supplies.
pub trait Dealer: 'static {
    type Save: Save;
    /// What the command line asks for. Its default value asks for any game.
    type Request: Request + Default;

    /// Whether `save` can be resumed: it is unfinished, it is gentle or ordinary as `settings` are,
    /// and it satisfies `request`.
    fn fits(
        save: &Self::Save,
        request: &Self::Request,
        settings: &Settings,
        gallery: &Gallery,
    ) -> bool;

    fn deal(&self, request: Self::Request, context: &mut Context) -> Self::Save;

    /// Makes the screen for a save. `others` are the game's other saves, newest first.
    fn open(
        &self,
        save: Self::Save,
        others: &[Self::Save],
        context: &mut Context,
    ) -> Box<dyn GameScreen>;

    /// A small picture of a saved game as it lies.
    fn cover(save: &Self::Save, context: &Context) -> Cover;

    fn quick_start(&self, _context: &Context) -> Option<QuickStart> {
        None
    }

    /// A one-line summary of the save, which helps a kiosk's visitor to recognise their own game.
    fn describe(save: &Self::Save, words: &Words) -> String;
}

pub struct SavedHost<D: Dealer> {
    dealer: D,
    screen: Option<Box<dyn GameScreen>>,
    /// The screen from before gentle play was last turned on or off.
    other_screen: Option<Box<dyn GameScreen>>,
    /// The saves as they were before any screen was opened, newest first.
    saves: Vec<D::Save>,
    /// The unfinished games of earlier visitors that have been offered to the current visitor.
    left_behind: Vec<(D::Save, Play)>,
}

impl<D: Dealer> SavedHost<D> {
    /// `saves` must be ordered newest first.
    pub fn new(dealer: D, saves: Vec<D::Save>) -> SavedHost<D> {
        SavedHost { dealer, screen: None, other_screen: None, saves, left_behind: Vec::new() }
    }

    fn fitting<'a>(
        &'a self,
        request: &'a D::Request,
        context: &'a Context,
    ) -> impl Iterator<Item = &'a D::Save> {
        self.saves
            .iter()
            .filter(|save| D::fits(save, request, context.settings(), &context.gallery))
    }

    /// The games that earlier visitors have begun and this one may carry on with, newest first.
    ///
    /// A reset turns gentle play back on, so somebody who returns to their ordinary game looks for it
    /// there. Gentle play therefore offers ordinary games too, unless it is locked.
    fn find_left_behind(&self, context: &Context) -> Vec<(D::Save, Play)> {
        let (settings, any) = (context.settings(), D::Request::default());
        let fits = |save: &D::Save, settings| D::fits(save, &any, settings, &context.gallery);
        let ordinary = Settings { gentle: false, ..settings.clone() };
        // If this visitor has been in ordinary play, its saves here may be out of date.
        let offers_ordinary = !settings.kiosk.lock_gentle && self.other_screen.is_none();
        let offer = |save: &D::Save| match fits(save, settings) {
            true => Some((save.clone(), Play::Present)),
            false => {
                (offers_ordinary && fits(save, &ordinary)).then(|| (save.clone(), Play::Ordinary))
            }
        };
        self.saves.iter().filter(|save| save.moves_made() > 0).filter_map(offer).collect()
    }

    fn offer_games(&self, context: &mut Context) {
        let line = |(save, play): &(D::Save, Play)| {
            let mode = (*play == Play::Ordinary).then(|| context.words.say("full-game"));
            let parts = mode.into_iter().chain([D::describe(save, &context.words)]);
            (save.id(), Vec::from_iter(parts).join(" · "))
        };
        offer_left_behind(self.left_behind.iter().map(line).collect(), context);
    }

    fn resume_or_deal(&mut self, request: D::Request, context: &mut Context) {
        let latest = self.fitting(&request, context).next().cloned();
        let save = latest.unwrap_or_else(|| self.dealer.deal(request, context));
        self.open(save, context);
    }

    fn open(&mut self, save: D::Save, context: &mut Context) {
        if context.settings().gentle {
            // Forget the resumable gentle saves, so that finishing this game leads to a new deal
            // instead of an out-of-date save.
            let any = D::Request::default();
            self.saves.retain(|save| !D::fits(save, &any, context.settings(), &context.gallery));
        }
        let others = Vec::from_iter(self.saves.iter().filter(|it| it.id() != save.id()).cloned());
        self.screen = Some(self.dealer.open(save, &others, context));
    }
}

impl<D: Dealer> Host for SavedHost<D> {
    fn screen(&self) -> Option<&dyn GameScreen> {
        self.screen.as_deref()
    }

    fn screen_mut(&mut self) -> Option<&mut dyn GameScreen> {
        Some(self.screen.as_mut()?.as_mut())
    }

    /// On a kiosk that clears the screen between visitors, the unfinished saves may be other
    /// people's. So this deals a new game there, and only offers to resume those saves.
    fn start(&mut self, context: &mut Context) -> bool {
        let any = D::Request::default();
        if can_go_back_to(self.screen(), context) {
            // The offer of left games closes at the first move, which gentle play's help soon invites.
            // So repeat the offer whenever the visitor comes back from the home screen. That is safe
            // only in gentle play, where the offer is the one way to open those games: their saves
            // cannot have changed since it was made.
            if context.settings().gentle {
                let is_locked = context.settings().kiosk.lock_gentle;
                self.left_behind.retain(|(_, play)| *play == Play::Present || !is_locked);
                self.offer_games(context);
            }
            return true;
        }
        if !context.clears_screen() {
            self.left_behind.clear();
            self.resume_or_deal(any, context);
            return true;
        }
        self.left_behind = self.find_left_behind(context);
        self.open(self.dealer.deal(any, context), context);
        self.offer_games(context);
        true
    }

    fn launch(&mut self, request: Option<Box<dyn Request>>, context: &mut Context) {
        let own = request.and_then(|request| (request as Box<dyn Any>).downcast().ok());
        self.resume_or_deal(*own.unwrap_or_default(), context);
    }

    fn offers(&self, id: SaveId) -> Option<Play> {
        self.left_behind.iter().find(|(save, _)| save.id() == id).map(|&(_, play)| play)
    }

    fn resume(&mut self, id: SaveId, context: &mut Context) {
        let chosen = self.left_behind.extract_if(.., |(save, _)| save.id() == id).next();
        if let Some((save, _)) = chosen {
            self.left_behind.clear();
            self.open(save, context);
        }
    }

    fn is_under_way(&self, context: &Context) -> bool {
        let is_latest_begun = || {
            let any = D::Request::default();
            self.fitting(&any, context).next().is_some_and(|save| save.moves_made() > 0)
        };
        self.screen()
            .map_or_else(|| !context.clears_screen() && is_latest_begun(), |it| it.is_under_way())
    }

    fn cover(&self, context: &Context) -> Option<Cover> {
        match self.screen() {
            _ if !self.is_under_way(context) => None,
            Some(screen) => screen.cover(context),
            None => {
                self.fitting(&Default::default(), context).next().map(|it| D::cover(it, context))
            }
        }
    }

    fn quick_start(&self, context: &Context) -> Option<QuickStart> {
        self.dealer.quick_start(context)
    }

    fn has_games(&self) -> bool {
        self.screen.is_some() || self.other_screen.is_some()
    }

    fn switch_gentle(&mut self) {
        std::mem::swap(&mut self.screen, &mut self.other_screen);
        // An ordinary game stays on offer, since resuming it is what may have turned gentle play off.
        self.left_behind.retain(|(_, play)| *play == Play::Ordinary);
    }

    fn clear(&mut self) {
        (self.screen, self.other_screen, self.saves, self.left_behind) = Default::default();
    }

    fn reload(&mut self, context: &mut Context) {
        context.start_job(ListSaves::<D::Save>(PhantomData));
    }

    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        match (answer.take::<SaveList<D::Save>>(), &mut self.screen) {
            // A list that arrives after a game has started is out of date.
            (Ok(SaveList(saves)), None) if self.other_screen.is_none() => self.saves = saves,
            (Ok(_), _) => {}
            (Err(answer), Some(screen)) => return screen.receive(answer, context),
            (Err(answer), None) => return Some(answer),
        }
        None
    }
}

#[derive(Debug)]
struct ListSaves<S>(PhantomData<S>);

#[derive(Debug)]
struct SaveList<S>(Vec<S>);

impl<S: Save> Answer for SaveList<S> {}

impl<S: Save> Job for ListSaves<S> {
    fn queue(&self) -> Queue {
        Queue::Saves
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        Some(Box::new(SaveList(library.store()?.saves::<S>())))
    }
}
