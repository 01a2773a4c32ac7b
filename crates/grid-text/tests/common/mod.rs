//! Two puzzles' alphabets, and a board written as one line for comparing.
#![allow(dead_code)]

use std::collections::HashSet;

use grid_text::{Alphabet, Error, Grid, read};

/// Any symbol is a tile, and tiles come in pairs.
pub(crate) fn tiles() -> Alphabet<'static> {
    Alphabet::open(".0", "*#").whole_when(is_paired)
}

/// One goal, and one robot or two numbered ones.
pub(crate) fn maze() -> Alphabet<'static> {
    Alphabet::closed(".", "D#GRdgr12345678").whole_when(is_maze)
}

fn is_paired(cells: &mut dyn Iterator<Item = &str>) -> bool {
    let mut unpaired = HashSet::new();
    for cell in cells.filter(|cell| !matches!(*cell, "." | "0" | "*" | "#" | "-1")) {
        if !unpaired.remove(cell) {
            unpaired.insert(cell);
        }
    }
    unpaired.is_empty()
}

fn is_maze(cells: &mut dyn Iterator<Item = &str>) -> bool {
    let mut marks: Vec<_> = cells.filter(|cell| !".D#".contains(cell)).collect();
    marks.sort_unstable();
    marks == ["G", "R"] || marks == ["1", "2", "G"]
}

/// Whether either puzzle would take the grid.
pub(crate) fn is_valid(grid: &Grid<'_>) -> bool {
    is_paired(&mut grid.rows().flatten()) || is_maze(&mut grid.rows().flatten())
}

/// `A B/B A`.
pub(crate) fn outline(grid: &Grid<'_>) -> String {
    let rows = grid.rows().map(|row| row.collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("/")
}

pub(crate) fn read_outline(text: &str, alphabet: Alphabet<'_>) -> Result<String, Error> {
    read(text, alphabet).map(|grid| outline(&grid))
}
