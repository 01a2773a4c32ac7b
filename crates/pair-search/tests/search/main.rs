//! Every rule and guarantee, on seeded boards, against naive versions.

mod boards;
mod budgets;
mod deals;
mod game;
mod hints;
mod naive;
mod position;
mod solving;
