//! The results, as Markdown tables.

use std::time::Duration;
use std::{fmt, fs};

use anyhow::{Context, Result};
use xtask::workspace;

use super::measure::Cost;
use super::rows::Row;

const START: &str = "<!-- figures -->\n";
const END: &str = "<!-- end of figures -->";

/// Our cost and a baseline's, for the same work.
pub(super) struct Race {
    work: String,
    ours: Cost,
    baseline: String,
    theirs: Cost,
    is_capped: bool,
    target: Option<Option<f64>>,
}

impl Race {
    pub(super) fn new(work: String, ours: Cost, baseline: impl Into<String>, theirs: Cost) -> Self {
        Self {
            work,
            ours,
            baseline: baseline.into(),
            theirs,
            is_capped: false,
            target: None,
        }
    }

    /// A baseline that was stopped early gives only a lower bound on the ratio.
    pub(super) fn capped(self, is_capped: bool) -> Self {
        Self { is_capped, ..self }
    }

    /// Overrides the row's target.
    pub(super) fn with_target(mut self, target: Option<f64>) -> Self {
        self.target = Some(target);
        self
    }
}

#[derive(Default)]
pub(super) struct Report {
    races: Vec<[String; 8]>,
    figures: Vec<[String; 4]>,
    looks: Vec<[String; 5]>,
}

impl Report {
    pub(super) fn race(&mut self, row: &Row, race: Race) {
        let Race { ours, theirs, .. } = race;
        let ratio = theirs.time.div_duration_f64(ours.time);
        let over = if race.is_capped { "over " } else { "" };
        let target = race.target.unwrap_or(row.target);
        self.races.push([
            format!("`{}`", row.name),
            race.work,
            race.baseline,
            time(ours.time),
            format!("{over}{}", time(theirs.time)),
            format!("**{over}{}×**", number(ratio)),
            target.map_or_else(String::new, |least| {
                aim(&format!("{least}×"), ratio >= least)
            }),
            format!("{} / {}", bytes(ours.peak_bytes), bytes(theirs.peak_bytes)),
        ]);
    }

    /// A measure with no baseline. Make `target` with [`aim`], or leave it empty.
    pub(super) fn figure(&mut self, row: &Row, what: &str, value: String, target: String) {
        let name = format!("`{}`", row.name);
        self.figures.push([name, what.into(), value, target]);
    }

    pub(super) fn look(&mut self, cells: [String; 5]) {
        self.looks.push(cells);
    }

    pub(super) fn write_to_readme(&self) -> Result<()> {
        let path = workspace::root().join("xtask/README.md");
        let readme = fs::read_to_string(&path)?;
        let (before, rest) = readme.split_once(START).context("no start marker")?;
        let (_, after) = rest.split_once(END).context("no end marker")?;
        Ok(fs::write(
            path,
            format!("{before}{START}{self}\n{END}{after}"),
        )?)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let races =
            "Row | Work | Baseline | Ours | Theirs | Ratio | Target | Memory, ours / theirs";
        table(f, races, &self.races)?;
        table(f, "Row | Measure | Value | Target", &self.figures)?;
        let looks = "`deal-look` | Boards | Tiles beside their kind | Distance within a kind | Opening pairs";
        table(f, looks, &self.looks)
    }
}

fn table<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    heading: &str,
    rows: &[[String; N]],
) -> fmt::Result {
    if !rows.is_empty() {
        writeln!(f, "\n| {heading} |\n|{}", "---|".repeat(N))?;
    }
    rows.iter()
        .try_for_each(|row| writeln!(f, "| {} |", row.join(" | ")))
}

pub(super) fn aim(target: &str, is_met: bool) -> String {
    format!("{target}{}", if is_met { "" } else { ", **missed**" })
}

/// Two times, and the second as a multiple of the first.
pub(super) fn change(from: Duration, to: Duration) -> String {
    let ratio = number(to.div_duration_f64(from));
    format!("{} to {}: **{ratio}×**", time(from), time(to))
}

/// Three digits, or all those before the point.
pub(super) fn number(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

pub(super) fn time(time: Duration) -> String {
    scaled(time.as_nanos() as f64, ["ns", "µs", "ms", "s"])
}

pub(super) fn bytes(count: usize) -> String {
    match count {
        0..1000 => format!("{count} B"),
        _ => scaled(count as f64, ["B", "kB", "MB", "GB"]),
    }
}

fn scaled(value: f64, units: [&str; 4]) -> String {
    let in_unit = |step| value / 1000f64.powi(step as i32);
    let step = (0..3).find(|&step| in_unit(step) < 999.5).unwrap_or(3);
    format!("{} {}", number(in_unit(step)), units[step])
}
