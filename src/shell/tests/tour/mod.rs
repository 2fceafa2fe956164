//! A tour of every screen and menu. It is used to check that all text can be read, and to make the
//! contact sheets of `scripts/contact-sheets`. To cover a new screen, add it to `routes.rs`.
//!
//! `TOUR=text` limits the tour to the routes whose names contain that text, and
//! `TOUR_SIZE=800x480` to one size of window.

mod contact_sheets;
mod guide;
mod legibility;
mod routes;
mod venue;
