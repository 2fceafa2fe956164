//! Lays out the pages of the home screen.

use super::state::Home;
use super::{cards, header};
use crate::games::PUZZLE;
use crate::geometry::{Rect, xy};
use crate::kiosk::AppContext;
use crate::library::albums::Choice;
use crate::shell::gentle_home;
use crate::shell::hosts::Hosts;
use crate::ui::menus::{choice_tile, with_page_turner};
use crate::ui::widgets::{Block, Control, Cover, Label, Look, Page, Painter, flow, tiles_in_row};
use crate::ui::{Action, HomeView, Sheet};

/// The least width of a picture's tile, and of a puzzle's, before scaling.
const PICTURE_TILE: f32 = 170.0;
const PUZZLE_TILE: f32 = 228.0;
/// The front page has at most this many rows of the player's photos, so that the collections of
/// built-in pictures stay within reach.
const ROWS_OF_PHOTOS: usize = 3;

impl Home {
    /// Draws what lies beneath the page.
    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        painter.felt(context.window, context.felt());
        if context.settings().gentle {
            gentle_home::draw(painter, self.album(context).is_some(), context);
        } else {
            header::draw(painter, self.inner_page(context).is_none(), context);
        }
    }

    pub fn page(&self, hosts: &Hosts, context: &AppContext) -> Page {
        if context.settings().gentle {
            let (album, standings, shelf) = (self.album(context), &self.standings, self.shelf());
            let shown = gentle_home::Shown { turns: self.turns, album, standings, shelf };
            let (mut page, title) = gentle_home::page(&shown, context);
            page.controls.extend(header::title_for_staff(title, context));
            return page;
        }
        let (theme, margin) = (context.theme, context.theme.margin());
        let view = Rect {
            min: xy(margin, header::rect(context).max.y),
            max: context.window.max - xy(margin, 0.0),
        };
        let mut page = match self.inner_page(context) {
            Some(InnerPage { title, back, buttons, blocks }) => {
                let mut page = self.flow_below(&blocks, view, 2.0 * theme.gap(), context);
                header::add_inner(&mut page, title, back, buttons, context);
                page
            }
            None => self.front_page(hosts, view, context),
        };
        if context.policy().may_delete_games() && self.view == HomeView::Unfinished {
            let bins = Vec::from_iter(
                page.controls.iter().filter_map(|it| self.delete_button(it, context)),
            );
            page.controls.extend(bins);
        }
        with_page_turner(page, self.scroll, context)
    }

    /// Lays out `blocks` in the scrolling view, leaving `above` pixels free before them.
    fn flow_below(&self, blocks: &[Block], view: Rect, above: f32, context: &AppContext) -> Page {
        let mut page = flow(blocks, view, self.scroll.offset().round() - above, context.theme);
        page.content_height += above + context.theme.margin();
        page
    }

    fn front_page(&self, hosts: &Hosts, view: Rect, context: &AppContext) -> Page {
        let (theme, gap) = (context.theme, 2.0 * context.theme.gap());
        let has_pictures = context.settings().offered().games.contains(&PUZZLE);
        let top = view.min.y - self.scroll.offset().round();
        let room =
            Rect::new(view.min.x, top + gap, view.width(), view.height() - gap - theme.margin());
        let (mut controls, height) =
            cards::lay_out(cards::cards(self, hosts, context), room, !has_pictures, context);
        let (mut bottom, mut heading, mut blocks) = (room.min.y + height, Vec::new(), Vec::new());
        if has_pictures {
            let row = Rect::new(view.min.x, bottom + gap, view.width(), theme.px(46.0));
            let mut sections =
                self.sections(tiles_in_row(PICTURE_TILE, view.width(), theme), context);
            // The first section's heading shares its row with the buttons.
            let name = std::mem::take(&mut sections[0].0);
            let (buttons, left) = self.picture_buttons(row, theme.heading().width(&name), context);
            let line = Rect { max: xy(left, row.max.y), ..row };
            heading = Label::title(&name, theme.text, line, theme);
            controls.extend(buttons);
            for (name, tiles) in sections {
                blocks.extend(
                    (!name.is_empty()).then_some(Block::Title(name)).into_iter().chain([tiles]),
                );
            }
            bottom = row.max.y + theme.gap();
        }
        let mut page = self.flow_below(&blocks, view, bottom - top, context);
        page.controls
            .splice(..0, controls.into_iter().map(|it| Control { clip: Some(view), ..it }));
        page.scrolling_labels.splice(..0, heading);
        header::add_front(&mut page, context);
        page
    }

    /// The heading and tiles of the player's photos and of each collection. There is always one.
    fn sections<'a>(&'a self, columns: usize, context: &'a AppContext) -> Vec<(String, Block<'a>)> {
        let (albums, words) = (context.gallery.albums(), &context.words);
        let (own, has_collections) = (albums.top(), !albums.collections().is_empty());
        let shown = if has_collections {
            own.len().min(ROWS_OF_PHOTOS * columns.max(2))
        } else {
            own.len()
        };
        let tile = move |index: usize| {
            if index + 1 < shown || shown == own.len() {
                return self.ticked(own[index], context);
            }
            let cover =
                Cover::Picture(context.gallery.pictures()[albums.cover(own[index])].clone());
            Control::new("all-photos", words.say("see-all"), Action::Show(HomeView::Photos))
                .look(Look::Album(cover))
        };
        let name =
            words.say(if context.policy().shares_games() { "our-photos" } else { "your-photos" });
        let photos = (shown > 0 || !has_collections)
            .then(|| (name, Block::tiles(PICTURE_TILE, shown, tile)));
        let collections = albums.collections().iter();
        let collections =
            collections.map(|(it, inside)| (words.say(it.id()), self.tiles(inside, context)));
        photos.into_iter().chain(collections).collect()
    }

    fn tiles<'a>(&'a self, choices: &'a [Choice], context: &'a AppContext) -> Block<'a> {
        Block::tiles(PICTURE_TILE, choices.len(), |index| self.ticked(choices[index], context))
    }

    /// The other things to do with pictures, at the right of `row`. They lose their labels, last first, until
    /// `heading` pixels are left free. Also returns the left edge of the buttons.
    fn picture_buttons(
        &self,
        row: Rect,
        heading: f32,
        context: &AppContext,
    ) -> (Vec<Control>, f32) {
        let (theme, policy, mut buttons) = (context.theme, context.policy(), Vec::new());
        // This one is first, because its icon alone would say the least.
        if !self.shelf().is_empty() {
            let label = context.words.count("all-finished", self.shelf().records().len());
            buttons
                .push(Control::new("shelf", label, Action::Show(HomeView::Finished)).icon("check"));
        }
        if !context.gallery.albums().top().is_empty() {
            buttons.push(context.button("look-through", "eye", Action::LookThrough));
        }
        if policy.may_use_files() {
            buttons.push(context.button("arrange-photos", "picture", Action::ArrangePhotos));
            buttons.push(context.button("browse", "folder", Action::Browse(None)));
            buttons.extend(
                (context.settings().phone && context.player().is_none())
                    .then(|| context.button("phone", "phone", Action::Phone)),
            );
        }
        if policy.keeps_records() && context.gallery.pictures().len() > 1 {
            buttons.push(context.button("mystery", "mystery", Action::Mystery));
        }
        let width_of = |button: &Control| match button.look {
            Look::Icon => row.height(),
            _ => button.natural_width(theme),
        };
        for index in (0..buttons.len()).rev() {
            let width: f32 = buttons.iter().map(|it| width_of(it) + theme.gap()).sum();
            if heading + width > row.width() {
                buttons[index].look = Look::Icon;
            }
        }
        let mut left = row.max.x;
        for button in buttons.iter_mut().rev() {
            let width = width_of(button);
            button.rect = Rect::new(left - width, row.min.y, width, row.height()).rounded();
            left -= width + theme.gap();
        }
        (buttons, left)
    }

    /// Returns `None` on the front page, and in place of a page that has become empty.
    fn inner_page<'a>(&'a self, context: &'a AppContext) -> Option<InnerPage<'a>> {
        let (words, mut buttons) = (&context.words, Vec::new());
        let (title, back, blocks) = match self.view {
            HomeView::Unfinished if !self.saves.is_empty() => {
                let tile = |index: usize| self.saved_tile(index, context);
                (
                    words.say("unfinished-puzzles"),
                    "back",
                    vec![Block::tiles(
                        tile_width(self.saves.len(), PUZZLE_TILE),
                        self.saves.len(),
                        tile,
                    )],
                )
            }
            HomeView::Finished => {
                buttons.push(context.button("statistics", "statistics", Sheet::Statistics));
                let blocks = vec![
                    Block::Text(words.say("star-means")),
                    self.shelf()
                        .tiles(tile_width(self.shelf().records().len(), PUZZLE_TILE), context),
                ];
                (words.say("finished-puzzles"), "back", blocks)
            }
            _ => {
                let (name, inside) = self.album(context)?;
                buttons.push(context.button("look-through", "eye", Action::LookThrough));
                let tile = |index: usize| self.ticked(inside[index], context);
                (
                    name,
                    "all-albums",
                    vec![Block::tiles(tile_width(inside.len(), PICTURE_TILE), inside.len(), tile)],
                )
            }
        };
        Some(InnerPage { title, back, buttons, blocks })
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
        let button = Control::new(
            format!("delete-{number}"),
            context.words.say("delete"),
            Sheet::Delete(id).into(),
        )
        .icon("bin")
        .look(Look::Icon);
        Some(Control {
            clip: tile.clip,
            ..button.at(Rect::new(tile.rect.max.x - side, tile.rect.min.y, side, side))
        })
    }

    /// The tile for `choice`, with a tick if it is a picture that the player has finished.
    fn ticked(&self, choice: Choice, context: &AppContext) -> Control {
        let is_done =
            |index: usize| self.shelf().last_finished(&context.gallery.pictures()[index]).is_some();
        let tile = choice_tile(choice, false, context);
        if matches!(choice, Choice::Picture(index) if is_done(index)) {
            tile.badge("check")
        } else {
            tile
        }
    }
}

/// The least width of a tile on a page of `count` tiles. A few are made larger, to fill the page.
fn tile_width(count: usize, usual: f32) -> f32 {
    match count {
        ..=2 => 370.0,
        3..=6 => 280.0,
        _ => usual,
    }
}

/// A page that is reached from the front page.
struct InnerPage<'a> {
    title: String,
    /// The name of the button that leads back.
    back: &'static str,
    /// The other buttons of the header.
    buttons: Vec<Control>,
    blocks: Vec<Block<'a>>,
}
