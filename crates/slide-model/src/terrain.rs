use alloc::boxed::Box;
use alloc::collections::BTreeMap;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Axis, BitGrid, BitMatrix, Coord, Dir, Size, Spot};

use super::features::Feature;
use crate::portal::{Pairs, Portals};
use crate::{Mirror, Portal, PortalPair};

/// What a cell does to a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// The slide goes on.
    #[default]
    Ice,
    /// A slide that enters it ends there.
    Ground,
    /// A slide that would enter it is not legal.
    Pit,
}

/// What does not move: obstacles, walls between cells, mirrors, portals, ground and pits.
///
/// The edge of the board and the sides of an obstacle always stop a robot, so they hold no walls.
/// Setting anything off the board changes nothing.
///
/// ```
/// use slide_search::{Coord, Dir, Size, Terrain};
///
/// let mut terrain = Terrain::new(Size::new(3, 5)?);
/// terrain.set_wall(Coord::new(0, 2), Dir::Right, true);
/// assert_eq!(terrain.stop(Coord::new(0, 0), Dir::Right), Some(Coord::new(0, 2)));
/// assert_eq!(terrain.stop(Coord::new(0, 0), Dir::Up), None);
/// # Ok::<(), slide_search::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    obstacles: BitGrid,
    /// For each axis, bit `at` of a line says that nothing crosses between cells `at - 1` and
    /// `at`. Both ends of every line are set, so a scan always finds one.
    barriers: [BitMatrix; 2],
    mirrors: BTreeMap<Coord, Mirror>,
    /// The keys of `mirrors`, for scanning, if there are any.
    mirror_cells: Option<BitGrid>,
    /// The cells of each of [`NOT_ICE`], if there are any.
    surfaces: [Option<Box<BitGrid>>; 2],
    portals: Option<Box<Portals>>,
}

const NOT_ICE: [Surface; 2] = [Surface::Ground, Surface::Pit];

impl Terrain {
    /// An open floor.
    pub fn new(size: Size) -> Self {
        Self::from_obstacles(BitGrid::new(size))
    }

    /// A floor with these obstacles.
    pub fn from_obstacles(obstacles: BitGrid) -> Self {
        Self {
            barriers: [obstacles.by_cols(), obstacles.by_rows()].map(barriers_round),
            obstacles,
            mirrors: BTreeMap::new(),
            mirror_cells: None,
            surfaces: [None, None],
            portals: None,
        }
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.obstacles.size()
    }

    /// The cells that no robot can enter.
    #[inline]
    pub fn obstacles(&self) -> &BitGrid {
        &self.obstacles
    }

    /// Adds or removes an obstacle. It replaces the cell's mirror and surface, and the walls round it.
    pub fn set_obstacle(&mut self, cell: Coord, is_obstacle: bool) {
        if !self.size().contains(cell) || self.obstacles.contains(cell) == is_obstacle {
            return;
        }
        self.set_mirror(cell, None);
        self.set_surface(cell, Surface::Ice);
        self.obstacles.set(cell, is_obstacle);
        for side in Dir::ALL {
            self.set_barrier(cell, side, is_obstacle || !self.is_floor(cell.step(side)));
        }
    }

    /// Whether a wall stands between `cell` and the next cell towards `side`.
    pub fn has_wall(&self, cell: Coord, side: Dir) -> bool {
        self.is_floor(cell) && self.is_floor(cell.step(side)) && self.is_barred(cell, side)
    }

    /// Adds or removes the wall on one side of `cell`. It stops robots from both sides.
    pub fn set_wall(&mut self, cell: Coord, side: Dir, is_wall: bool) {
        if self.is_floor(cell) && self.is_floor(cell.step(side)) {
            self.set_barrier(cell, side, is_wall);
        }
    }

    /// Every wall once, as the right or the lower side of a cell, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = (Coord, Dir)> + Clone {
        let cells = self.size().cells();
        let sides = cells.flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]);
        sides.filter(|&(cell, side)| self.has_wall(cell, side))
    }

    /// The mirror on `cell`.
    pub fn mirror(&self, cell: Coord) -> Option<Mirror> {
        self.mirrors.get(&cell).copied()
    }

    /// Every mirror, in reading order.
    pub fn mirrors(&self) -> impl ExactSizeIterator<Item = (Coord, Mirror)> + Clone {
        self.mirrors.iter().map(|(&cell, &mirror)| (cell, mirror))
    }

    /// Adds or removes a mirror. It replaces an obstacle, ground or a pit on the cell.
    pub fn set_mirror(&mut self, cell: Coord, mirror: Option<Mirror>) {
        let size = self.size();
        match mirror {
            Some(mirror) if size.contains(cell) => {
                self.set_obstacle(cell, false);
                self.set_surface(cell, Surface::Ice);
                self.mirrors.insert(cell, mirror);
            }
            _ => drop(self.mirrors.remove(&cell)),
        }
        if self.mirrors.is_empty() {
            self.mirror_cells = None;
        } else {
            let cells = self.mirror_cells.get_or_insert_with(|| BitGrid::new(size));
            cells.set(cell, mirror.is_some());
        }
    }

    /// The surface of `cell`. It is ice under an obstacle or a mirror, and off the board.
    #[inline]
    pub fn surface(&self, cell: Coord) -> Surface {
        let has_cell = |&surface: &_| self.cells_of(surface).is_some_and(|all| all.contains(cell));
        NOT_ICE.into_iter().find(has_cell).unwrap_or_default()
    }

    /// Sets the surface of `cell`. Ground or a pit replaces an obstacle or a mirror.
    pub fn set_surface(&mut self, cell: Coord, surface: Surface) {
        let size = self.size();
        let before = self.surface(cell);
        if surface == before || !size.contains(cell) {
            return;
        }
        self.set_obstacle(cell, false);
        self.set_mirror(cell, None);
        for (kind, cells) in NOT_ICE.into_iter().zip(&mut self.surfaces) {
            if kind == surface {
                cells
                    .get_or_insert_with(|| BitGrid::new(size).into())
                    .set(cell, true);
            } else if kind == before {
                cells.iter_mut().for_each(|cells| cells.set(cell, false));
                cells.take_if(|cells| cells.iter().next().is_none());
            }
        }
    }

    /// [Sets the surface](Self::set_surface) of many cells. That is fast if they are all bare ice,
    /// and no other cell has this surface yet.
    pub fn set_surfaces(&mut self, cells: BitGrid, surface: Surface) {
        let is_apart = |others: &BitGrid| {
            let mut words = cells.by_rows().words().iter().zip(others.by_rows().words());
            words.all(|(ours, theirs)| ours & theirs == 0)
        };
        let is_bare = cells.size() == self.size()
            && self.cells_not_ice().chain([&self.obstacles]).all(is_apart);
        let mut sets = NOT_ICE.into_iter().zip(&mut self.surfaces);
        match sets.find(|&(kind, _)| kind == surface) {
            Some((_, set @ None)) if is_bare => {
                *set = Some(Box::new(cells)).filter(|cells| cells.count() > 0)
            }
            _ => cells
                .iter()
                .for_each(|cell| self.set_surface(cell, surface)),
        }
    }

    /// Whether there is neither ground nor a pit.
    pub fn is_all_ice(&self) -> bool {
        self.surfaces.iter().all(Option::is_none)
    }

    /// The cells of ground, or the pits, if there are any.
    #[inline]
    #[doc(hidden)]
    pub fn cells_of(&self, surface: Surface) -> Option<&BitGrid> {
        self.surfaces[NOT_ICE.iter().position(|&kind| kind == surface)?].as_deref()
    }

    /// Every portal, in the reading order of the ways in. A puzzle's terrain has those of its rules.
    pub fn portals(&self) -> impl Iterator<Item = Portal> + Clone {
        let exits = self.portals.iter().flat_map(|portals| &portals.exits);
        exits.map(|(&from, &to)| Portal { from, to })
    }

    /// The two cells of a pair of portals, in reading order.
    #[inline]
    pub fn portal_pair(&self, pair: PortalPair) -> Option<[Coord; 2]> {
        self.portal_pairs()[pair as usize]
    }

    /// Joins two cells by a [`Portal`] each way, or removes the pair. A puzzle needs both to be ice.
    pub fn set_portal_pair(&mut self, pair: PortalPair, ends: Option<[Coord; 2]>) {
        if ends.iter().flatten().all(|&end| self.size().contains(end)) {
            let mut pairs = self.portal_pairs();
            pairs[pair as usize] = ends.map(|[one, other]| [one.min(other), one.max(other)]);
            let one_way = self.portals.take().map(|it| it.one_way).unwrap_or_default();
            self.portals = Portals::new(self.size(), pairs, one_way).map(Box::new);
        }
    }

    #[inline]
    pub(crate) fn portal_pairs(&self) -> Pairs {
        self.portals.as_ref().map_or([None; 2], |it| it.pairs)
    }

    /// Replaces the portals that came from a puzzle's rules.
    #[inline]
    pub(crate) fn set_one_way_portals(&mut self, one_way: &[Portal]) {
        if self.portals.as_ref().map_or(&[][..], |it| &it.one_way) != one_way {
            self.portals =
                Portals::new(self.size(), self.portal_pairs(), one_way.into()).map(Box::new);
        }
    }

    /// Where a robot that enters `cell` is put, if a portal leads from there.
    #[inline]
    pub fn portal_exit(&self, cell: Coord) -> Option<Coord> {
        self.portals.as_ref()?.exits.get(&cell).copied()
    }

    #[inline]
    pub(crate) fn portal_cells(&self) -> Option<&BitGrid> {
        self.portals.as_ref().map(|portals| &portals.entries)
    }

    /// Every cell but the obstacles and the pits.
    pub(crate) fn cells_to_paint(&self) -> impl Iterator<Item = Coord> {
        let cells = self.size().cells();
        cells.filter(|&cell| self.is_floor(cell) && self.surface(cell) != Surface::Pit)
    }

    /// The mirrors, the portals, the ground and the pits, each if there are any.
    #[inline]
    pub(crate) fn cells_not_ice(&self) -> impl Iterator<Item = &BitGrid> {
        let [ground, pits] = self.surfaces.each_ref().map(Option::as_deref);
        [self.mirror_cells(), self.portal_cells(), ground, pits]
            .into_iter()
            .flatten()
    }

    #[inline]
    pub(super) fn features(&self) -> [(Feature, bool); 4] {
        let Self {
            obstacles: _,
            barriers: _,
            mirrors,
            mirror_cells: _,
            surfaces: [ground, pits],
            portals,
        } = self;
        [
            (Feature::Mirrors, !mirrors.is_empty()),
            (Feature::Ground, ground.is_some()),
            (Feature::Pits, pits.is_some()),
            (Feature::Portals, portals.is_some()),
        ]
    }

    /// Whether a robot can rest on `cell`.
    #[inline]
    #[doc(hidden)]
    pub fn can_hold(&self, cell: Coord) -> bool {
        self.is_floor(cell)
            && self.surface(cell) != Surface::Pit
            && !self
                .mirror_cells()
                .is_some_and(|cells| cells.contains(cell))
    }

    #[inline]
    #[doc(hidden)]
    pub fn mirror_cells(&self) -> Option<&BitGrid> {
        self.mirror_cells.as_ref()
    }

    #[inline]
    #[doc(hidden)]
    pub fn barriers(&self, axis: Axis) -> &BitMatrix {
        &self.barriers[axis as usize]
    }

    /// Whether a wall, an obstacle or the edge is on that side of `cell`, which is on the board.
    #[inline]
    #[doc(hidden)]
    pub fn is_barred(&self, cell: Coord, side: Dir) -> bool {
        let (line, at) = Spot::of(cell).along(Axis::of(side));
        let barriers = self.barriers(Axis::of(side));
        barriers.get(line, at + usize::from(ascends(side)))
    }

    /// The place of the last cell before a barrier, going `dir` from place `at` of `line`.
    #[inline(always)]
    pub(crate) fn last_before_barrier(&self, line: usize, at: usize, dir: Dir) -> usize {
        let barriers = self.barriers(Axis::of(dir)).line(line);
        if ascends(dir) {
            bits::next_one(barriers, at + 1).map_or(at, |barrier| barrier - 1)
        } else {
            bits::previous_one(barriers, at).unwrap_or(at)
        }
    }

    #[inline]
    fn is_floor(&self, cell: Coord) -> bool {
        self.size().contains(cell) && !self.obstacles.contains(cell)
    }

    fn set_barrier(&mut self, cell: Coord, side: Dir, is_barred: bool) {
        let (line, at) = Spot::of(cell).along(Axis::of(side));
        let barriers = &mut self.barriers[Axis::of(side) as usize];
        barriers.set(line, at + usize::from(ascends(side)), is_barred);
    }
}

/// Whether `dir` leads to higher rows or columns.
#[inline]
pub(super) fn ascends(dir: Dir) -> bool {
    matches!(dir, Dir::Right | Dir::Down)
}

/// Barriers on both sides of each obstacle, and at both ends of each line.
fn barriers_round(obstacles: &BitMatrix) -> BitMatrix {
    let length = obstacles.width();
    let stride = obstacles.stride();
    let mut barriers = BitMatrix::new(obstacles.lines(), length + 1);
    let barrier_stride = barriers.stride();
    let lines = barriers.words_mut().chunks_exact_mut(barrier_stride);
    for (line, obstacles) in lines.zip(obstacles.words().chunks_exact(stride)) {
        let mut carry = 1;
        for (word, &obstacles) in line.iter_mut().zip(obstacles) {
            *word = obstacles | obstacles << 1 | carry;
            carry = obstacles >> (WORD_BITS - 1);
        }
        line[length / WORD_BITS] |= 1 << (length % WORD_BITS);
    }
    barriers
}
