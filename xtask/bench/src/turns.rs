//! The fewest turns between two cells of a large board, from row strings to the answer.

use anyhow::{Context, Result};
use grid_core::bits::{WORD_BITS, byte_masks};
use turn_bfs::{Coord, Field, Router, Size};
use xtask::record::Cell;

use super::baselines::turn_dijkstra;
use super::boards::{self, Rows};
use super::measure::{agree, cost_of_each};
use super::report::{Race, Report};
use super::rows::Row;

pub(super) const DENSE_PER_MILLE: usize = 300;

pub(super) fn sparse(row: &Row, report: &mut Report) -> Result<()> {
    race(row, report, 20)
}

pub(super) fn dense(row: &Row, report: &mut Report) -> Result<()> {
    race(row, report, DENSE_PER_MILLE)
}

fn race(row: &Row, report: &mut Report, per_mille: usize) -> Result<()> {
    let boards = boards::turns(8, 1000, per_mille);
    let dijkstra = |rows: &Rows| Ok(turn_dijkstra::fewest_turns(rows, ends(rows)?));
    let (our_answers, ours) = cost_of_each(&boards, our_turns)?;
    let (their_answers, theirs) = cost_of_each(&boards, dijkstra)?;
    agree(&our_answers, &their_answers)?;
    let work = format!(
        "{} boards, 1000×1000, {}% obstacles",
        boards.len(),
        per_mille / 10
    );
    report.race(row, Race::new(work, ours, "`pathfinding` Dijkstra", theirs));
    Ok(())
}

pub(super) fn our_turns(rows: &Rows) -> Result<Option<u32>> {
    let field = Field::from_row_words(Size::new(rows.len(), rows[0].len())?, |row, words| {
        for (word, cells) in words.iter_mut().zip(rows[row].as_bytes().chunks(WORD_BITS)) {
            [*word] = byte_masks(cells, [b'*']);
        }
    });
    let [from, to] = ends(rows)?.map(Coord::from);
    Ok(Router::new().fewest_turns(&field, from, to))
}

fn ends(rows: &Rows) -> Result<[Cell; 2]> {
    let mut ends = (0..).zip(rows).flat_map(|(row, cells)| {
        let found = cells.match_indices('C');
        found.map(move |(col, _)| [row, col as i32])
    });
    let mut end = || ends.next().context("a board needs two ends");
    Ok([end()?, end()?])
}
