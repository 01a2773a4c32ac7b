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
mod pack;
mod pipeline;
mod progress;
mod signals;
mod slides;
mod snippet;
mod terminal;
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

/// `check`, for the workspace's own task: whether the wanted levels hold, and `replay` finds no fault
/// in their solutions. It is no part of any API.
#[doc(hidden)]
pub fn check_fixtures(
    place: &std::path::Path,
    is_wanted: &(dyn Fn(&str) -> bool + Sync),
    replay: &pack::Replay,
) -> bool {
    let status = pack::fixtures(place, is_wanted, replay);
    status.unwrap_or_else(failure::Failure::report) == grid_records::Status::Answered
}
