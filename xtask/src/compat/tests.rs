//! Each part of the gate fails on the smallest change.

use std::fs;

use xtask::workspace::Commands;

use super::{api, games, outputs, stored};

#[test]
fn a_changed_signature_fails() {
    let still_compiles = |source: &str| {
        let release = tempfile::tempdir().unwrap();
        let manifest =
            "[workspace]\n[package]\nname = \"grid-core\"\nedition = \"2024\"\nversion = \"0.1.0\"";
        fs::write(release.path().join("Cargo.toml"), manifest).unwrap();
        fs::create_dir(release.path().join("src")).unwrap();
        fs::write(release.path().join("src/lib.rs"), source).unwrap();
        api::check(release.path()).is_ok()
    };
    let source = "pub struct Coord { pub row: i32, pub col: i32 }
        impl Coord { pub const fn steps(self, dir: Dir, count: i32) -> Self { self } }";
    assert!(still_compiles(source));
    for (now, then) in [
        ("count: i32", "count: i64"),
        ("-> Self", "-> Size"),
        ("steps", "strides"),
        (", pub col: i32", ""),
    ] {
        assert!(!still_compiles(&source.replace(now, then)), "{then}");
    }
}

#[test]
fn a_changed_digest_fails_and_is_never_pinned_again() {
    let compare =
        |table: &str, pins| outputs::compare(table, &Commands::in_folder("".into()), pins);
    assert!(compare("?\t1\tprobe\n", false).is_err());
    let pinned = compare("?\t1\tprobe\n", true).unwrap();
    assert_eq!(compare(&pinned, false).unwrap(), pinned);
    assert!(compare(&pinned[1..], true).is_err());
}

#[test]
fn a_board_that_opens_as_another_fails() {
    let opens = |line: &str| stored::reopen(&serde_json::from_str(line).unwrap()).is_ok();
    let line = r#"{"ricochet":[{"board":["R.G"],"target":0,"rules":{"must_turn":false,"tilt":false}},"R.G"]}"#;
    assert!(opens(line));
    assert!(!opens(&line.replace(",\"R.G\"]", ",\"RG.\"]")));
    assert!(!opens(&line.replace("\"target\"", "\"lost\":1,\"target\"")));
}

#[test]
fn a_saved_game_that_loses_a_field_fails() {
    let opens = |line: &str| games::resume(&serde_json::from_str(line).unwrap()).is_ok();
    let pinned = fs::read_to_string(super::pins("games.jsonl")).unwrap();
    let line = pinned.lines().next().unwrap();
    assert!(opens(line));
    assert!(!opens(&line.replace("\"played\"", "\"lost\":1,\"played\"")));
}
