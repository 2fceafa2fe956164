//! The styles of puzzle, and the cuts of a jigsaw.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Jigsaw,
    Tiles,
}

/// How a jigsaw is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CutKind {
    Classic,
    Hexagon,
    Cairo,
    Wild,
    Figures,
}

impl CutKind {
    /// Each cut's name in command-line flags and settings.
    pub const NAMES: [(&str, CutKind); 5] = [
        ("classic", CutKind::Classic),
        ("hexagon", CutKind::Hexagon),
        ("cairo", CutKind::Cairo),
        ("wild", CutKind::Wild),
        ("figures", CutKind::Figures),
    ];

    /// The cut that is really used for `style`. Tiles are always cut in rows and columns.
    pub fn in_style(self, style: Style) -> CutKind {
        if style == Style::Tiles { CutKind::Classic } else { self }
    }

    /// Whether the pieces follow no repeating pattern, so that there can be any number of them.
    pub fn is_irregular(self) -> bool {
        matches!(self, CutKind::Wild | CutKind::Figures)
    }

    pub fn name(self) -> &'static str {
        CutKind::NAMES[self as usize].0
    }
}
