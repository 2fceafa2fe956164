//! A pointer that is down on the puzzle, and what it is doing.

use super::drawn::Drawn;
use crate::geometry::{Point, TablePoint, TableRect};
use crate::puzzle::{Group, Spot};
use crate::scene::{Millis, PointerId};

pub struct Hand {
    pub id: PointerId,
    pub at: Point,
    pub pressed_at: Point,
    pub since: Millis,
    /// It has moved too far to be a tap.
    pub strayed: bool,
    /// The furthest that it has been from its press.
    pub reach: f32,
    pub job: Job,
}

pub enum Job {
    /// From the picture's centre to the pointer.
    Whole(Point),
    Hold(Hold),
    Pan(TablePoint),
    Band(TablePoint),
    /// On the open tray: it scrolls, unless this group is pulled out.
    Tray(Option<Group>),
}

pub struct Hold {
    /// Bottom first, each as it lay when taken.
    pub groups: Vec<(Group, Spot)>,
    pub bounds: TableRect,
    /// The point of the table that was under the pointer then.
    pub grip: TablePoint,
    /// The middle of the piece that was pressed.
    pub pivot: TablePoint,
    pub drawn: Drawn,
}

impl Hand {
    pub fn new(id: PointerId, at: Point, job: Job, now: Millis) -> Hand {
        Hand { id, at, pressed_at: at, since: now, strayed: false, reach: 0.0, job }
    }

    pub fn hold(&self) -> Option<&Hold> {
        if let Job::Hold(hold) = &self.job { Some(hold) } else { None }
    }
}
