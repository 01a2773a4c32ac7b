//! The readers that the puzzles' records share. They promise nothing outside this workspace.

mod object;
mod rows;
mod scalar;

pub use object::{Object, field_names};
pub use rows::{Any, Row, RowSink, Rows};
pub use scalar::{Scalar, count};
