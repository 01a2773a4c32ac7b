//! Serde visitors for a board's record: whole numbers, rows, and objects with known keys.

mod object;
mod rows;
mod scalar;

pub use object::{Object, field_names};
pub use rows::{Any, Row, RowSink, Rows};
pub use scalar::{Scalar, count};
