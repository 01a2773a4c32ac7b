#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod args;
mod batch;
mod command;
mod contest;
mod failure;
mod input;
mod levels;
mod lines;
mod output;
mod pipeline;
mod progress;
mod slides;
mod snippet;
mod tiles;

/// The body of the `sacheon` binary. It is no part of any API.
#[doc(hidden)]
pub fn sacheon() -> std::process::ExitCode {
    command::main(tiles::run)
}

/// The body of the `ricochet` binary. It is no part of any API.
#[doc(hidden)]
pub fn ricochet() -> std::process::ExitCode {
    command::main(slides::run)
}
