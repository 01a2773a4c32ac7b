//! Levels: boards with their expected results, and the files that hold them.

pub use grid_input::level::{
    Board, Checked, Entry, Expected, Form, Level, Likeness, Mismatch, Puzzle, Repeats, Verdict,
    bless,
};
