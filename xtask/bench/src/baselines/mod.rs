//! What a capable programmer would write or reach for instead. None of it uses our libraries.

pub(super) mod gem_bfs;
pub(super) mod peer;
pub(super) mod slide_bfs;
pub(super) mod tile_dfs;
pub(super) mod tile_table;
pub(super) mod turn_dijkstra;
pub(super) mod turn_queue;

use xtask::record::Cell;

#[inline]
fn symbol_at(rows: &[impl AsRef<[u8]>], [row, col]: Cell) -> Option<u8> {
    rows.get(row as usize)?.as_ref().get(col as usize).copied()
}
