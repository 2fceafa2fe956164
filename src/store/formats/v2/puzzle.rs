//! A page of a saved puzzle: a `Head` and then version 1's `Patch`, in postcard.

use serde::{Deserialize, Serialize};

use crate::puzzle::{CutKind, MOST_PIECES, Recipe};
use crate::store::formats::v1;
use crate::store::problem::Cause;
use crate::store::puzzle_save::PageHead;

#[derive(Serialize, Deserialize)]
pub struct Head {
    common: v1::puzzle::Head,
    cut: Cut,
    pieces: usize,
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
        Head { common: head.into(), cut, pieces: head.pieces }
    }
}

impl TryFrom<Head> for PageHead {
    type Error = Cause;

    fn try_from(Head { common, cut, pieces }: Head) -> Result<PageHead, Cause> {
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
        Ok(PageHead { recipe: Recipe { cut, ..common.recipe }, pieces, ..common })
    }
}
