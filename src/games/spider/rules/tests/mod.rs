//! The rules and the deals. The solver and the coach have their own tests.

mod rules;
