//! What `--help` and the README say must work.

use std::path::Path;
use std::process::Command;

use crate::run::{run, scratch};

const README: &str = include_str!("../../README.md");
const DESIGNING: &str = include_str!("../../DESIGNING.md");
const SUBCOMMANDS: [(&str, &[&str]); 2] = [
    (
        "sacheon",
        &[
            "solve",
            "hint",
            "shuffle",
            "analyze",
            "generate",
            "batch",
            "check",
            "stress",
            "completions",
        ],
    ),
    (
        "ricochet",
        &[
            "solve",
            "hint",
            "analyze",
            "edits",
            "hardest",
            "generate",
            "batch",
            "check",
            "stress",
            "completions",
        ],
    ),
];

fn helps() -> impl Iterator<Item = (String, String)> {
    let lines = SUBCOMMANDS.into_iter().flat_map(|(name, subcommands)| {
        let each = subcommands
            .iter()
            .map(move |subcommand| format!("{name} {subcommand}"));
        each.chain([name.to_owned()])
    });
    lines.map(|line| (run(&format!("{line} --help"), "").answered(), line))
}

/// The standard output of a shell command line that succeeds.
fn shell(line: &str) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sacheon")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut sh = Command::new("sh");
    sh.args(["-c", line]).env("PATH", path).env("NO_COLOR", "1");
    let output = sh.current_dir(scratch()).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && !stderr.contains("error"),
        "{line}: {stderr}"
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_subcommand_has_an_example_that_runs() {
    for (help, line) in helps() {
        let examples = help.split_once("\nExample").expect(&line).1.lines().skip(1);
        let examples: Vec<_> = examples.take_while(|example| !example.is_empty()).collect();
        assert!(
            examples.iter().any(|example| example.contains(&line)),
            "{line}"
        );
        examples.into_iter().map(shell).for_each(drop);
    }
}

#[test]
fn the_readme_names_every_flag() {
    for (help, line) in helps() {
        let words = help.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(README.contains(&format!("`{flag}")), "{flag} of {line}");
        }
    }
}

#[test]
fn the_manuals_show_what_their_commands_print() {
    let blocks = [README, DESIGNING]
        .into_iter()
        .flat_map(|page| page.split("```console").skip(1));
    let blocks = blocks.map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert!(examples.len() >= 4);
    for example in examples {
        let (line, printed) = example.split_once('\n').unwrap_or((example, ""));
        assert_eq!(shell(line).trim_end(), printed.trim_end(), "{line}");
    }
}

#[test]
fn versions_and_completions() {
    for (name, _) in SUBCOMMANDS {
        let version = run(&format!("{name} --version"), "").answered();
        assert_eq!(version, format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
        for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
            let script = run(&format!("{name} completions {shell}"), "").answered();
            assert!(script.contains(name) && script.contains("time-limit"));
        }
    }
}
