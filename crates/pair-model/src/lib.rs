#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod fall;
mod gravity;
mod kinds;
mod memory;
mod moves;
mod position;
mod rules;
mod tiles;

pub use fall::{Pull, Slide, TileGrid, fall};
pub use gravity::{Gravity, UnknownGravity};
pub use memory::allow;
pub use moves::{MOVE_BYTES, Move, Order, Pair, Shift, trace};
pub use position::{Cell, Playout, Position};
pub use rules::Rules;
pub use tiles::{LARGE_CLASS, Tiles};
