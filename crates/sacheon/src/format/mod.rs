//! The forms that a board is read from and written in. Each hands its symbols to [`cells`].

pub(crate) mod ascii;
pub(crate) mod cells;
pub(crate) mod legend;
pub(crate) mod paste;
#[cfg(feature = "serde")]
mod record;
pub(crate) mod text;
