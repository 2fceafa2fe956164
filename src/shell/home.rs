//! The home screen: puzzles under way and finished, and the games and pictures to choose from.

use rustc_hash::FxHashSet;

use super::gentle_home;
use super::hosts::Hosts;
use crate::games::PUZZLE;
use crate::games::puzzle::home::{Loading, Shelf, saved_puzzles, surprises};
use crate::games::puzzle::jobs::{ListedPuzzle, Shelved};
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::games::puzzle::saves::PuzzleSummary;
use crate::geometry::{Rect, xy};
use crate::kiosk::{AppContext, staff};
use crate::library::albums::Choice;
use crate::picture::Source;
use crate::scene::Millis;
use crate::store::SaveId;
use crate::ui::menus::{choice_tile, with_page_turner};
use crate::ui::widgets::{Block, Control, Label, Look, Page, Scroll, flow, tiles_in_row};
use crate::ui::{Action, GameId, Sheet};

/// The minimum width of a tile, in pixels before `Theme::px` scales it.
const TILE: f32 = 228.0;
/// The width that the header tries to leave for the title, in pixels before scaling.
const TITLE_ROOM: f32 = 260.0;
/// This many taps on a kiosk's title ask for the exit code.
const TITLE_TAPS: u32 = 5;
/// A longer pause between taps on the title restarts the count.
const TITLE_TAP_PAUSE: Millis = 1000;

#[derive(Default)]
pub struct Home {
    saves: Vec<PuzzleSummary>,
    /// The saved puzzles last offered in the "carry on?" sheet. They need not be among `saves`.
    offered: Vec<PuzzleSummary>,
    shelf: Shelf,
    /// Whether the whole shelf of finished puzzles is shown in place of the usual page.
    shows_shelf: bool,
    /// The album that is open.
    album: Option<String>,
    scroll: Scroll,
    /// How many times the player has turned the page of gentle play's home screen.
    turns: usize,
    title_taps: u32,
    title_tapped_at: Millis,
}

impl Home {
    pub fn set_saves(&mut self, saves: Vec<ListedPuzzle>, context: &mut AppContext) {
        let with_caption = |ListedPuzzle { summary, caption }| {
            context.gallery.set_caption(&summary.picture, caption);
            summary
        };
        self.saves = saves.into_iter().map(with_caption).collect();
        if context.clears_screen() {
            self.saves.retain(|save| context.visit().games.contains(&save.id));
        }
    }

    /// Returns the sheet that offers to carry on with one of `saves`, and remembers them for
    /// `resume`.
    pub fn offer(&mut self, saves: Vec<PuzzleSummary>) -> Sheet {
        self.offered = saves;
        Sheet::Begun
    }

    pub fn offered(&self) -> &[PuzzleSummary] {
        &self.offered
    }

    pub fn forget_pictures(&mut self, pictures: &FxHashSet<Source>) {
        self.saves.retain(|save| !pictures.contains(&save.picture));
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

    pub fn forget(&mut self, id: SaveId) {
        self.saves.retain(|save| save.id != id);
    }

    pub fn scroll(&mut self) -> &mut Scroll {
        &mut self.scroll
    }

    pub fn open_album(&mut self, name: Option<String>) {
        (self.album, self.scroll, self.turns) = (name, Scroll::default(), 0);
        self.shows_shelf = false;
    }

    pub fn open_shelf(&mut self) {
        self.open_album(None);
        self.shows_shelf = true;
    }

    /// The open album's name and pictures. `None` if no album is open, or if it no longer exists.
    fn album<'a>(&'a self, context: &'a AppContext) -> Option<(&'a str, &'a [Choice])> {
        let name = self.album.as_deref()?;
        Some((name, context.gallery.albums().inside(name)?))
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

    pub fn page(&self, hosts: &Hosts, context: &AppContext) -> Page {
        if context.settings().gentle {
            let (mut page, title) = gentle_home::page(self.turns, self.album(context), context);
            page.controls.extend(title_for_staff(title, context));
            return page;
        }
        let (theme, margin) = (context.theme, context.theme.px(18.0));
        let header =
            Rect::new(margin, theme.px(12.0), context.window.width() - 2.0 * margin, theme.row());
        let view = Rect {
            min: xy(margin, header.max.y + theme.px(10.0)),
            max: context.window.max - xy(margin, 0.0),
        };
        let blocks = self.blocks(hosts, tiles_in_row(TILE, view.width(), theme), context);
        let mut page = flow(&blocks, view, self.scroll.offset(), theme);
        page.content_height += margin;
        if context.policy().may_delete_games() {
            let deletes: Vec<Control> =
                page.controls.iter().filter_map(|tile| self.delete_button(tile, context)).collect();
            page.controls.extend(deletes);
        }
        add_header(&mut page, header, context);
        with_page_turner(page, self.scroll, context)
    }

    fn blocks<'a>(
        &'a self,
        hosts: &Hosts,
        columns: usize,
        context: &'a AppContext,
    ) -> Vec<Block<'a>> {
        let (words, offered) = (&context.words, &context.settings().offered().games);
        let back = |name: &str| {
            Block::buttons(
                TILE,
                vec![context.button(name, "back", Action::Album(None)).look(Look::Entry)],
            )
        };
        if self.shows_shelf {
            let (heading, key) = (words.say("finished-puzzles"), words.say("star-means"));
            return vec![
                back("back"),
                Block::Heading(heading),
                Block::Text(key),
                self.shelf.tiles(TILE, usize::MAX, context),
            ];
        }
        if let Some((name, inside)) = self.album(context) {
            let tiles =
                Block::tiles(TILE, inside.len(), |index| self.ticked(inside[index], context));
            return vec![back("all-albums"), Block::Heading(name.to_owned()), tiles];
        }
        let has_pictures = offered.contains(&PUZZLE);
        let mut blocks = Vec::new();
        if has_pictures && !self.saves.is_empty() {
            let tile = |index: usize| saved_puzzles::tile(index, &self.saves[index], context);
            blocks.push(Block::Heading(words.say("carry-on")));
            blocks.push(Block::tiles(TILE, self.saves.len(), tile));
        }
        if has_pictures && !self.shelf.is_empty() {
            blocks.push(Block::Heading(words.say("finished-puzzles")));
            blocks.push(self.shelf.tiles(TILE, columns.max(2), context));
        }
        let game_tile = |&game: &GameId| {
            let look = Look::Tile { cover: game.definition().cover?(), progress: None };
            let note = if hosts[game].is_under_way(context) {
                words.say("carry-on")
            } else {
                String::new()
            };
            Some(
                context
                    .button(game.definition().name, "", Action::Play(game))
                    .note(note)
                    .look(look),
            )
        };
        let mut game_tiles: Vec<Control> = offered.iter().filter_map(game_tile).collect();
        if has_pictures && context.policy().keeps_records() && context.gallery.pictures().len() > 1
        {
            game_tiles.extend(surprises::tiles(&self.shelf, context));
        }
        let choices = if has_pictures { context.gallery.albums().top() } else { &[] };
        let count = game_tiles.len() + choices.len();
        let tile = move |index: usize| match game_tiles.get(index) {
            Some(tile) => tile.clone(),
            None => self.ticked(choices[index - game_tiles.len()], context),
        };
        blocks.extend([Block::Heading(words.say("start-game")), Block::tiles(TILE, count, tile)]);
        blocks
    }

    /// The delete button for the corner of `tile`, or `None` if `tile` is not an unfinished puzzle.
    fn delete_button(&self, tile: &Control, context: &AppContext) -> Option<Control> {
        let (&Action::Resume(id), Look::Tile { progress: Some(_), .. }) =
            (&tile.action, &tile.look)
        else {
            return None;
        };
        let number = 1 + self.saves.iter().position(|save| save.id == id)?;
        let side = context.theme.px(44.0);
        let button =
            Control::new(format!("delete-{number}"), String::new(), Sheet::Delete(id).into())
                .icon("bin");
        Some(Control {
            clip: tile.clip,
            ..button.at(Rect::new(tile.rect.max.x - side, tile.rect.min.y, side, side))
        })
    }

    /// The tile for `choice`, with a tick if it is a picture that the player has finished.
    fn ticked(&self, choice: Choice, context: &AppContext) -> Control {
        let is_done =
            |index: usize| self.shelf.last_finished(&context.gallery.pictures()[index]).is_some();
        let tile = choice_tile(choice, false, context);
        if matches!(choice, Choice::Picture(index) if is_done(index)) {
            tile.badge("check")
        } else {
            tile
        }
    }
}

fn add_header(page: &mut Page, header: Rect, context: &AppContext) {
    let theme = context.theme;
    let mut right = header.max.x;
    let mut buttons = header_buttons(context);
    // Drop the buttons' labels, starting from the right, until the title has room.
    for index in (0..buttons.len()).rev() {
        let width: f32 = buttons.iter().map(|it| it.natural_width(theme) + theme.gap()).sum();
        if width + theme.px(TITLE_ROOM) > header.width() {
            buttons[index].label.clear();
        }
    }
    for button in buttons.into_iter().rev() {
        let width = button.natural_width(theme);
        page.controls.push(button.at(Rect::new(
            right - width,
            header.min.y,
            width,
            header.height(),
        )));
        right -= width + theme.gap();
    }
    let title = Rect { max: xy(right, header.max.y), ..header };
    let text = context.title();
    let font = theme.title(&text, title.width());
    page.labels.push(Label::new(text, font, theme.accent, title));
    page.controls.extend(title_for_staff(title, context));
}

/// An invisible control over a kiosk's title, which staff tap repeatedly to reach their screen.
fn title_for_staff(title: Rect, context: &AppContext) -> Option<Control> {
    let control = Control::new("title", String::new(), Action::TitleTap).look(Look::Bare).at(title);
    let has_way_in = context.visitor_defaults.kiosk.exit_code.is_some()
        || context.setup.is_sealed
        || staff::offers_code(context);
    (context.policy().has_staff() && has_way_in).then_some(control)
}

fn header_buttons(context: &AppContext) -> Vec<Control> {
    let mut buttons = vec![
        context.button("gentle", "gentle", context.setting(|settings| settings.gentle = true)),
        context.button("aids", "aids", Sheet::AIDS),
        context.button("settings", "settings", Sheet::Settings),
    ];
    if context.policy().may_use_files() {
        buttons.insert(2, context.button("browse", "folder", Action::Browse(None)));
        if context.settings().phone && context.settings().offered().games.contains(&PUZZLE) {
            buttons.insert(3, context.button("phone", "phone", Action::Phone));
        }
    }
    if context.policy().may_leave() {
        buttons.push(context.button("quit", "power", Action::Quit));
    }
    buttons
}
