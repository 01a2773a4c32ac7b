#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod contest;
mod error;
pub mod level;
mod options;
mod read;
mod reply;
mod report;
pub mod slides;
pub mod tiles;

pub use error::{Error, ErrorKind, Place};
pub use options::{Format, Options};
pub use read::Request;
pub use reply::{Reply, Status};
