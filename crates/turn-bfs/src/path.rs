use core::fmt;

use grid_core::Coord;
use itertools::Itertools;
use smallvec::SmallVec;

/// Straight legs from one cell to another.
///
/// `Display` counts from 1: `r1c1 -> r1c3 -> r2c3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    /// The start, each corner and the end.
    points: SmallVec<[Coord; 4]>,
}

impl Path {
    #[inline]
    pub(crate) fn new(points: SmallVec<[Coord; 4]>) -> Self {
        Self { points }
    }

    /// Where the path starts.
    #[inline]
    pub fn start(&self) -> Coord {
        self.points[0]
    }

    /// Where the path ends.
    #[inline]
    pub fn end(&self) -> Coord {
        self.points[self.points.len() - 1]
    }

    /// The cells where it turns, in order.
    #[inline]
    #[doc(alias = "via")]
    pub fn corners(&self) -> &[Coord] {
        &self.points[1..self.points.len() - 1]
    }

    /// The start, the corners and the end: a polyline to draw.
    #[inline]
    pub fn points(&self) -> &[Coord] {
        &self.points
    }

    /// The number of corners.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.corners().len() as u32
    }

    /// Every cell on the path, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Coord> + Clone {
        let legs = self.points.iter().copied().tuple_windows();
        legs.flat_map(|(from, to): (Coord, Coord)| {
            let steps = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
            let dir = from.dir_to(to);
            (0..steps as i32).filter_map(move |step| Some(from.steps(dir?, step)))
        })
        .chain([self.end()])
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.points.iter().format(" -> "))
    }
}
