//! What one view of the staff screen shows, before it is given its place.

use crate::screens::action::Action;
use crate::screens::context::Context;
use crate::screens::staff_action::StaffAction;
use crate::screens::widgets::{Block, Control};
use crate::store::Settings;

#[derive(Default)]
pub struct Content<'a> {
    pub title: String,
    pub blocks: Vec<Block<'a>>,
    pub beside_title: Option<Control>,
    pub tools: Vec<Control>,
    /// Going back would stop some work, so only a button that says so does.
    pub is_busy: bool,
}

impl<'a> Content<'a> {
    pub fn new(title: String, blocks: Vec<Block<'a>>) -> Content<'a> {
        Content { title, blocks, ..Content::default() }
    }
}

/// The action that makes this change for every visitor.
pub fn change(context: &Context, change: impl FnOnce(&mut Settings)) -> Action {
    let mut settings = context.usual.clone();
    change(&mut settings);
    StaffAction::Change(Box::new(settings)).into()
}
