//! The strip beside a jigsaw's table that holds the box picture and the trays.

use super::PuzzleScreen;
use super::brush::{Brush, Halo};
use super::camera::Camera;
use crate::geometry::{Point, Rect, TableRect, xy};
use crate::puzzle::Group;
use crate::scene::Colour;
use crate::screens::action::{PuzzleAction, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Align, Control, Look, Painter, Theme, spread, table_colour};

pub const TRAYS: u8 = 4;
const COLUMNS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Dock {
    pub rect: Rect,
    picture: Option<Rect>,
    tabs: Rect,
    /// The open tray; empty if there is none.
    pub shelf: Rect,
}

impl Dock {
    /// At the right of `room`, if there is a picture of some shape or a tray to show.
    pub fn new(room: Rect, picture: Option<Point>, trays: bool, theme: Theme) -> Option<Dock> {
        let (gap, tab) = (theme.gap(), theme.px(46.0));
        let least = f32::from(TRAYS) * (tab + gap) + gap;
        let width = if trays { least } else { least.max(room.width() * 0.26).round() };
        let rect = Rect { min: xy(room.max.x - width, room.min.y), ..room };
        let mut rest = rect.grown(-gap);
        let picture = picture.map(|shape| {
            let tallest = if trays { rest.height() * 0.33 } else { rest.height() };
            let strip = Rect::at(
                rest.min,
                xy(rest.width(), (rest.width() * shape.y / shape.x).min(tallest).max(tab).round()),
            );
            rest.min.y = strip.max.y + gap;
            strip
        });
        let tabs = Rect::at(rest.min, xy(rest.width(), tab));
        rest.min.y = tabs.max.y + gap;
        (picture.is_some() || trays).then_some(Dock {
            rect,
            picture,
            tabs,
            shelf: if trays { rest } else { Rect::default() },
        })
    }

    fn slot_size(self) -> f32 {
        (self.shelf.width() / COLUMNS as f32).floor().max(1.0)
    }
}

impl PuzzleScreen {
    pub(super) fn dock_controls(&self, context: &Context) -> Vec<Control> {
        let Some(dock) = self.layout.dock else { return Vec::new() };
        let tab = |tray: u8| {
            let count = self.progress.trays[usize::from(tray)].len().to_string();
            let control =
                Control::new(format!("tray-{}", tray + 1), count, PuzzleAction::Tray(tray).into());
            control.icon("tray").look(Look::Tool).on(self.view.tray == Some(tray))
        };
        let tabs = (0..if self.view.tray.is_some() { TRAYS } else { 0 }).map(tab).collect();
        let mut controls = spread(tabs, dock.tabs, context.theme.gap(), context.theme);
        controls.extend(dock.picture.map(|rect| {
            context.button("enlarge", "", Sheet::BoxPicture).look(Look::Bare).at(rect)
        }));
        controls
    }

    fn open_tray(&self) -> &[Group] {
        self.view
            .tray
            .and_then(|tray| self.progress.trays.get(usize::from(tray)))
            .map_or(&[], Vec::as_slice)
    }

    /// The open tray's groups that are in view, and a row beyond each end.
    pub(super) fn slots(&self) -> Vec<(Group, Rect)> {
        let Some(dock) = self.layout.dock else { return Vec::new() };
        let side = dock.slot_size();
        let slot = |(index, &group): (usize, &Group)| {
            let corner = xy(
                (index % COLUMNS) as f32 * side,
                (index / COLUMNS) as f32 * side - self.tray_scroll.round(),
            );
            (group, Rect::at(dock.shelf.min + corner, xy(side, side)))
        };
        self.open_tray()
            .iter()
            .enumerate()
            .map(slot)
            .filter(|(_, slot)| slot.overlaps(dock.shelf.grown(side)))
            .collect()
    }

    pub(super) fn tray_scroll_limit(&self) -> f32 {
        let rows = self.open_tray().len().div_ceil(COLUMNS) as f32;
        self.layout
            .dock
            .map_or(0.0, |dock| (rows * dock.slot_size() - dock.shelf.height()).max(0.0))
    }

    pub(super) fn scroll_tray(&mut self, distance: f32) {
        self.tray_scroll = (self.tray_scroll + distance).clamp(0.0, self.tray_scroll_limit());
    }

    pub(super) fn is_on_shelf(&self, point: Point) -> bool {
        self.layout.dock.is_some_and(|dock| !dock.shelf.is_empty() && dock.shelf.contains(point))
    }

    /// The tray that takes a piece dropped here: the one whose tab it is, or else the open one.
    pub(super) fn tray_at(&self, point: Point) -> Option<u8> {
        let dock = self.layout.dock.filter(|dock| dock.rect.contains(point))?;
        let tab = ((point.x - dock.tabs.min.x) / dock.tabs.width() * f32::from(TRAYS)) as u8;
        self.view.tray.map(|open| if dock.tabs.contains(point) { tab.min(TRAYS - 1) } else { open })
    }

    pub(super) fn draw_dock(&self, painter: &mut Painter, context: &Context) {
        let (Some(dock), theme) = (self.layout.dock, context.theme) else { return };
        painter.fill(dock.rect, theme.panel);
        if let Some(strip) = dock.picture {
            self.draw_picture(painter, strip.fit(self.photo.shape()).rounded(), Colour::WHITE);
            let badge =
                Rect::at(strip.max - xy(1.0, 1.0) * theme.px(30.0), xy(1.0, 1.0) * theme.px(26.0));
            painter.rounded(badge, theme.radius(), theme.panel.faded(0.8));
            painter.icon("zoom-in", badge.centre(), theme.px(18.0), theme.text);
        }
        if dock.shelf.is_empty() {
            return;
        }
        painter.rounded(
            dock.shelf,
            theme.radius(),
            table_colour(context.settings.table_colour).mixed(Colour::BLACK, 0.2),
        );
        if self.open_tray().is_empty() {
            let lines = theme
                .body()
                .wrap(&context.words.say("tray-empty"), dock.shelf.width() - theme.px(24.0));
            for (row, line) in lines.iter().enumerate() {
                let down =
                    (row as f32 - (lines.len() as f32 - 1.0) / 2.0) * theme.body().line_height();
                painter.text(
                    theme.body(),
                    line,
                    dock.shelf.moved(xy(0.0, down)),
                    Align::Centre,
                    theme.text,
                );
            }
        }
        painter.within(dock.shelf, |painter| {
            for (group, slot) in self.slots().into_iter().filter(|&(group, _)| !self.is_held(group))
            {
                let spot = self.puzzle.arrangement().spot(group);
                let bounds = self.puzzle.group_bounds(group, spot);
                let ground = bounds
                    .union(TableRect::around(bounds.centre(), self.puzzle.cut().cell * 8 / 5));
                let camera = Camera::fitting(ground, slot.grown(-theme.px(3.0)));
                let brush =
                    Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, dock.shelf);
                brush.group(
                    painter,
                    self.puzzle.arrangement().members(group),
                    |_| spot,
                    Halo::Shadow,
                );
            }
        });
        if self.tray_scroll_limit() > 0.0 {
            let share = dock.shelf.height() / (dock.shelf.height() + self.tray_scroll_limit());
            let corner =
                xy(dock.shelf.max.x - theme.px(5.0), dock.shelf.min.y + self.tray_scroll * share);
            painter.rounded(
                Rect::at(corner, xy(theme.px(4.0), dock.shelf.height() * share)),
                theme.px(2.0),
                theme.muted,
            );
        }
    }
}
