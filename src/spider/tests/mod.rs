//! The rules, the deals and the hints. The solver has its own tests.

mod hints;
mod rules;
