use std::fs::{self, File};

use insta::assert_snapshot;

use crate::run::{ROBOT, TILES, run, scratch, transcript};

#[test]
fn errors_point_at_their_place() {
    let wide = format!("R{}?{}G", ".".repeat(3000), ".".repeat(500));
    assert_snapshot!(transcript(&[
        ("sacheon solve", "AZA\r\nBZB\r\n**\r\n"),
        ("sacheon solve", "사과 배 배\n감 사과 ."),
        ("ricochet solve", &wide),
        ("ricochet solve", "R\x1b.G\n...."),
        ("ricochet solve", "R.O.B"),
        ("ricochet solve", ""),
        ("ricochet solve --game-id 0765+41+2E21", ""),
        (
            "sacheon solve",
            "{\n  \"board\": [\n    \"AB\",\n    \"BAQ\"\n  ]\n}"
        ),
        ("sacheon solve", r#"{"tiles":[[1,1],[2,0]]}"#),
        ("ricochet solve", r#"{"board":["R.?G"]}"#),
        (
            "ricochet solve",
            r#"{"board":["R.G"],"rules":{"\u001b[2J":1}}"#
        ),
        ("sacheon solve", r#"{"board":["AA",]}"#),
        ("sacheon solve", "{\"board\":[\"AA\"\n"),
        (
            "sacheon solve",
            "{\"board\":[\"AA\"]}\n{\"board\":[\"BB\"]}\n"
        ),
        (
            "sacheon solve",
            "{'board': ['AB', 'BA'], 'rules': {'turns': 2}}"
        ),
        ("ricochet solve", r#"{"board":["1.G","..2"]},"target":1}"#),
        ("ricochet solve", r#"{board: ["1.G", "..2"], "target": 1}"#),
    ]));
}

#[track_caller]
fn refused(line: &str, input: impl AsRef<[u8]>, cause: &str) {
    let ran = run(line, input);
    assert_eq!((ran.status, &*ran.stdout), (2, ""), "{line}");
    assert!(
        ran.stderr.contains(cause) && ran.stderr.len() < 1000,
        "{line}: {}",
        ran.stderr
    );
}

#[test]
fn flags_that_contradict_or_cannot_apply_are_refused() {
    for (line, cause) in [
        ("solve --rules shisen-sho --turns 3", "contradict"),
        ("solve --rules sacheon --outside", "contradict"),
        ("solve --turns 1 --turns 2", "multiple times"),
        ("solve --turns -1", "--turns"),
        ("solve --gravity down,sideways", "sideways"),
        ("solve --group A", "two or more"),
        ("solve --seed 1", "--seed"),
        ("solve --threads 0", "--threads"),
        ("solve --time-limit -1", "above 0"),
        ("solve --time-limit nan", "above 0"),
        ("solve --memory-limit 0", "from 1"),
        ("batch --format svg", "--format"),
        ("generate --rows 2", "--cols"),
        ("generate --rows 4097 --cols 2", "4096"),
        ("generate --mask - --rows 2", "contradicts the mask"),
        ("generate --rows 2 --cols 4 --group 1,3", "1 to 2"),
        ("generate --rows 2 --cols 4 --difficulty 0.5-0.2", "empty"),
        (
            "generate --rows 2 --cols 4 --count 0 --format svg",
            "1 to 600 levels",
        ),
        (
            "generate --rows 2 --cols 4 --count 2 --start 18446744073709551615",
            "last level",
        ),
        ("generate --rows 200 --cols 200 --format svg", "20000"),
    ] {
        refused(&format!("sacheon {line}"), TILES, cause);
    }
    for (line, cause) in [
        ("solve --tilt --must-turn", "cannot be used with"),
        ("solve --tilt --target any", "cannot be used with"),
        (
            "solve board.txt --game-id 0765+41+2E21BD0F+1C",
            "cannot be used with",
        ),
        ("solve --target 2", "expected R, or any"),
        ("solve --target 0", "R or 1 to 8"),
        ("solve --count --format answer", "--count"),
        ("solve --all --format svg", "--all"),
        ("generate --classic --rows 8 --moves 3", "16 by 16"),
        (
            "generate --rows 5 --cols 5 --moves 3 --robots 9",
            "8 robots",
        ),
        (
            "generate --rows 5 --cols 5 --moves 3 --robots 2 --target 3",
            "1, 2, or any",
        ),
        (
            "generate --rows 5 --cols 5 --moves 3 --robots 3 --tilt",
            "marbles",
        ),
        (
            "generate --rows 5 --cols 5 --moves 3 --max-moves 2",
            "max_moves",
        ),
    ] {
        refused(&format!("ricochet {line}"), ROBOT, cause);
    }
    refused(
        "ricochet solve --must-turn",
        r#"{"board":["RO#B"],"rules":{"tilt":true}}"#,
        "turn",
    );
}

#[test]
fn files_that_hold_no_board_are_refused_by_name() {
    for action in ["sacheon solve", "ricochet batch", "sacheon generate --mask"] {
        refused(
            &format!("{action} missing\x1b.txt"),
            "",
            "cannot read missing\\u{1b}.txt",
        );
        refused(&format!("{action} ."), "", "it is a directory");
    }
    refused("sacheon solve", b"\x89PNG\r\n\x1a\n\0\0", "binary data");
}

#[test]
fn input_over_a_limit_is_refused_by_name() {
    let path = scratch().join("huge.txt");
    File::create(&path)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    refused("ricochet solve huge.txt", "", "64 MiB");
    fs::remove_file(path).unwrap();
    refused("sacheon solve", "A".repeat(65 << 20), "64 MiB");
    refused("sacheon solve", "A".repeat(4098), "4096");
    refused("ricochet solve", "..\n".repeat(4096) + "RG\n", "4096");
    refused("ricochet solve", "[".repeat(1_000_000), "limit");
}
