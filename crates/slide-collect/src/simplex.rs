//! The dual simplex method, on a dense tableau.
//!
//! It minimises the sum of some *columns*, each within its bounds. A *row* is a sum of columns with
//! coefficients of 1 and -1, and has bounds too. Both are *variables*. The tableau gives each basic
//! variable in terms of the nonbasic ones, which sit on a bound.
//!
//! The method keeps the objective a lower bound at every step. So bounds may change and rows be added
//! between two solves, and the next takes only a few pivots.
//!
//! Floating point only steers. What is reported as proven comes from [`Certificate`], in integers.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit, SplitMix64};

use crate::certificate::{Certificate, Program, Row, UNBOUNDED};

/// How far a value may be from a bound, or from a whole number, and count as on it.
pub(crate) const TOLERANCE: f64 = 1e-6;
/// An entry below this is rounding error.
const ZERO: f64 = 1e-10;
const SMALLEST_PIVOT: f64 = 1e-6;
/// Costs are between this much and twice this much below 1. Equal ones would make the method stall.
const PERTURBATION: f64 = 2e-5;
/// Entries of the tableau that are changed or read in one unit of work.
const ENTRIES_PER_WORK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    /// With its line of the tableau.
    Basic(usize),
    /// With its place in each line.
    Nonbasic(usize),
}

/// How a solve ended.
pub(crate) enum Solved {
    /// It is proven that every solution has a sum above the cutoff.
    AboveCutoff,
    /// The values are optimal, and this is what they prove.
    Optimal(Certificate),
}

#[derive(Debug, Default)]
pub(crate) struct Simplex {
    program: Program,
    /// By variable: the columns, and then the rows.
    places: Vec<Place>,
    values: Vec<f64>,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    /// A line for each basic variable.
    tableau: Vec<f64>,
    /// For each line, one more than the sum of its squares.
    norms: Vec<f64>,
    /// The objective in terms of the nonbasic variables.
    costs: Vec<f64>,
    /// The entries of the pivot's line that are not zero.
    pivot_line: Vec<(usize, f64)>,
}

impl Simplex {
    /// With no rows, and every column fixed at 0.
    pub(crate) fn new(columns: usize) -> Self {
        let mut simplex = Self::default();
        simplex.program.bounds.resize(columns, [0, 0]);
        simplex.restart();
        simplex
    }

    /// Builds the tableau afresh, which rids it of rounding errors.
    fn restart(&mut self) {
        let columns = self.program.columns();
        let rows = core::mem::take(&mut self.program.rows);
        let row_bounds = self.program.bounds.split_off(columns);
        let mut random = SplitMix64::new(0);
        let mut cost = || 1.0 - PERTURBATION * (1.0 + random.below(1 << 16) as f64 / 65536.0);
        self.costs = (0..columns).map(|_| cost()).collect();
        self.places = (0..columns).map(Place::Nonbasic).collect();
        self.nonbasic = (0..columns).collect();
        self.values = self.program.bounds.iter().map(|it| it[0].into()).collect();
        self.basic.clear();
        self.tableau.clear();
        self.norms.clear();
        for (row, bounds) in rows.into_iter().zip(row_bounds) {
            self.add_row(row, bounds);
        }
    }

    pub(crate) fn program(&self) -> &Program {
        &self.program
    }

    /// The values of the columns.
    pub(crate) fn columns(&self) -> &[f64] {
        &self.values[..self.nonbasic.len()]
    }

    /// The memory of a tableau, with room to grow.
    pub(crate) fn bytes_for(columns: usize, rows: usize) -> usize {
        (2 * size_of::<f64>() * (columns + 16)).saturating_mul(rows)
    }

    pub(crate) fn set_bounds(&mut self, variable: usize, bounds: [i32; 2]) {
        self.program.bounds[variable] = bounds;
    }

    /// Its variable is the next number.
    pub(crate) fn add_row(&mut self, row: Row, bounds: [i32; 2]) {
        let width = self.nonbasic.len();
        let start = self.tableau.len();
        self.tableau.resize(start + width, 0.0);
        let (lines, line) = self.tableau.split_at_mut(start);
        let mut value = 0.0;
        for (column, sign) in row.terms() {
            let sign = f64::from(sign);
            value += sign * self.values[column];
            match self.places[column] {
                Place::Nonbasic(place) => line[place] += sign,
                Place::Basic(other) => (line.iter_mut().zip(&lines[other * width..]))
                    .for_each(|(entry, other)| *entry += sign * other),
            }
        }
        self.norms
            .push(line.iter().fold(1.0, |sum, entry| sum + entry * entry));
        self.places.push(Place::Basic(self.basic.len()));
        self.basic.push(self.values.len());
        self.values.push(value);
        self.program.bounds.push(bounds);
        self.program.rows.push(row);
    }

    /// Whether the variable of a row is basic, so that the row adds nothing to the bound.
    pub(crate) fn is_basic(&self, variable: usize) -> bool {
        matches!(self.places[variable], Place::Basic(_))
    }

    /// Removes a row whose variable is basic. The last row takes its number.
    pub(crate) fn remove_row(&mut self, variable: usize) {
        let Place::Basic(line) = self.places[variable] else {
            unreachable!("only a basic row is removed");
        };
        let width = self.nonbasic.len();
        let last_line = self.tableau.len() - width;
        self.tableau.copy_within(last_line.., line * width);
        self.tableau.truncate(last_line);
        self.norms.swap_remove(line);
        self.basic.swap_remove(line);
        if let Some(&moved) = self.basic.get(line) {
            self.places[moved] = Place::Basic(line);
        }
        self.program.rows.swap_remove(variable - width);
        self.program.bounds.swap_remove(variable);
        self.values.swap_remove(variable);
        self.places.swap_remove(variable);
        match self.places.get(variable) {
            Some(&Place::Basic(line)) => self.basic[line] = variable,
            Some(&Place::Nonbasic(place)) => self.nonbasic[place] = variable,
            None => {}
        }
    }

    /// Pivots until the values are optimal, or the objective passes `cutoff`.
    pub(crate) fn solve(&mut self, cutoff: usize, budget: &mut Budget) -> Result<Solved, GaveUp> {
        if let Some(solved) = self.try_solve(cutoff, budget)? {
            return Ok(solved);
        }
        self.restart();
        self.try_solve(cutoff, budget)?
            .ok_or(Limit::Positions.into())
    }

    /// `None` if rounding errors have led it astray.
    fn try_solve(&mut self, cutoff: usize, budget: &mut Budget) -> Result<Option<Solved>, GaveUp> {
        self.settle_nonbasic();
        let terms = self.nonbasic.iter().zip(&self.costs);
        let mut objective: f64 = terms.map(|(&it, cost)| cost * self.values[it]).sum();
        // Far enough above the cutoff that the certificate is too.
        let enough = cutoff as f64 + 0.01;
        budget.spend((4 * self.values.len() / ENTRIES_PER_WORK) as u64)?;
        for _ in 0..20 * self.values.len() {
            let Some((line, shortfall)) = self.leaving_line().filter(|_| objective < enough) else {
                let certificate = self.certificate(None);
                return Ok(match certificate.exceeds(cutoff) {
                    true => Some(Solved::AboveCutoff),
                    false if objective >= enough || !self.is_accurate(objective, &certificate) => {
                        None
                    }
                    false => Some(Solved::Optimal(certificate)),
                });
            };
            let step_to_cutoff = (enough - objective) / shortfall.abs();
            let entering = self.entering_place(line, shortfall > 0.0);
            let Some((place, step)) = entering.filter(|&(_, step)| step < step_to_cutoff) else {
                let step = step_to_cutoff.copysign(shortfall);
                let is_proven = self.certificate(Some((line, step))).exceeds(cutoff);
                return Ok(is_proven.then_some(Solved::AboveCutoff));
            };
            objective += step * shortfall.abs();
            let entries = self.pivot(line, place, shortfall);
            budget.spend(((entries + 4 * self.values.len()) / ENTRIES_PER_WORK) as u64)?;
        }
        Ok(None)
    }

    /// Puts each nonbasic variable on the bound that its cost asks for.
    fn settle_nonbasic(&mut self) {
        for place in 0..self.nonbasic.len() {
            let variable = self.nonbasic[place];
            let [low, high] = self.program.bounds[variable];
            let is_high = self.costs[place] < -ZERO && high != UNBOUNDED;
            let change = f64::from(if is_high { high } else { low }) - self.values[variable];
            if change.abs() > ZERO {
                self.shift(place, change);
            }
        }
    }

    /// Changes a nonbasic variable, and the basic ones with it.
    fn shift(&mut self, place: usize, change: f64) {
        self.values[self.nonbasic[place]] += change;
        let entries = self.tableau.iter().skip(place).step_by(self.nonbasic.len());
        for (&variable, entry) in self.basic.iter().zip(entries) {
            self.values[variable] += change * entry;
        }
    }

    /// The line that is farthest out of bounds for its length, and what its variable must gain.
    fn leaving_line(&self) -> Option<(usize, f64)> {
        let mut best = None;
        let mut best_score = 0.0;
        for (line, &variable) in self.basic.iter().enumerate() {
            let [low, high] = self.program.bounds[variable].map(f64::from);
            let value = self.values[variable];
            let shortfall = value.max(low).min(high) - value;
            if shortfall.abs() > TOLERANCE && shortfall * shortfall > best_score * self.norms[line]
            {
                best_score = shortfall * shortfall / self.norms[line];
                best = Some((line, shortfall));
            }
        }
        best
    }

    /// The ratio test: the variable that moves that of `line` the right way at the least cost, and
    /// that cost for each unit.
    fn entering_place(&self, line: usize, must_rise: bool) -> Option<(usize, f64)> {
        let mut best = None;
        let mut best_score = f64::INFINITY;
        for (place, &entry) in self.line(line).iter().enumerate() {
            if entry.abs() < SMALLEST_PIVOT {
                continue;
            }
            let variable = self.nonbasic[place];
            let [low, high] = self.program.bounds[variable].map(f64::from);
            let has_room = match (entry > 0.0) == must_rise {
                true => self.values[variable] < high - 0.5,
                false => self.values[variable] > low + 0.5,
            };
            // Among equal ratios the larger pivot wins, since it keeps errors small.
            let cost = self.costs[place].abs();
            if has_room && cost + ZERO < best_score * entry.abs() {
                best_score = (cost + ZERO) / entry.abs();
                best = Some((place, cost / entry.abs()));
            }
        }
        best
    }

    /// Swaps the variables of `line` and `place`, and returns how many entries changed.
    fn pivot(&mut self, line: usize, place: usize, shortfall: f64) -> usize {
        let width = self.nonbasic.len();
        let pivot = self.line(line)[place];
        self.shift(place, shortfall / pivot);

        // Solves the line for the variable that enters.
        let own = &mut self.tableau[line * width..][..width];
        own[place] = -1.0;
        self.pivot_line.clear();
        for (at, entry) in own.iter_mut().enumerate().filter(|it| *it.1 != 0.0) {
            *entry /= -pivot;
            self.pivot_line.push((at, *entry));
        }
        self.norms[line] = own.iter().fold(1.0, |sum, entry| sum + entry * entry);

        let substitute = |other: &mut [f64], norm: &mut f64| {
            let factor = core::mem::take(&mut other[place]);
            let mut gain = -factor * factor;
            for &(at, entry) in &self.pivot_line {
                let old = other[at];
                let new = old + factor * entry;
                other[at] = if new.abs() < ZERO { 0.0 } else { new };
                gain += new * new - old * old;
            }
            *norm = (*norm + gain).max(1.0);
        };
        substitute(&mut self.costs, &mut 1.0);
        let mut changed = 1;
        let lines = self.tableau.chunks_exact_mut(width).zip(&mut self.norms);
        for (at, (other, norm)) in lines.enumerate() {
            if other[place] != 0.0 && at != line {
                substitute(other, norm);
                changed += 1;
            }
        }

        core::mem::swap(&mut self.basic[line], &mut self.nonbasic[place]);
        self.places[self.basic[line]] = Place::Basic(line);
        self.places[self.nonbasic[place]] = Place::Nonbasic(place);
        changed * self.pivot_line.len()
    }

    fn line(&self, line: usize) -> &[f64] {
        let width = self.nonbasic.len();
        &self.tableau[line * width..][..width]
    }

    /// What the multipliers of the rows prove, now or after a step that gives a line that multiplier.
    fn certificate(&self, step: Option<(usize, f64)>) -> Certificate {
        let multiplier = |(place, &variable): (usize, &usize)| {
            let change = step.map_or(0.0, |(line, step)| step * self.line(line)[place]);
            (variable, self.costs[place] - change)
        };
        let nonbasic = self.nonbasic.iter().enumerate().map(multiplier);
        let leaving = step.map(|(line, step)| (self.basic[line], step));
        Certificate::new(&self.program, nonbasic.chain(leaving))
    }

    /// Whether the tableau still agrees with the program.
    fn is_accurate(&self, objective: f64, certificate: &Certificate) -> bool {
        let sum: f64 = self.columns().iter().sum();
        let slack = 4.0 * PERTURBATION * sum + 0.001;
        (sum - objective).abs() < slack && (sum - certificate.estimate()).abs() < slack
    }
}
