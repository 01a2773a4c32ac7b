#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod by_name;
mod caller;
mod check;
pub mod contest;
mod context;
mod games;
mod job;
pub mod level;
mod operation;
mod pack;
mod replay;
mod reply;
mod report;
mod request;
pub mod slides;
pub mod tiles;
mod worded;

pub use caller::{Caller, Case};
pub use check::Checking;
pub use context::{Answer, Context, Operand};
pub use grid_core::Progress;
pub use grid_input::{Error, ErrorKind, Format, Message, OptionValue, Options, Place};
pub use operation::{Operation, Series};
pub use pack::{Pack, Packing};
pub use reply::{Reply, Status};
pub use request::Request;
#[doc(hidden)]
pub use {
    by_name::{Declared, declared},
    operation::Signature,
    worded::{WordedError, WordedMessage},
};
