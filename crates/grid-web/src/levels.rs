//! `check`, on the text of one file.

use grid_records::level::{Form, Mismatch, Puzzle, bless};
use serde_json::json;

use crate::Call;
use crate::failure::{Failure, place_in};

pub(crate) fn check(call: &Call, usual: Puzzle) -> String {
    let text = call.input;
    let form = match text.trim_start().starts_with('{') {
        false => Form::Typed,
        true if serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => Form::Record,
        true => Form::Lines,
    };
    let describe = |it: &Mismatch| json!({ "key": it.key, "expected": it.expected, "found": it.found, "place": place_in(text, &it.place) });
    let (mut levels, mut all) = (Vec::new(), Vec::new());
    for entry in form.entries(text, usual) {
        entry.notes().iter().for_each(|note| call.host.note(note));
        let (mismatches, error) = match entry.check(&mut call.budget()) {
            Ok(checked) => (checked.mismatches, None),
            Err(error) => (Vec::new(), Some(Failure::from(error).to_value(text))),
        };
        let name = entry.level().ok().and_then(|level| level.name.as_ref());
        let described = Vec::from_iter(mismatches.iter().map(describe));
        levels.push(
            json!({ "line": entry.line(), "name": name, "mismatches": described, "error": error }),
        );
        all.extend(mismatches);
    }
    json!({ "levels": levels, "blessed": bless(text, &all) }).to_string()
}
