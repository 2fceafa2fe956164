//! The puzzle's controls: the panel under the picture, a jigsaw's bar, and their menus.

use super::PuzzleScreen;
use crate::geometry::{Rect, xy};
use crate::puzzle::{Grid, Style};
use crate::screens::action::{Action, Number, PuzzleAction as Do, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{
    Align, Bar, Block, Control, LEAST_CONTROL, Label, Look, Menu, Page, spread, table_colour,
};
use crate::screens::{home, menus};
use crate::store::{Games, TableColour};

/// Up to this many pieces, the tools for sorting and zooming wait in the menu.
const FEW_PIECES: usize = 30;
const STATUS_WIDTH: f32 = 92.0;
const SIDES: std::ops::RangeInclusive<usize> = 2..=21;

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
    fn jigsaw_tools(&self, context: &Context) -> Vec<(bool, Control)> {
        let many = self.puzzle.recipe().grid.count() > FEW_PIECES;
        vec![
            (true, context.button("edges", "edges", Do::Edges).on(self.puzzle.edges_only())),
            (true, context.button("tidy", "tidy", Do::Tidy)),
            (many, context.button("colours", "colours", Do::Colours)),
            (many, context.button("select", "select", Do::Select).on(self.selecting)),
            (many, context.button("trays", "tray", Do::Trays).on(self.view.tray.is_some())),
            (many, context.button("find", "find", Do::Find)),
            (true, context.button("box", "picture", Do::BoxPicture).on(self.box_picture)),
            (many, context.button("zoom-out", "zoom-out", Do::ZoomOut)),
            (many, context.button("zoom-in", "zoom-in", Do::ZoomIn)),
            (true, context.button("fit", "fit", Do::Fit)),
        ]
    }

    fn setup(&self, context: &Context) -> Vec<Control> {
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
            context.words.count("share-joined", 100 * self.progress.joins / (total - 1).max(1))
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

    pub(super) fn sheet<'a>(&'a self, sheet: Sheet, context: &'a Context) -> Option<Menu<'a>> {
        let grid = self.choice.grid;
        let numbers = |name: &str, numbers: Vec<usize>, chosen: usize, action: fn(usize) -> Do| {
            let choice = |number: usize| {
                Control::new(format!("{name}-{number}"), number.to_string(), action(number).into())
                    .on(number == chosen)
            };
            numbers.into_iter().map(choice).collect::<Vec<_>>()
        };
        Some(match sheet {
            Sheet::More => self.more(context),
            Sheet::Pictures => {
                let mut blocks = vec![home::pictures(170.0, &self.picture, context)];
                blocks.extend((!context.kiosk).then(|| {
                    Block::buttons(
                        200.0,
                        vec![context.button("browse", "folder", Action::Browse(None))],
                    )
                }));
                blocks.reverse();
                Menu::titled(context.words.say("choose-picture"), 740.0, blocks)
            }
            Sheet::Styles => {
                let style = |style: Style, icon| {
                    context
                        .button(style_name(style), icon, Do::Style(style))
                        .on(style == self.choice.style)
                };
                let styles = Block::buttons(
                    130.0,
                    vec![style(Style::Jigsaw, "puzzle"), style(Style::Tiles, "grid")],
                );
                let rotation = context
                    .button("rotation", "", Do::Rotation)
                    .look(Look::Switch)
                    .on(self.choice.rotation);
                Menu::drop_down(
                    300.0,
                    vec![
                        styles,
                        Block::buttons(
                            200.0,
                            vec![rotation.enabled(self.choice.style == Style::Jigsaw)],
                        ),
                    ],
                )
            }
            Sheet::Pieces => {
                let counts = &context.settings.piece_counts;
                let chosen = counts
                    .iter()
                    .find(|&&count| Grid::about(count, self.photo.original_size()) == grid);
                let mut blocks = vec![Block::buttons(
                    80.0,
                    numbers("pieces", counts.clone(), chosen.copied().unwrap_or(0), Do::Pieces),
                )];
                let any = context.button("any-number", "number", Sheet::Keypad(Number::Pieces));
                blocks.extend((!context.kiosk).then(|| Block::buttons(200.0, vec![any])));
                Menu::drop_down(270.0, blocks)
            }
            Sheet::Across => Menu::drop_down(
                270.0,
                vec![Block::buttons(
                    46.0,
                    numbers("across", SIDES.collect(), grid.across, Do::Across),
                )],
            ),
            Sheet::Down => Menu::drop_down(
                270.0,
                vec![Block::buttons(46.0, numbers("down", SIDES.collect(), grid.down, Do::Down))],
            ),
            _ => return None,
        })
    }

    fn more<'a>(&'a self, context: &'a Context) -> Menu<'a> {
        let words = &context.words;
        let mut entries: Vec<Control> = Vec::new();
        if self.is_docked() {
            entries.extend(
                self.jigsaw_tools(context)
                    .into_iter()
                    .filter(|(in_bar, _)| !in_bar)
                    .map(|(_, tool)| tool),
            );
        } else {
            entries.push(context.button("enlarge", "picture", Sheet::BoxPicture));
        }
        entries.push(context.button("ghost", "ghost", Do::Ghost).on(self.view.ghost));
        entries.push(context.button("pause", "pause", Sheet::Paused).enabled(self.progress.broken));
        entries.extend(
            (context.settings.games == Games::Both)
                .then(|| context.button("spider", "cards", Action::ToSpider)),
        );
        entries.extend(menus::common_entries(context));

        let swatch = |(colour, name): (TableColour, &str)| {
            let control = context.button(
                name,
                "",
                context.setting(|settings| settings.table_colour = colour),
            );
            control
                .look(Look::Swatch(table_colour(colour)))
                .on(context.settings.table_colour == colour)
        };
        let names = ["slate", "green", "blue", "plum", "charcoal", "linen"];
        let mut blocks = vec![
            menus::entries(entries),
            Block::Heading(words.say("table-colour")),
            Block::buttons(96.0, TableColour::ALL.into_iter().zip(names).map(swatch).collect()),
        ];
        if self.is_docked() {
            blocks.extend([
                Block::Heading(words.say("next-break")),
                Block::buttons(116.0, self.setup(context)),
            ]);
        }
        Menu::titled(words.say("puzzle"), 680.0, blocks)
    }
}

fn as_tools(controls: Vec<Control>) -> Vec<Control> {
    controls.into_iter().map(|control| control.look(Look::Tool)).collect()
}

fn style_name(style: Style) -> &'static str {
    match style {
        Style::Jigsaw => "jigsaw",
        Style::Tiles => "tiles",
    }
}
