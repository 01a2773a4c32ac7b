//! What this build has. A game's module for the web leaves out the other puzzle and all handling of text.
//! These are constants, so that the compiler drops what they rule out.

use serde_json::{Value, json};

use crate::read::FromRecord;
use crate::{Error, Options, Reading, Result};

/// Whether slide puzzles are answered.
pub const HAS_SLIDES: bool = !cfg!(all(target_family = "wasm", feature = "only-tiles"));
/// Whether tile boards are answered.
pub const HAS_TILES: bool = !cfg!(all(target_family = "wasm", feature = "only-slides"));
/// Whether pasted text and level files are read, and pictures drawn.
pub const HAS_TEXT: bool = HAS_SLIDES && HAS_TILES;

/// Why something is refused in a build without text.
pub const LEFT_OUT: &str = "this module is for games: it takes only records and lists of rows, and gives only JSON; import grid-puzzles for the rest";

/// The reader of a build without text.
pub(crate) fn read_json<B: FromRecord>(text: &str, options: &Options) -> Result<Reading<B>> {
    options.refuse_text_options("a record or a list of rows")?;
    if text.trim_start().starts_with('{') {
        return crate::read::line(text, options);
    }
    let Ok(rows @ Value::Array(_)) = serde_json::from_str(text) else {
        return Err(Error::input(text, None, LEFT_OUT));
    };
    let record = json!({"board": rows, "rules": options.default_rules});
    // A place would be one in the record, which the user has not seen.
    crate::read::line(&record.to_string(), options)
        .map_err(|error| Error::input(text, None, error.message().clone()))
}
