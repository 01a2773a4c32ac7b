//! What the printed barriers cost, beside plain boards with solutions as long.

use anyhow::Result;
use itertools::Itertools;

use super::checked::solve_fixtures;
use super::measure::agree;
use super::report::{Report, aim, change};
use super::robots::described;
use super::rows::{Row, fixture_text};

pub(super) fn run(row: &Row, report: &mut Report) -> Result<()> {
    let records = fixture_text("robots/barrier-levels")?;
    for (set, goal) in [("usual", ""), ("long", ""), ("vortex", " to the vortex")] {
        let (lengths, plain) = solve_fixtures(&with_id(&records, set, "plain"))?;
        let (same_lengths, barred) = solve_fixtures(&with_id(&records, set, "barriers"))?;
        agree(&lengths, &same_lengths)?;
        let what = format!("{}{goal}: from plain to barriers", described(&lengths)?);
        let target = aim("at most 2×", barred.time <= 2 * plain.time);
        report.figure(row, &what, change(plain.time, barred.time), target);
    }
    Ok(())
}

/// The records whose `id` starts with `set` and `kind`.
fn with_id(records: &str, set: &str, kind: &str) -> String {
    let start = format!(r#"{{"id":"{set}-{kind}"#);
    (records.lines().filter(|line| line.starts_with(&start))).join("\n")
}
