//! Our `batch` process beside any other command.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;
use xtask::record::{numbered_lines, plain};

use super::measure::agree;
use super::process;
use super::report::{Race, Report};
use super::rows::Row;

pub(super) fn race(row: &Row, command: &[OsString], report: &mut Report) -> Result<()> {
    let (puzzle, records) = row.records()?;
    let (our_output, ours) = process::cost_of(&process::batch(puzzle)?, &records)?;
    let (their_output, theirs) = process::cost_of(command, &records)?;

    // Two right solvers may clear a board in different orders, unless the order is the answer.
    let orders_count = row.name.starts_with("contest");
    let name = Path::new(&command[0]).file_name().unwrap_or_default();
    let mut baseline = format!("`{}`", name.display());
    match answers(&their_output, orders_count) {
        Some(answers_found) => {
            agree(
                &answers(&our_output, orders_count).unwrap_or_default(),
                &answers_found,
            )?;
        }
        None => baseline += ", whose answers were not understood or checked",
    }
    let work = format!("{} records, whole process", records.lines().count());
    report.race(
        row,
        Race::new(work, ours, baseline, theirs).with_target(None),
    );
    Ok(())
}

/// The contest answer of each line that is a result record or a bare answer, if any line is.
pub(super) fn answers(output: &str, orders_count: bool) -> Option<Vec<String>> {
    let answers = numbered_lines(output).filter_map(|(_, line)| answer(line.trim(), orders_count));
    Some(answers.collect_vec()).filter(|answers| !answers.is_empty())
}

fn answer(line: &str, orders_count: bool) -> Option<String> {
    let cleared = |order: String| if orders_count { order } else { "solved".into() };
    match serde_json::from_str::<Value>(line) {
        _ if matches!(line, "-1" | "IMPOSSIBLE") => Some("unsolvable".into()),
        _ if matches!(line, "solved" | "unsolvable") => Some(line.into()),
        _ if line.chars().all(|c| c.is_ascii_uppercase()) => Some(cleared(line.into())),
        Ok(Value::Number(length)) => Some(length.to_string()),
        Ok(result) if result["status"] != "solved" => result.get("status").map(plain),
        Ok(result) => Some(match result.get("length") {
            Some(length) => plain(length),
            None => cleared(plain(&result["order"])),
        }),
        Err(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::answers;

    #[test]
    fn records_and_bare_answers_read_alike() {
        let records = r#"{"status":"solved","length":7}
            {"status":"unsolvable"}
            {"status":"solved","order":"AB"}"#;
        for output in [records, "7\n-1\nAB\ndone in 2 s\n", "7\nIMPOSSIBLE\nAB"] {
            assert_eq!(answers(output, true).unwrap(), ["7", "unsolvable", "AB"]);
            assert_eq!(
                answers(output, false).unwrap(),
                ["7", "unsolvable", "solved"]
            );
        }
        assert_eq!(answers("done in 2 s", true), None);
    }
}
