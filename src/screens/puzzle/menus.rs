//! The puzzle's menus and drop-downs.

use super::PuzzleScreen;
use super::panel::style_name;
use crate::puzzle::{Grid, Style};
use crate::screens::action::{Action, Number, PuzzleAction as Do, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Block, Control, Look, Menu, table_colour};
use crate::screens::{home, menus};
use crate::store::{Games, TableColour};

const SIDES: std::ops::RangeInclusive<usize> = 2..=21;

impl PuzzleScreen {
    pub(super) fn sheet<'a>(&'a self, sheet: Sheet, context: &'a Context) -> Option<Menu<'a>> {
        let grid = self.choice.grid;
        let numbers = |name: &str, numbers: Vec<usize>, chosen: usize, action: fn(usize) -> Do| {
            let choice = |number: usize| {
                Control::new(format!("{name}-{number}"), number.to_string(), action(number).into())
                    .on(number == chosen)
            };
            numbers.into_iter().map(choice).collect::<Vec<_>>()
        };
        // A kiosk offers no more pieces than its owner does.
        let most = context.settings.piece_counts.iter().copied().fold(grid.count(), usize::max);
        let sides = |name: &str, chosen: usize, other_side: usize, action: fn(usize) -> Do| {
            let offered =
                SIDES.filter(|&side| !context.kiosk || side <= (most / other_side).max(2));
            let choices = numbers(name, offered.collect(), chosen, action);
            Menu::drop_down(270.0, vec![Block::buttons(46.0, choices)])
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
            Sheet::Across => sides("across", grid.across, grid.down, Do::Across),
            Sheet::Down => sides("down", grid.down, grid.across, Do::Down),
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
