//! The controls that offer a size or a cut by showing it, on the start card and in the menus.

use super::action::PuzzleAction;
use super::session::Session;
use crate::art::photo::Photo;
use crate::games::puzzle::art::samples;
use crate::games::puzzle::rules::{CutKind, Style};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Align, Control, Cover, Look, Painter, Theme};

/// A choice that has not yet been given its look.
pub struct Preview {
    control: Control,
    /// The label's short form, for a chip.
    caption: String,
    sample: Sample,
}

enum Sample {
    /// The picture with seams on it. A mystery puzzle has no `photo` to show.
    Size {
        photo: Option<Photo>,
        cut: (Style, CutKind),
        count: usize,
    },
    Cut(Style, CutKind),
}

/// One preview for each piece count in the settings.
pub fn sizes(session: &Session, context: &Context) -> Vec<Preview> {
    let (choice, chosen) = (session.choice(), session.offered_count(context));
    let photo = (!session.guides().mystery).then(|| session.photo());
    let preview = |&count: &usize| {
        let label = count_label(count, choice.style, context);
        let action = PuzzleAction::Pieces(count).into();
        Preview {
            control: Control::new(format!("pieces-{count}"), label, action)
                .on(chosen == Some(count)),
            caption: count.to_string(),
            sample: Sample::Size { photo: photo.cloned(), cut: (choice.style, choice.cut), count },
        }
    };
    context.settings().puzzle().piece_counts.iter().map(preview).collect()
}

/// One preview for each of a jigsaw's cuts.
pub fn cuts(session: &Session, context: &Context) -> Vec<Preview> {
    let choice = session.choice();
    let preview = |(name, cut): (&str, CutKind)| {
        let is_chosen = (choice.style, choice.cut) == (Style::Jigsaw, cut);
        let control = context.button(name, "", PuzzleAction::Cut(cut)).on(is_chosen);
        Preview { caption: control.label.clone(), control, sample: Sample::Cut(Style::Jigsaw, cut) }
    };
    CutKind::NAMES.map(preview).into()
}

pub fn tiles(session: &Session, context: &Context) -> Preview {
    let control = context
        .button("tiles", "", PuzzleAction::Style(Style::Tiles))
        .on(session.choice().style == Style::Tiles);
    let sample = Sample::Cut(Style::Tiles, CutKind::Classic);
    Preview { caption: control.label.clone(), control, sample }
}

/// For example, "96 pieces" or "12 tiles".
pub fn count_label(count: usize, style: Style, context: &Context) -> String {
    let id = if style == Style::Tiles { "puzzle-tiles" } else { "puzzle-pieces" };
    context.words.count(id, count)
}

impl Preview {
    /// A large control, for a menu.
    pub fn tile(self) -> Control {
        let Preview { control, sample, .. } = self;
        let cover = Cover::painted(move |painter, rect, theme| sample.draw(painter, rect, theme));
        control.look(Look::Tile { cover, progress: None })
    }

    /// A small control, for the start card. The chosen one's caption is on a dark band.
    pub fn chip(self) -> Control {
        let Preview { control, caption, sample } = self;
        let is_on = control.on;
        control.look(Look::Framed(Cover::painted(move |painter, rect, theme| {
            // A chip is small, so it uses some of the frame's width too.
            let rect = rect.grown(theme.px(2.0));
            let band = Rect { min: xy(rect.min.x, rect.max.y - theme.px(20.0)), ..rect };
            sample.draw(painter, Rect { max: xy(rect.max.x, band.min.y), ..rect }, theme);
            if is_on {
                painter.fill(band, theme.emphasis);
            }
            let is_size = matches!(sample, Sample::Size { .. });
            let font = if is_size { theme.strong() } else { theme.small() };
            let ink = if is_on { theme.panel } else { theme.text };
            painter.text(font, &caption, band, Align::Centre, ink);
        })))
    }
}

impl Sample {
    fn draw(&self, painter: &mut Painter, rect: Rect, theme: Theme) {
        let rect = rect.rounded();
        if rect.is_empty() {
            return;
        }
        let art = match self {
            Sample::Size { photo, cut, count } => {
                match photo {
                    Some(photo) => fill_with(painter, photo, rect),
                    None => painter.fill(rect, theme.button.mixed(theme.text, 0.4)),
                }
                samples::seams(painter.atlas, *cut, *count, rect.size())
            }
            &Sample::Cut(style, kind) => {
                painter.fill(rect, theme.backdrop);
                let colours = [theme.emphasis, theme.backdrop.mixed(theme.muted, 0.6)];
                samples::piece(painter.atlas, (style, kind), rect.size(), colours)
            }
        };
        painter.art(rect, art, Colour::WHITE);
    }
}

/// Fills `rect` with the middle of the photo, darkened so that white seams stand out on it.
fn fill_with(painter: &mut Painter, photo: &Photo, rect: Rect) {
    // A panorama would need a huge copy to be sharp here, so the size that is asked for is limited.
    let sharp = photo.shape() / rect.size().scale_to_fit(photo.shape());
    let shown = sharp * sharp.scale_to_fit(rect.size() * 4.0).min(1.0);
    let whole = photo.whole(painter.atlas, shown);
    let middle = whole.map(|whole| whole.part(Rect::of_size(whole.rect.size()).fit(rect.size())));
    painter.art(rect, middle, Colour::WHITE.mixed(Colour::BLACK, 0.25));
}
