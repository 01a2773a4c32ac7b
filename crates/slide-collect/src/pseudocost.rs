//! Chooses the column to branch on, by what branching on it has gained before.

use alloc::vec::Vec;

use crate::simplex::TOLERANCE;

/// A gain of nothing would hide the gain of the other branch.
const LEAST_GAIN: f64 = 0.01;

/// One of the two halves into which a fractional column parts a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub(crate) column: usize,
    pub(crate) is_up: bool,
    /// The column's value, and the bound, before the split.
    pub(crate) value: f64,
    pub(crate) bound: f64,
}

#[derive(Clone, Copy, Debug)]
struct Mean {
    sum: f64,
    count: f64,
}

/// Half a move, with so little weight that the first real gain all but replaces it.
const GUESS: Mean = Mean {
    sum: 0.05,
    count: 0.1,
};

/// For each column, how much the bound has risen for each unit that it was pushed down, and up.
#[derive(Debug)]
pub(crate) struct Pseudocosts(Vec<[Mean; 2]>);

impl Pseudocosts {
    pub(crate) fn new(columns: usize) -> Self {
        Self(alloc::vec![[GUESS; 2]; columns])
    }

    pub(crate) fn learn(&mut self, split: Split, bound: f64) {
        let side = usize::from(split.is_up);
        let mean = &mut self.0[split.column][side];
        mean.sum += (bound - split.bound).max(0.0) / distances(split.value)[side];
        mean.count += 1.0;
    }

    /// The fractional column whose two branches promise most, unless all are whole.
    pub(crate) fn best(&self, values: &[f64]) -> Option<usize> {
        let score = |(column, &value): (usize, &f64)| {
            let distances = distances(value);
            let gain = |side: usize| {
                let Mean { sum, count } = self.0[column][side];
                (distances[side] * sum / count).max(LEAST_GAIN)
            };
            let is_fractional = distances[0].min(distances[1]) > 10.0 * TOLERANCE;
            is_fractional.then(|| (column, gain(0) * gain(1)))
        };
        let scores = values.iter().enumerate().filter_map(score);
        scores
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(column, _)| column)
    }
}

/// To the whole numbers below and above.
fn distances(value: f64) -> [f64; 2] {
    let fraction = value - value as usize as f64;
    [fraction, 1.0 - fraction]
}
