use grid_core::{Coord, Size};

/// One numbered move of a solution.
///
/// A path is its first cell, its corners and its last cell. It may run through the ring just
/// outside the board. It acts on the pieces that are at its ends at the time of the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("move", "path"))]
pub struct Step {
    pub(crate) is_join: bool,
    pub(crate) paths: Vec<Vec<Coord>>,
    pub(crate) shifts: Vec<(Coord, Coord)>,
}

impl Step {
    /// Joins the tiles at the two ends of `path`, which then vanish.
    pub fn join(path: impl IntoIterator<Item = Coord>) -> Self {
        Self {
            is_join: true,
            ..Self::slide(path)
        }
    }

    /// Moves the piece at the start of `path` to its end. If that is a hole, the piece drops.
    pub fn slide(path: impl IntoIterator<Item = Coord>) -> Self {
        Self::tilt([path])
    }

    /// Several slides at once.
    pub fn tilt(paths: impl IntoIterator<Item = impl IntoIterator<Item = Coord>>) -> Self {
        Self {
            is_join: false,
            paths: paths.into_iter().map(Vec::from_iter).collect(),
            shifts: Vec::new(),
        }
    }

    /// Afterwards the piece at each first cell falls to the second, in the order given. No path is
    /// drawn for that.
    #[must_use]
    #[doc(alias("gravity", "fall"))]
    pub fn with_shifts(mut self, shifts: impl IntoIterator<Item = (Coord, Coord)>) -> Self {
        self.shifts.extend(shifts);
        self
    }

    /// Leaves only what can be drawn on a board of `size`: paths of straight legs within the ring.
    pub(crate) fn fit(&mut self, size: Size) {
        for path in &mut self.paths {
            *path = straight_legs(path, size);
        }
        self.paths.retain(|path| path.len() >= 2);
        self.shifts.retain(|&(_, to)| size.contains(to));
    }
}

fn straight_legs(path: &[Coord], size: Size) -> Vec<Coord> {
    let mut corners: Vec<Coord> = Vec::with_capacity(path.len());
    for point in path {
        let row = point.row.clamp(-1, size.rows() as i32);
        let col = point.col.clamp(-1, size.cols() as i32);
        let bend = Coord::new(corners.last().map_or(row, |last| last.row), col);
        for next in [bend, Coord::new(row, col)] {
            match &mut corners[..] {
                [.., last] if *last == next => {}
                [.., before, last] if before.dir_to(*last) == last.dir_to(next) => *last = next,
                _ => corners.push(next),
            }
        }
    }
    corners
}

/// The two ends of a path that [`Step::fit`] has kept.
pub(crate) fn ends(path: &[Coord]) -> [Coord; 2] {
    [path[0], path[path.len() - 1]]
}

/// The number of cells that a path advances.
pub(crate) fn length(path: &[Coord]) -> u32 {
    let leg = |leg: &[Coord]| leg[0].row.abs_diff(leg[1].row) + leg[0].col.abs_diff(leg[1].col);
    path.windows(2).map(leg).fold(0, u32::saturating_add)
}

/// Every point of a path of straight legs, both ends included.
pub(crate) fn walk(path: &[Coord]) -> impl Iterator<Item = Coord> + '_ {
    let legs = path.windows(2).flat_map(|leg| {
        let end = leg[1];
        let next = move |at: &Coord| Some(at.step(at.dir_to(end)?));
        std::iter::successors(next(&leg[0]), next)
    });
    path.first().copied().into_iter().chain(legs)
}
