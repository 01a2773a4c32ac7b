//! A linear program in integers, and exact lower bounds on it.
//!
//! Give each row any multiplier. The sum of the columns is then the sum of each row times its multiplier,
//! plus each column times what is left of its cost. Every term has a least value within its bounds, and
//! their sum is a lower bound. That holds whatever errors the multipliers have, so they may be rounded.

use alloc::vec::Vec;

/// The upper bound of a row that has none.
pub(crate) const UNBOUNDED: i32 = i32::MAX;
/// Multipliers and costs are whole numbers of one part in this many.
const ONE: i64 = 1 << 30;
/// No sum of multipliers overflows if each is within this.
const LARGEST: i64 = 1 << 46;

/// The sum of some columns, less some others.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Row {
    pub(crate) plus: Vec<usize>,
    pub(crate) minus: Vec<usize>,
}

impl Row {
    /// Each column with its sign.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (usize, i32)> {
        let plus = self.plus.iter().map(|&column| (column, 1));
        plus.chain(self.minus.iter().map(|&column| (column, -1)))
    }
}

/// Asks for the least sum of the columns.
#[derive(Debug, Default)]
pub(crate) struct Program {
    pub(crate) rows: Vec<Row>,
    /// The lowest and the highest value of each column, and then of each row.
    pub(crate) bounds: Vec<[i32; 2]>,
}

impl Program {
    pub(crate) fn columns(&self) -> usize {
        self.bounds.len() - self.rows.len()
    }
}

/// A proven lower bound on a program.
pub(crate) struct Certificate {
    bound: i128,
    /// What is left of each column's cost.
    reduced_costs: Vec<i64>,
}

impl Certificate {
    /// From the multipliers of some variables. Those of columns are ignored.
    pub(crate) fn new(program: &Program, multipliers: impl Iterator<Item = (usize, f64)>) -> Self {
        let least = |factor: i64, [low, high]: [i32; 2]| {
            i128::from(factor) * i128::from(if factor < 0 { high } else { low })
        };
        let columns = program.columns();
        let mut reduced_costs = alloc::vec![ONE; columns];
        let mut bound = 0;
        for (variable, multiplier) in multipliers.filter(|&(variable, _)| variable >= columns) {
            let bounds = program.bounds[variable];
            let lowest = if bounds[1] == UNBOUNDED { 0 } else { -LARGEST };
            let multiplier = ((multiplier * ONE as f64) as i64).clamp(lowest, LARGEST);
            bound += least(multiplier, bounds);
            for (column, sign) in program.rows[variable - columns].terms() {
                reduced_costs[column] -= multiplier * i64::from(sign);
            }
        }
        let terms = reduced_costs.iter().zip(&program.bounds);
        bound += terms
            .map(|(&cost, &bounds)| least(cost, bounds))
            .sum::<i128>();
        Self {
            bound,
            reduced_costs,
        }
    }

    pub(crate) fn exceeds(&self, cutoff: usize) -> bool {
        self.room_below(cutoff) < 0
    }

    /// No solution in whole numbers has a smaller sum.
    pub(crate) fn least(&self) -> usize {
        (self.bound.max(0) as u128).div_ceil(ONE as u128) as usize
    }

    pub(crate) fn estimate(&self) -> f64 {
        self.bound as f64 / ONE as f64
    }

    /// Whether `column` must stay on its lower bound in every solution within `cutoff`.
    pub(crate) fn cannot_rise(&self, column: usize, cutoff: usize) -> bool {
        i128::from(self.reduced_costs[column]) > self.room_below(cutoff)
    }

    fn room_below(&self, cutoff: usize) -> i128 {
        cutoff as i128 * i128::from(ONE) - self.bound
    }
}
