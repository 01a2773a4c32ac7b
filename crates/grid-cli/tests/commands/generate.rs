use insta::assert_snapshot;

use crate::run::{run, transcript};

/// A command, what to make, and the rule flags that its text needs again.
const KINDS: [(&str, &str, &str); 11] = [
    (
        "sacheon",
        "--rows 4 --cols 6",
        " --rules shisen-sho --gravity down",
    ),
    ("sacheon", "--rows 2 --cols 2 --copies 2", ""),
    ("sacheon", "--rows 3 --cols 2 --copies 2", ""),
    ("sacheon", "--rows 4 --cols 1 --copies 2", ""),
    ("sacheon", "--rows 1 --cols 8", " --group 1,2"),
    (
        "ricochet",
        "--rows 6 --cols 7 --moves 6 --unique --no-traps",
        "",
    ),
    ("ricochet", "--rows 1 --cols 2 --moves 1", ""),
    (
        "ricochet",
        "--rows 5 --cols 5 --moves 4 --robots 2",
        " --target 2 --must-turn",
    ),
    (
        "ricochet",
        "--rows 5 --cols 5 --moves 3 --robots 3",
        " --target any",
    ),
    (
        "ricochet",
        "--rows 6 --cols 6 --moves 4",
        " --tilt --max-moves 10",
    ),
    ("ricochet", "--classic --moves 3", ""),
];

#[test]
fn levels_in_each_format() {
    assert_snapshot!(transcript(&[
        ("sacheon generate --rows 2 --cols 4 --seed 7 --count 2", ""),
        (
            "sacheon generate --rows 2 --cols 4 --seed 7 --start 1 --format json",
            ""
        ),
        (
            "sacheon generate --rows 2 --cols 4 --seed 7 --any --format json",
            ""
        ),
        (
            "sacheon generate --rows 2 --cols 4 --copies 2 --seed 7 --format answer",
            ""
        ),
        (
            "sacheon generate --mask - --rows 3 --copies 2 --seed 7",
            "xxx\nx#x\nxxx"
        ),
        (
            "ricochet generate --rows 4 --cols 5 --moves 4 --seed 7 --count 2",
            ""
        ),
        (
            "ricochet generate --classic --moves 3 --seed 7 --format json",
            ""
        ),
    ]));
}

#[test]
fn text_and_records_read_back_as_the_same_solvable_puzzle() {
    for (name, what, rules) in KINDS {
        let generate = |flags: &str| {
            run(
                &format!("{name} generate {what}{rules} --seed 5 {flags}"),
                "",
            )
        };
        let levels = generate("--count 4 --format json");
        let results = run(&format!("{name} batch"), &levels.stdout).records();
        assert_eq!(results.len(), 4, "{levels:?}");
        for (index, (mut result, level)) in results.into_iter().zip(levels.records()).enumerate() {
            assert_eq!(
                (&result["status"], &result["length"]),
                (&"solved".into(), &level["optimal"])
            );
            assert_eq!(
                result.as_object_mut().unwrap().remove("id").unwrap(),
                format!("5-{index}")
            );
            let text = generate(&format!("--start {index}")).answered();
            let solved = run(&format!("{name} solve --format json{rules}"), &text);
            assert_eq!(solved.records(), [result], "{text}");
            let mut notes = solved.stderr.lines();
            assert!(notes.all(|note| note.contains("--barriers")), "{solved:?}");
        }
    }
}

#[test]
fn a_job_gives_the_same_bytes_however_it_is_split() {
    for (name, what, rules) in [KINDS[0], KINDS[5]] {
        for format in ["text", "json"] {
            let generate = |flags| {
                run(
                    &format!("{name} generate {what}{rules} --seed 9 --format {format} {flags}"),
                    "",
                )
                .answered()
            };
            let whole = generate("--count 30 --threads 1");
            assert_eq!(generate("--count 30 --threads 5"), whole);
            assert_eq!(
                generate("--count 11") + &generate("--start 11 --count 19"),
                whole
            );
        }
    }
}

#[test]
fn a_picked_seed_is_printed_and_repeats_the_level() {
    let line = "ricochet generate --rows 9 --cols 9 --moves 5";
    let (first, second) = (run(line, ""), run(line, ""));
    assert_ne!(first.stderr, second.stderr);
    let seed = first.stderr.trim().strip_prefix("note: picked ").unwrap();
    assert_eq!(run(&format!("{line} {seed}"), "").answered(), first.stdout);
}

#[test]
fn a_difficulty_is_what_analyze_measures() {
    for (difficulty, shares) in [
        ("easy", 0.6..=1.0),
        ("hard", 0.0..=0.2),
        ("0.3-0.5", 0.3..=0.5),
    ] {
        let line = format!(
            "sacheon generate --rows 4 --cols 6 --seed 1 --format json --difficulty {difficulty}"
        );
        let analysis = run("sacheon analyze --format json", run(&line, "").answered()).records();
        assert!(
            shares.contains(&analysis[0]["clear_share"].as_f64().unwrap()),
            "{analysis:?}"
        );
    }
}

#[test]
fn impossible_and_hopeless_requests() {
    assert_snapshot!(transcript(&[
        (
            "sacheon generate --rows 3 --cols 3 --seed 1 --count 1000",
            ""
        ),
        ("sacheon generate --rows 2 --cols 3 --copies 3 --seed 1", ""),
        ("sacheon generate --mask - --copies 2 --seed 1", "x#x"),
        ("ricochet generate --rows 2 --cols 2 --moves 9 --seed 1", ""),
        (
            "ricochet generate --rows 4 --cols 4 --moves 15 --seed 1 --count 2 --time-limit 0.05",
            ""
        ),
    ]));
}

#[test]
fn a_record_with_its_solution_reads_as_a_level() {
    let flags = "--rows 5 --cols 6 --seed 2 --with-solution";
    let tiles = run(
        &format!("sacheon generate {flags} --kinds 7 --format json"),
        "",
    )
    .answered();
    let level: sacheon::Level = serde_json::from_str(&tiles).unwrap();
    assert_eq!(level.solution().unwrap().moves().len(), 15);
    let slides = run(
        &format!("ricochet generate {flags} --moves 5 --format json"),
        "",
    )
    .answered();
    let level: ricochet::Level = serde_json::from_str(&slides).unwrap();
    assert_eq!(level.solution().moves().len(), 5);

    for (line, fault) in [
        ("ricochet generate --moves 5", "use --format json"),
        (
            "sacheon generate --kinds 7 --any --format json",
            "contradicts --any",
        ),
        (
            "sacheon generate --kinds 7 --copies 2 --format json",
            "contradicts --kinds",
        ),
    ] {
        let ran = run(&format!("{line} {flags}"), "");
        assert!(ran.status == 2 && ran.stderr.contains(fault), "{ran:?}");
    }
}

#[test]
fn a_picture_can_leave_out_the_solution() {
    for line in [
        "ricochet generate --rows 6 --cols 6 --moves 4",
        "sacheon generate --rows 2 --cols 4",
    ] {
        let plays = |flags| {
            run(&format!("{line} --seed 1 --format svg{flags}"), "")
                .answered()
                .contains("@keyframes")
        };
        assert!(plays("") && !plays(" --no-solution"));
        assert_eq!(run(&format!("{line} --no-solution"), "").status, 2);
    }
}

#[test]
fn giving_up_on_a_difficulty_gives_the_range_reached() {
    let ran = run(
        "sacheon generate --rows 2 --cols 2 --difficulty hard --seed 1 --time-limit 0.2",
        "",
    );
    assert!(
        ran.status == 3 && ran.stderr.contains("from about 1 to 1"),
        "{ran:?}"
    );
}
