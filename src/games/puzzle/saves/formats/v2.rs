//! Version 2 of a saved puzzle's page file: a `Head` and then a `Patch`, encoded with postcard.

use serde::{Deserialize, Serialize};

use super::v1;
use crate::games::puzzle::rules as live;
use crate::games::puzzle::rules::{CutKind, MOST_PIECES, Part, Recipe};
use crate::games::puzzle::saves::save::{PageHead, SavedView};
use crate::geometry::xy;
use crate::store::Cause;

#[derive(Serialize, Deserialize)]
pub struct Head {
    common: v1::Head,
    cut: Cut,
    pieces: usize,
    box_ground: v1::Rect,
    crop: v1::Rect,
    outline: Vec<[i32; 2]>,
    tray_names: Vec<String>,
    mystery: bool,
    hints: usize,
}

pub type Patch = v1::Patch<Round>;

#[derive(Serialize, Deserialize)]
pub struct Round {
    common: v1::Round,
    solved: bool,
}

#[derive(Serialize, Deserialize)]
enum Cut {
    Classic,
    Hexagon,
    Cairo,
    Wild,
    Figures,
}

impl From<&PageHead> for Head {
    fn from(head: &PageHead) -> Head {
        let cut = match head.recipe.cut {
            CutKind::Classic => Cut::Classic,
            CutKind::Hexagon => Cut::Hexagon,
            CutKind::Cairo => Cut::Cairo,
            CutKind::Wild => Cut::Wild,
            CutKind::Figures => Cut::Figures,
        };
        Head {
            common: head.into(),
            cut,
            pieces: head.pieces,
            box_ground: head.view.box_ground.into(),
            crop: head.part.crop().into(),
            outline: head.part.outline().iter().map(|at| [at.x, at.y]).collect(),
            tray_names: head.view.tray_names.clone(),
            mystery: head.view.mystery,
            hints: head.view.hints,
        }
    }
}

impl TryFrom<Head> for PageHead {
    type Error = Cause;

    fn try_from(head: Head) -> Result<PageHead, Cause> {
        let Head { common, cut, pieces, box_ground, crop, outline, tray_names, mystery, hints } =
            head;
        let part = Part::new(crop.into(), outline.into_iter().map(|[x, y]| xy(x, y)).collect());
        let Some(part) = part.filter(|_| (2..=MOST_PIECES).contains(&pieces)) else {
            return Err(Cause::damaged("a number is out of range"));
        };
        let cut = match cut {
            Cut::Classic => CutKind::Classic,
            Cut::Hexagon => CutKind::Hexagon,
            Cut::Cairo => CutKind::Cairo,
            Cut::Wild => CutKind::Wild,
            Cut::Figures => CutKind::Figures,
        };
        let common = PageHead::try_from(common)?;
        let view =
            SavedView { box_ground: box_ground.into(), tray_names, mystery, hints, ..common.view };
        Ok(PageHead { view, part, recipe: Recipe { cut, ..common.recipe }, pieces, ..common })
    }
}

impl From<live::Round> for Round {
    fn from(round: live::Round) -> Round {
        Round { common: round.into(), solved: round.solved }
    }
}

impl From<Round> for live::Round {
    fn from(Round { common, solved }: Round) -> live::Round {
        live::Round { solved, ..common.into() }
    }
}
