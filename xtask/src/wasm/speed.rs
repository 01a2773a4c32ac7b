//! Times the npm package under Node beside `grid-records` itself, from a record's text to its result's.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use grid_core::Budget;
use grid_records::{Options, slides, tiles};
use itertools::Itertools;
use xtask::record::{Puzzle, read_text};
use xtask::workspace::{self, output_of};

const PASSES: usize = 5;
const MOST_TIME_RATIO: f64 = 2.0;
/// Each module, with the most kB that it should have once it is gzipped.
const SIZES: [(&str, Option<usize>); 3] = [
    ("grid_web", None),
    ("slides", Some(500)),
    ("tiles", Some(350)),
];

/// Each file is solved so many times in a pass.
const WORKLOADS: [(Puzzle, &str, usize); 8] = [
    (Puzzle::Slides, "contest/ricochet-shapes.jsonl", 50),
    (Puzzle::Slides, "robots/classic.jsonl", 5),
    (Puzzle::Slides, "robots/strict-turn.jsonl", 5),
    (Puzzle::Slides, "robots/five.jsonl", 1),
    (Puzzle::Slides, "robots/records.jsonl", 1),
    (Puzzle::Tiles, "tiles/standard.jsonl", 5),
    (Puzzle::Tiles, "tiles/large-hard.jsonl", 1),
    (Puzzle::Tiles, "tiles/gravity.jsonl", 5),
];

/// Prints the results, and the best CPU time in seconds.
const TIME_PACKAGE: &str = "
    import { readFileSync } from 'node:fs';
    import { pathToFileURL } from 'node:url';
    const [, entry, puzzle, file, passes] = process.argv;
    const loaded = await import(pathToFileURL(entry));
    await loaded.default();
    const lines = readFileSync(file, 'utf8').trim().split('\\n');
    let results, best = Infinity;
    for (let pass = 0; pass < passes; pass++) {
        const start = process.cpuUsage();
        results = lines.map((line) => loaded[puzzle].solve(line, { format: 'json' })).join('');
        const { user, system } = process.cpuUsage(start);
        best = Math.min(best, (user + system) / 1e6);
    }
    console.log(JSON.stringify([results, best]));";

const GZIPPED_BYTES: &str = "zlib.gzipSync(fs.readFileSync(process.argv[1]), { level: 9 }).length";

pub(super) fn print_table(package: &Path) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    let verdict = |is_met| if is_met { "" } else { ", **missed**" };
    println!("| Fixtures | Native | Package | Ratio | A game's module |\n|---|---|---|---|---|");
    for (puzzle, name, times) in WORKLOADS {
        let records = read_text(&workspace::fixtures().join(name))?.repeat(times);
        fs::write(&file, &records)?;
        let time = |entry: &str| -> Result<(String, f64)> {
            let mut node = Command::new("node");
            node.args(["--input-type=module", "-e", TIME_PACKAGE]);
            node.arg(package.join(format!("dist/{entry}.js")));
            node.arg(puzzle.name())
                .arg(file.path())
                .arg(PASSES.to_string());
            Ok(serde_json::from_str(&output_of(&mut node)?)?)
        };
        let (results, under_node) = time("index")?;
        let (same_results, in_small_module) = time(match puzzle {
            Puzzle::Slides => "slides",
            Puzzle::Tiles => "tiles",
        })?;
        ensure!(same_results == results, "{name}: the modules differ");

        let mut native = f64::INFINITY;
        let mut solvers = Default::default();
        for _ in 0..PASSES {
            let start = ThreadTime::now();
            let own: String = records
                .lines()
                .map(|line| solve(puzzle, line, &mut solvers))
                .try_collect()?;
            native = native.min(start.elapsed().as_secs_f64());
            ensure!(own == results, "{name}: the results differ");
        }
        let count = records.lines().count();
        let ratio = under_node / native;
        let [native, under_node, small] =
            [native, under_node, in_small_module].map(|seconds| seconds * 1e3);
        let missed = verdict(ratio <= MOST_TIME_RATIO);
        println!(
            "| `{name}`, {count} solves | {native:.0} ms | {under_node:.0} ms | {ratio:.2}×{missed} | {small:.0} ms |"
        );
    }
    println!("\n| Module | Gzipped | Target |\n|---|---|---|");
    for (name, most) in SIZES {
        let mut node = Command::new("node");
        node.args(["--print", GZIPPED_BYTES]);
        let bytes = output_of(node.arg(package.join(format!("generated/{name}_bg.wasm"))))?;
        let size = bytes.trim().parse::<usize>()?.div_ceil(1000);
        let target = most.map(|most| format!("{most} kB{}", verdict(size <= most)));
        println!("| `{name}` | {size} kB | {} |", target.unwrap_or_default());
    }
    Ok(())
}

fn solve(
    puzzle: Puzzle,
    line: &str,
    solvers: &mut (sacheon::Solver, ricochet::Solver),
) -> Result<String> {
    let options = Options::default();
    let budget = &mut Budget::new();
    let reply = match puzzle {
        Puzzle::Tiles => tiles::read(line, &options)?.solve(&mut solvers.0, budget)?,
        Puzzle::Slides => slides::read(line, &options)?.solve(&mut solvers.1, budget)?,
    };
    Ok(reply.text)
}
