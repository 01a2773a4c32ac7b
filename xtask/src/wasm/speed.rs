//! Times the same work under Node and natively.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;

use super::workloads::WORKLOADS;
use crate::workspace::output_of;

const PASSES: usize = 5;

pub(super) const EXPORT: &str = r#"
#[unsafe(no_mangle)]
extern "C" fn work(index: usize) -> u32 {
    workloads::WORKLOADS[index].1()
}
"#;

/// Prints a workload's result and its best CPU time in seconds.
const TIME_EXPORT: &str = "
    const [, file, index, passes] = process.argv, code = require('node:fs').readFileSync(file);
    const { work } = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
    let result, best = Infinity;
    for (let pass = 0; pass < passes; pass++) {
        const start = process.cpuUsage();
        result = work(index) >>> 0;
        const { user, system } = process.cpuUsage(start);
        best = Math.min(best, (user + system) / 1e6);
    }
    console.log(JSON.stringify([result, best]));";

pub(super) fn print_table(module: &Path) -> Result<()> {
    println!("| Work | Native | Node | Ratio |\n|---|---|---|---|");
    for (index, (name, work)) in WORKLOADS.into_iter().enumerate() {
        let mut node = Command::new("node");
        node.args(["-e", TIME_EXPORT]).arg(module);
        let printed = output_of(node.args([index, PASSES].map(|number| number.to_string())))?;
        let (result, under_node): (u32, f64) = serde_json::from_str(&printed)?;
        let mut native = f64::INFINITY;
        for _ in 0..PASSES {
            let start = ThreadTime::now();
            ensure!(work() == result, "{name}: the answers differ");
            native = native.min(start.elapsed().as_secs_f64());
        }
        let (ratio, [native, under_node]) =
            (under_node / native, [native, under_node].map(|s| s * 1e3));
        println!("| {name} | {native:.0} ms | {under_node:.0} ms | {ratio:.2}× |");
    }
    Ok(())
}
