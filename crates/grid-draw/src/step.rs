use grid_core::{Coord, Size};

/// One numbered move of a solution.
///
/// A path is its first cell, its corners and its last cell. It may run through the ring just
/// outside the board. It acts on the pieces that are at its ends at the time of the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("move", "path"))]
pub struct Step {
    pub(crate) is_join: bool,
    pub(crate) paths: Vec<Path>,
    pub(crate) shifts: Vec<(Coord, Coord)>,
}

/// The way of one piece: its stretches, with a jump between any two. A stretch may be a single cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path(pub(crate) Vec<Vec<Coord>>);

impl Path {
    /// The stretches that have a length.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Coord]> {
        self.0
            .iter()
            .map(Vec::as_slice)
            .filter(|line| line.len() >= 2)
    }

    /// The two ends of a path that [`Step::fit`] has kept.
    pub(crate) fn ends(&self) -> [Coord; 2] {
        [self.0[0][0], ends(&self.0[self.0.len() - 1])[1]]
    }

    /// The cells that it advances, with one for each jump.
    pub(crate) fn length(&self) -> u32 {
        let stretches = self.0.iter().map(|stretch| length(stretch));
        stretches.fold(self.0.len() as u32 - 1, u32::saturating_add)
    }

    /// Every cell on it, the first included.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Coord> {
        self.0.iter().flat_map(|stretch| walk(stretch))
    }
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

    /// A slide in several stretches, each a path. The piece jumps from the end of one to the start of the
    /// next, as through a portal.
    pub fn jumping(stretches: impl IntoIterator<Item = impl IntoIterator<Item = Coord>>) -> Self {
        Self {
            is_join: false,
            paths: vec![Path(stretches.into_iter().map(Vec::from_iter).collect())],
            shifts: Vec::new(),
        }
    }

    /// Several slides at once.
    pub fn tilt(paths: impl IntoIterator<Item = impl IntoIterator<Item = Coord>>) -> Self {
        let whole = |path| Path(vec![Vec::from_iter(path)]);
        Self {
            is_join: false,
            paths: paths.into_iter().map(whole).collect(),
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
        for Path(stretches) in &mut self.paths {
            stretches.retain(|stretch| !stretch.is_empty());
            (stretches.iter_mut()).for_each(|stretch| *stretch = straight_legs(stretch, size));
        }
        self.paths.retain(|path| path.cells().nth(1).is_some());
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

/// The two ends of a stretch.
pub(crate) fn ends(path: &[Coord]) -> [Coord; 2] {
    [path[0], path[path.len() - 1]]
}

/// The number of cells that a stretch advances.
pub(crate) fn length(path: &[Coord]) -> u32 {
    let leg = |leg: &[Coord]| leg[0].row.abs_diff(leg[1].row) + leg[0].col.abs_diff(leg[1].col);
    path.windows(2).map(leg).fold(0, u32::saturating_add)
}

/// Every point of a stretch of straight legs, both ends included.
pub(crate) fn walk(path: &[Coord]) -> impl Iterator<Item = Coord> + '_ {
    let legs = path.windows(2).flat_map(|leg| {
        let end = leg[1];
        let next = move |at: &Coord| Some(at.step(at.dir_to(end)?));
        std::iter::successors(next(&leg[0]), next)
    });
    path.first().copied().into_iter().chain(legs)
}
