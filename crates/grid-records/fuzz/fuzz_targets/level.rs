//! Any text as a level file in each form. Once blessed, every level that was checked holds.
#![no_main]

use grid_records::level::{Form, Mismatch, Puzzle, bless};
use sacheon::Budget;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for form in [Form::Typed, Form::Record, Form::Lines] {
        let (readable, before) = mismatches(form, text);
        let (still_readable, after) = mismatches(form, &bless(text, &before));
        assert_eq!((still_readable, after), (readable, Vec::new()));
    }
});

/// With the number of levels that can be read.
fn mismatches(form: Form, text: &str) -> (usize, Vec<Mismatch>) {
    let (mut readable, mut all) = (0, Vec::new());
    for entry in form.entries(text, Puzzle::Slides) {
        readable += usize::from(entry.level().is_ok());
        match entry.check(&mut Budget::new().with_work_limit(20_000)) {
            Ok(checked) => all.extend(checked.mismatches),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                assert!(
                    error
                        .place()
                        .is_none_or(|it| text.get(it.span.clone()).is_some())
                );
            }
        }
    }
    (readable, all)
}
