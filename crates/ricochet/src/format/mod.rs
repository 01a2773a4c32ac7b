//! The forms that a board is read from and written in. Each turns [`symbol`]s into [`cells`] and
//! [`pieces`].

pub(crate) mod cells;
mod game_id;
pub(crate) mod legend;
pub(crate) mod paste;
mod pieces;
#[cfg(feature = "serde")]
pub(crate) mod record;
pub(crate) mod symbol;
mod text;
mod walled;
