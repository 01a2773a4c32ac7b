//! The placements of a block, listed in *runs*: those in which only the first helper's cell differs.

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::{Axis, Spot};

use super::layout::{Layout, Lines, MOST_HELPERS};

#[derive(Clone, Debug)]
pub(super) struct Run {
    /// Each helper's place on its line. The first goes from 0 up to another helper or the end.
    pub(super) places: [u16; MOST_HELPERS],
    /// Its part of [`Runs::placements`].
    pub(super) range: Range<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Runs {
    pub(super) runs: Vec<Run>,
    /// Where the first helper's cell is closed, the number is that of the spare placement.
    pub(super) placements: Vec<u32>,
    /// For each helper but the last, whether the next is on the same line.
    pub(super) shares_line: [bool; MOST_HELPERS],
    /// What each helper adds to a number on each cell, by how many others are on lower cells.
    terms: Vec<u32>,
}

impl Runs {
    /// Helpers on one line cannot pass each other, so they keep their order there.
    pub(super) fn list(&mut self, layout: &Layout, axis: Axis, lines: Lines) {
        let helpers = layout.helpers;
        let length = layout.lines(axis).1;
        self.runs.clear();
        self.placements.clear();
        if helpers == 0 {
            self.placements.push(0);
            return self.runs.push(Run {
                places: [0; MOST_HELPERS],
                range: 0..1,
            });
        }
        self.shares_line =
            core::array::from_fn(|i| i + 1 < helpers && lines.of(i) == lines.of(i + 1));
        let spot = |helper: usize, at: usize| Spot::on_line(axis, lines.of(helper), at);
        self.terms.clear();
        for helper in 0..helpers {
            for below in 0..helpers {
                self.terms
                    .extend((0..length).map(|at| layout.term(spot(helper, at), below)));
            }
        }
        let terms = |helper: usize, below: usize| {
            &self.terms[(helper * helpers + below) * length..][..length]
        };
        let (mut places, spare) = ([0; MOST_HELPERS], layout.placements as u32);
        loop {
            // For each other helper: how many are on lower cells, and how many of the first's cells are.
            let (mut others, mut is_valid) = ([(0, 0); MOST_HELPERS], true);
            let mut share = 0;
            let mut at = 0;
            let own = |helper: usize| spot(helper, places[helper].into());
            for helper in 1..helpers {
                let below = (1..helpers)
                    .filter(|&other| own(other) < own(helper))
                    .count();
                let place = usize::from(places[helper]);
                let [first, later] = [terms(helper, below + 1)[place], terms(helper, below)[place]];
                is_valid &= later != spare
                    && (!self.shares_line[helper] || places[helper] < places[helper + 1]);
                let before = match (axis, lines.of(helper) == lines.of(0)) {
                    (_, true) => place,
                    (Axis::Horizontal, false) => length,
                    (Axis::Vertical, false) => place + 1,
                };
                others[below] = (before, later.wrapping_sub(first));
                share = first.wrapping_add(share);
            }
            let end = if self.shares_line[0] {
                places[1].into()
            } else {
                length
            };
            if is_valid && end > 0 {
                let start = self.placements.len();
                others[helpers - 1] = (end, 0);
                for (below, &(before, passed)) in others[..helpers].iter().enumerate() {
                    let until = before.min(end);
                    let numbers = terms(0, below)[at..until].iter();
                    self.placements.extend(numbers.map(|&term| {
                        if term == spare {
                            spare
                        } else {
                            term.wrapping_add(share)
                        }
                    }));
                    at = until;
                    share = share.wrapping_add(passed);
                }
                let range = start..self.placements.len();
                self.runs.push(Run { places, range });
            }
            let Some(raised) = (1..helpers).find(|&i| usize::from(places[i]) + 1 < length) else {
                return;
            };
            places[..raised].fill(0);
            places[raised] += 1;
        }
    }
}
