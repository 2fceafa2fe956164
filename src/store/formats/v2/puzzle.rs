//! A page of a saved puzzle: a `Head` and then a `Patch`, in postcard.

use serde::{Deserialize, Serialize};

use crate::puzzle::{self as live, CutKind, MOST_PIECES, Recipe};
use crate::store::formats::v1;
use crate::store::problem::Cause;
use crate::store::puzzle_save::{PageHead, SavedView};

#[derive(Serialize, Deserialize)]
pub struct Head {
    common: v1::puzzle::Head,
    cut: Cut,
    pieces: usize,
    box_ground: v1::puzzle::Rect,
}

pub type Patch = v1::puzzle::Patch<Round>;

#[derive(Serialize, Deserialize)]
pub struct Round {
    common: v1::puzzle::Round,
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
        }
    }
}

impl TryFrom<Head> for PageHead {
    type Error = Cause;

    fn try_from(Head { common, cut, pieces, box_ground }: Head) -> Result<PageHead, Cause> {
        if !(2..=MOST_PIECES).contains(&pieces) {
            return Err(Cause::damaged("a number is out of range"));
        }
        let cut = match cut {
            Cut::Classic => CutKind::Classic,
            Cut::Hexagon => CutKind::Hexagon,
            Cut::Cairo => CutKind::Cairo,
            Cut::Wild => CutKind::Wild,
            Cut::Figures => CutKind::Figures,
        };
        let common = PageHead::try_from(common)?;
        let view = SavedView { box_ground: box_ground.into(), ..common.view };
        Ok(PageHead { view, recipe: Recipe { cut, ..common.recipe }, pieces, ..common })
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
