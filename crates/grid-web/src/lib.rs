//! The WebAssembly side of the `grid-puzzles` package: one function, with text in and text out.
//!
//! Nothing that a caller needs is kept here between calls, so the package can throw an instance away.

mod failure;
mod levels;
mod memory;
mod settings;
mod slides;
mod tiles;

use std::time::Duration;

use grid_core::Budget;
use grid_records::{Options, Reply, Request};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
pub use crate::memory::is_out_of_memory;
use crate::settings::Settings;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str =
    "export interface Host { tick(work: number, depth: number): number; note(text: string): void }";

#[wasm_bindgen]
extern "C" {
    /// The caller's clock and callbacks.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// Reports the progress, and gives the milliseconds since the call began.
    #[wasm_bindgen(method)]
    fn tick(this: &Host, work: f64, depth: usize) -> f64;

    #[wasm_bindgen(method)]
    fn note(this: &Host, text: &str);
}

/// Without this, a panic would be a trap with no message.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&panic.to_string())
    }));
}

/// Runs an operation such as `ricochet.solve` on the `input`, with `settings` in JSON.
///
/// # Errors
///
/// The fields of a `PuzzleError`, in JSON.
#[wasm_bindgen]
pub fn call(operation: &str, input: &str, settings: &str, host: &Host) -> Result<String, String> {
    let run = || {
        let settings: Settings = serde_json::from_str(settings).map_err(Failure::in_settings)?;
        let options = settings.options()?;
        let call = Call {
            input,
            settings,
            options,
            host,
        };
        match operation.split_once('.').unwrap_or_default() {
            ("ricochet", operation) => slides::run(operation, &call),
            ("sacheon", operation) => tiles::run(operation, &call),
            _ => Err(Failure::no_such(operation)),
        }
    };
    run().map_err(|failure| failure.to_json(input))
}

struct Call<'a> {
    input: &'a str,
    settings: Settings,
    options: Options,
    host: &'a Host,
}

impl Call<'_> {
    fn elapsed(&self, progress: grid_core::Progress) -> Duration {
        let milliseconds = self.host.tick(progress.work as f64, progress.depth);
        Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default()
    }

    fn budget(&self) -> Budget<'_> {
        self.options.budget(|progress| self.elapsed(progress))
    }

    /// For one puzzle of several, each of which has the whole time limit.
    fn budget_from_now(&self) -> Budget<'_> {
        let start = self.elapsed(grid_core::Progress::default());
        (self.options).budget(move |progress| self.elapsed(progress).saturating_sub(start))
    }

    /// Reads the input, and passes on the notes.
    fn read<'a, B>(
        &'a self,
        read: fn(&str, &'a Options) -> Result<Request<'a, B>, grid_records::Error>,
    ) -> Result<Request<'a, B>> {
        let request = read(self.input, &self.options)?;
        request.notes.iter().for_each(|note| self.host.note(note));
        Ok(request)
    }

    fn text(&self, reply: Reply) -> String {
        reply.notes.iter().for_each(|note| self.host.note(note));
        reply.text
    }

    /// If the input is a saved game, its `start` and the moves `played`, checked by the puzzle's `Game`.
    fn resume<Game: serde::de::DeserializeOwned + serde::Serialize>(&self) -> Result<String> {
        #[derive(serde::Deserialize)]
        struct Saved {
            #[serde(rename = "played")]
            _played: serde::de::IgnoredAny,
        }

        let input = self.input.trim_start_matches('\u{feff}');
        if !input.trim_start().starts_with('{') || serde_json::from_str::<Saved>(input).is_err() {
            return Ok("null".into());
        }
        let game: Game = serde_json::from_str(input).map_err(Failure::in_saved_game)?;
        Ok(json(game))
    }
}

fn json(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).expect("results have text keys")
}
