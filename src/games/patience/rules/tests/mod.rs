//! Tests of Patience's rules, JSON, solver and coach.

mod rules;
mod solving;
