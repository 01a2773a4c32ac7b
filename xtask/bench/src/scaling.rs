//! How time and memory grow when the side does.

use anyhow::Result;

use super::boards::{self, Rows};
use super::measure::cost_of_each;
use super::report::{self, Report, number};
use super::rows::Row;
use super::{contest, turns};

const BOARDS: usize = 40;

pub(super) fn run(row: &Row, report: &mut Report) -> Result<()> {
    let dense = |count, side| boards::turns(count, side, turns::DENSE_PER_MILLE);
    grow(
        row,
        report,
        "Ricochet",
        boards::ricochet,
        contest::our_length,
    )?;
    grow(row, report, "Sacheon", boards::sacheon, contest::our_order)?;
    grow(row, report, "Fewest turns, dense", dense, turns::our_turns)
}

fn grow<T>(
    row: &Row,
    report: &mut Report,
    name: &str,
    boards: fn(usize, usize) -> Vec<Rows>,
    solve: fn(&Rows) -> Result<T>,
) -> Result<()> {
    // The same cells in all, so that the small boards do not all stay in the cache.
    let cost = |count, side| {
        let (_, cost) = cost_of_each(&boards(count, side), |rows| solve(rows).map(drop))?;
        anyhow::Ok((cost.time / count as u32, cost.peak_bytes))
    };
    let (small_time, small_bytes) = cost(100 * BOARDS, 100)?;
    let (large_time, large_bytes) = cost(BOARDS, 1000)?;

    let mut add = |measure, [small, large]: [String; 2], growth: f64| {
        let what = format!("{name}: {measure} a board, from 100×100 to 1000×1000");
        let value = format!("{small} to {large}: **{}×**", number(growth));
        report.figure(row, &what, value, String::new());
    };
    let growth = large_time.div_duration_f64(small_time);
    add("time", [small_time, large_time].map(report::time), growth);
    let growth = large_bytes as f64 / small_bytes as f64;
    add(
        "memory",
        [small_bytes, large_bytes].map(report::bytes),
        growth,
    );
    Ok(())
}
