//! `check`, on the text of one file.

use grid_records::level::{Form, Mismatch, Puzzle, bless};
use serde_json::json;

use crate::Call;
use crate::failure::{Failure, place_in};

pub(crate) fn check(call: &Call, usual: Puzzle) -> String {
    let text = call.input;
    let form = form_of(text);
    let describe = |it: &Mismatch| {
        let place = place_in(text, &it.place);
        let mut fields =
            json!({ "key": it.key, "expected": it.expected, "found": it.found, "place": place });
        if let Some(reason) = &it.reason {
            fields["reason"] = json!(reason);
        }
        fields
    };
    let mut levels = Vec::new();
    let mut all = Vec::new();
    for entry in form.entries(text, usual) {
        entry.notes().iter().for_each(|note| call.host.note(note));
        let (mismatches, error) = match entry.check(&mut call.budget_from_now()) {
            Ok(checked) => (checked.mismatches, None),
            Err(error) => {
                let failure = Failure::from(call.options.name_limit(error));
                (Vec::new(), Some(failure.to_value(text)))
            }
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

/// There is no file name to tell.
fn form_of(text: &str) -> Form {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let is_list = (text.strip_prefix('[')).is_some_and(|rest| rest.trim_start().starts_with('{'));
    match text.starts_with('{') {
        false if is_list => Form::Record,
        false => Form::Typed,
        true if serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => Form::Record,
        true => Form::Lines,
    }
}
