#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod error;
pub mod level;
mod message;
mod options;
mod read;
pub mod slides;
pub mod subset;
pub mod tiles;

pub use error::{Error, ErrorKind, Place, Result};
pub use message::{Message, OptionValue, Part, counted, option};
pub use options::{Format, Options};
pub use read::{Id, RawRecord, Reading, salvage_id, without_place};
