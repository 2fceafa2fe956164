//! Version 3 of a saved puzzle's page file: a `Head` and then version 2's `Patch`, encoded with
//! postcard. It is written only for a puzzle that has an exact number of pieces.

use serde::{Deserialize, Serialize};

use super::v2;
use crate::games::puzzle::saves::save::PageHead;
use crate::store::Cause;

#[derive(Serialize, Deserialize)]
pub struct Head {
    common: v2::Head,
    exact: Option<usize>,
}

impl From<&PageHead> for Head {
    fn from(head: &PageHead) -> Head {
        Head { common: head.into(), exact: head.recipe.exact }
    }
}

impl TryFrom<Head> for PageHead {
    type Error = Cause;

    fn try_from(Head { common, exact }: Head) -> Result<PageHead, Cause> {
        let common = PageHead::try_from(common)?;
        Ok(PageHead { recipe: common.recipe.asking_for(exact), ..common })
    }
}
