//! The puzzle's controls: the panel under the picture, and a jigsaw's bar.

use super::PuzzleScreen;
use crate::geometry::{Rect, xy};
use crate::puzzle::Style;
use crate::screens::action::{Action, PuzzleAction as Do, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Align, Bar, Control, LEAST_CONTROL, Label, Look, Page, spread};
use crate::screens::words::percent;

/// Up to this many pieces, the tools for sorting and zooming wait in the menu.
const FEW_PIECES: usize = 30;
const STATUS_WIDTH: f32 = 92.0;

impl PuzzleScreen {
    pub(super) fn controls(&self, context: &Context) -> Page {
        let theme = context.theme;
        if self.is_docked() {
            let Bar { mut controls, ends, .. } = self.bar(context);
            controls.extend(self.dock_controls(context));
            return Page { controls, labels: self.status(ends[1], context), ..Page::default() };
        }
        let (panel, gap) = (self.layout.panel, theme.gap());
        let upper = Rect::at(panel.min + xy(gap, gap), xy(panel.width() - 2.0 * gap, theme.row()));
        let mut lower = upper.moved(xy(0.0, theme.row() + gap));
        let mut tools = self.basic_tools(context);
        tools.push(context.button("more", "more", Sheet::More));
        let spare = lower.width() + gap - tools.len() as f32 * (LEAST_CONTROL + gap);
        let status = Rect {
            min: xy(lower.max.x - theme.px(STATUS_WIDTH).min(spare.max(0.0)), lower.min.y),
            ..lower
        };
        lower.max.x = status.min.x;

        let mut setup = self.setup(context);
        let mut rest =
            Rect { min: xy(upper.min.x + (upper.width() * 0.29).round(), upper.min.y), ..upper };
        let mut controls =
            vec![setup.remove(0).at(Rect { max: xy(rest.min.x, upper.max.y), ..upper })];
        rest.min.x += gap;
        controls.extend(spread(setup, rest, gap, theme));
        controls.extend(spread(as_tools(tools), lower, gap, theme));
        Page {
            card: Some(panel),
            controls,
            labels: self.status(status, context),
            ..Page::default()
        }
    }

    pub(super) fn bar(&self, context: &Context) -> Bar {
        let mut tools = self.basic_tools(context);
        tools.extend(
            self.jigsaw_tools(context)
                .into_iter()
                .filter(|(in_bar, _)| *in_bar)
                .map(|(_, tool)| tool),
        );
        tools.push(context.button("more", "more", Sheet::More));
        Bar::new(
            context.window,
            as_tools(tools),
            [0.0, context.theme.px(STATUS_WIDTH)],
            context.theme,
        )
    }

    fn basic_tools(&self, context: &Context) -> Vec<Control> {
        let (broken, puzzle) = (self.progress.broken, &self.puzzle);
        let grid = context.words.say(if self.view.grid { "grid-on" } else { "grid-off" });
        vec![
            context.button("home", "home", Action::Home),
            context.button("break", "break", Do::Break).primary(!broken || self.wants_new_cut()),
            Control::new("grid", grid, Do::Grid.into()).icon("grid").on(self.view.grid),
            context.button("hint", "hint", Do::Hint).enabled(broken),
            context.button("solve", "solve", Do::Solve).enabled(broken).on(self.solving.is_some()),
            context.button("undo", "undo", Do::Undo).enabled(puzzle.can_undo()),
            context.button("redo", "redo", Do::Redo).enabled(puzzle.can_redo()),
        ]
    }

    /// Each with whether it belongs in the bar.
    pub(super) fn jigsaw_tools(&self, context: &Context) -> Vec<(bool, Control)> {
        let many = self.puzzle.recipe().grid.count() > FEW_PIECES;
        vec![
            (true, context.button("edges", "edges", Do::Edges).on(self.puzzle.edges_only())),
            (true, context.button("tidy", "tidy", Do::Tidy)),
            (many, context.button("colours", "colours", Do::Colours)),
            (many, context.button("select", "select", Do::Select).on(self.selecting)),
            (many, context.button("trays", "tray", Do::Trays).on(self.view.tray.is_some())),
            (many, context.button("find", "find", Do::Find)),
            (
                true,
                context.button("box", "picture", Do::BoxPicture).on(context.settings.box_picture),
            ),
            (many, context.button("zoom-out", "zoom-out", Do::ZoomOut)),
            (many, context.button("zoom-in", "zoom-in", Do::ZoomIn)),
            (true, context.button("fit", "fit", Do::Fit)),
        ]
    }

    pub(super) fn setup(&self, context: &Context) -> Vec<Control> {
        let drop_down = |name: &str, value: String, sheet: Sheet| {
            Control::new(name, value, sheet.into())
                .note(context.words.say(name))
                .look(Look::DropDown)
        };
        let grid = self.choice.grid;
        vec![
            drop_down(
                "picture",
                context.gallery.title(&self.picture, &context.words),
                Sheet::Pictures,
            ),
            drop_down("style", context.words.say(style_name(self.choice.style)), Sheet::Styles),
            drop_down("pieces", grid.count().to_string(), Sheet::Pieces),
            drop_down("across", grid.across.to_string(), Sheet::Across),
            drop_down("down", grid.down.to_string(), Sheet::Down),
        ]
    }

    fn status(&self, rect: Rect, context: &Context) -> Vec<Label> {
        let (theme, total) = (context.theme, self.puzzle.recipe().grid.count());
        let progress = if !self.progress.broken && !self.puzzle.is_finished() {
            context.words.say("ready")
        } else if self.puzzle.is_jigsaw() {
            context.words.count("share-joined", percent(self.puzzle.share_joined()))
        } else {
            context
                .words
                .fill("placed", [("count", self.progress.placed.into()), ("total", total.into())])
        };
        let line = |up: f32| rect.moved(xy(theme.px(2.0), -theme.px(up)));
        vec![
            Label::new(
                self.clock.show(self.puzzle.started(), context),
                theme.strong(),
                theme.text,
                line(10.0),
            )
            .aligned(Align::Centre),
            Label::new(progress, theme.small(), theme.muted, line(-10.0)).aligned(Align::Centre),
        ]
    }
}

fn as_tools(controls: Vec<Control>) -> Vec<Control> {
    controls.into_iter().map(|control| control.look(Look::Tool)).collect()
}

pub(super) fn style_name(style: Style) -> &'static str {
    match style {
        Style::Jigsaw => "jigsaw",
        Style::Tiles => "tiles",
    }
}
