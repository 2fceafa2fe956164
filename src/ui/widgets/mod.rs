//! The parts that screens are built from.

mod bar;
mod blocks;
mod control;
mod control_view;
mod cover;
mod explained;
mod footer;
mod frame;
mod framed_view;
mod menu;
mod notice;
mod ornament;
mod page;
mod painter;
mod pen;
mod scroll;
mod theme;
mod tile_view;

pub use bar::{Bar, LEAST_CONTROL, spread};
pub use blocks::{Block, flow, height_of, tiles_in_row};
pub use control::{Control, Look, Touch};
pub use cover::Cover;
pub use frame::Frame;
pub use menu::Menu;
pub use notice::{Notice, NoticeArea};
pub use page::{Label, Page};
pub use painter::{Align, Painter};
pub use scroll::Scroll;
pub use theme::{CREAM, GRAND, MOVING, QUICK, Theme, felt, table_colour};
