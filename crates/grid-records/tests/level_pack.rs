//! The README's example: one directory for both `check` and snapshots.

use grid_records::level::{Form, Puzzle};

#[test]
fn levels() {
    insta::glob!("levels/**/*.{txt,json,jsonl}", |path| {
        let text = std::fs::read_to_string(path).unwrap();
        for entry in Form::of(path).unwrap().entries(&text, Puzzle::Slides) {
            let checked = entry.check(&mut Default::default()).unwrap();
            assert_eq!(checked.mismatches, []);
            insta::assert_snapshot!(checked);
        }
    });
}
