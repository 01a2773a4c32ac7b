//! The WebAssembly side of the `grid-puzzles` package: one function, with text in and text out.
//!
//! The package can make again all that is kept here, so it may throw an instance away.

mod memory;

use std::cell::RefCell;
use std::time::Duration;

use grid_records::{Answer, Caller, Case, Context, Message, Progress, WordedError, WordedMessage};
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::memory::is_out_of_memory;

thread_local! {
    static CONTEXT: RefCell<Context> = RefCell::default();
}

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "export interface Host {
    tick(work: number, depth: number): number;
    note(json: string): void;
    refuse(json: string): void;
    seed(): number;
}";

#[wasm_bindgen]
extern "C" {
    /// The caller's clock and callbacks.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// Reports the progress, and gives the milliseconds since the call began.
    #[wasm_bindgen(method, js_name = tick)]
    fn milliseconds(this: &Host, work: f64, depth: usize) -> f64;

    #[wasm_bindgen(method, js_name = note)]
    fn pass_note(this: &Host, json: &str);

    /// Is given the fields of a `PuzzleError`.
    #[wasm_bindgen(method)]
    fn refuse(this: &Host, json: &str);

    #[wasm_bindgen(method)]
    fn seed(this: &Host) -> f64;
}

impl Caller for Host {
    fn tick(&self, progress: Progress) -> Option<Duration> {
        let milliseconds = self.milliseconds(progress.work as f64, progress.depth);
        Some(Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default())
    }

    fn note(&self, note: &Message) {
        self.pass_note(&json(WordedMessage::new(note, self)));
    }

    /// WebAssembly has no randomness of its own.
    fn pick_seed(&self) -> u64 {
        self.seed() as u64
    }

    fn case(&self) -> Case {
        Case::Camel
    }

    fn spell(&self, name: &str, value: &Value) -> String {
        match value {
            Value::Null => name.into(),
            _ => format!("{name}: {value}"),
        }
    }

    fn length(&self, text: &str) -> usize {
        text.encode_utf16().count()
    }
}

/// Without this, a panic would be a trap with no message.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&panic.to_string())
    }));
}

/// Runs an operation such as `ricochet.solve` on the `input`, with `options` in JSON. If it gives
/// nothing, the `host` has been told why.
#[wasm_bindgen]
pub fn call(operation: &str, input: &str, options: &str, host: &Host) -> Option<String> {
    match CONTEXT.with_borrow_mut(|context| context.call(operation, input, options, host)) {
        Ok(Answer::Json(text) | Answer::Text(text)) => Some(text),
        Err(error) => {
            host.refuse(&json(WordedError::new(&error, input, host)));
            None
        }
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("messages have text keys")
}
