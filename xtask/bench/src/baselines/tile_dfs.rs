//! A depth-first search over removals that remembers its dead positions.

use rustc_hash::FxHashSet;

use super::tile_table::Table;

/// `None` if `most_positions` do not decide it.
pub(crate) fn is_solvable(table: &Table, most_positions: usize) -> Option<bool> {
    let mut search = Search {
        dead: FxHashSet::default(),
        positions_left: most_positions,
    };
    search.clears(table.clone())
}

struct Search {
    dead: FxHashSet<Vec<u8>>,
    positions_left: usize,
}

impl Search {
    fn clears(&mut self, table: Table) -> Option<bool> {
        if self.dead.contains(&table.cells) {
            return Some(false);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let mut pairs = Vec::new();
        table.legal_pairs(&mut pairs);
        if pairs.is_empty() {
            return Some(table.cells.iter().all(|&kind| kind == 0));
        }
        // Without gravity, taking the last two of a kind can never hurt.
        let copies = |at: usize| {
            table
                .cells
                .iter()
                .filter(|&&kind| kind == table.cells[at])
                .count()
        };
        if !table.has_gravity
            && let Some(&safe) = pairs.iter().find(|pair| copies(pair[0]) == 2)
        {
            pairs = vec![safe];
        }
        for pair in pairs {
            let mut next = table.clone();
            next.remove(pair);
            if self.clears(next)? {
                return Some(true);
            }
        }
        self.dead.insert(table.cells);
        Some(false)
    }
}
