//! The way that a slide went, traced again from its ends and its number of turns.

use grid_core::{Coord, Dir, Spot};

use crate::run::Run;
use crate::slide::next_of;
use crate::{Slide, Terrain};

impl Terrain {
    /// Where a slide on this terrain starts, each mirror that turns it, both ends of each jump, and
    /// where it ends. [`legs`](Self::legs) tells the jumps apart.
    pub fn path(&self, slide: Slide) -> impl Iterator<Item = Coord> + Clone {
        let mut last = None;
        let ends = self.legs(slide).flatten();
        ends.filter(move |&cell| last.replace(cell) != Some(cell))
    }

    /// The first and the last cell of each straight part of a slide on this terrain. Where a leg does
    /// not start on the end of the one before, the robot went through a portal or round the edge.
    ///
    /// ```
    /// use slide_search::{Coord, Dir, Puzzle, Rules, Size, Terrain};
    ///
    /// let mut terrain = Terrain::new(Size::new(1, 6)?);
    /// terrain.set_obstacle(Coord::new(0, 2), true);
    /// let [start, goal] = [Coord::new(0, 4), Coord::new(0, 1)];
    /// let puzzle = Puzzle::new(terrain, &[start], goal, Rules::default().with_wrap(true))?;
    /// let slide = puzzle.check(0, Dir::Right)?.slides()[0];
    /// let legs: Vec<_> = puzzle.terrain().legs(slide).collect();
    /// assert_eq!(legs, [[start, Coord::new(0, 5)], [Coord::new(0, 0), goal]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legs(&self, slide: Slide) -> impl Iterator<Item = [Coord; 2]> + Clone {
        // Most slides are straight, which takes no tracing.
        let is_straight = slide.turns() == 0
            && self.portal_cells().is_none()
            && slide.from().dir_to(slide.to()) == Some(slide.dir());
        let mut next = Some(Leg::first(slide));
        // A slide from another terrain may never get to its end.
        let most = 8 * self.size().area();
        let legs = core::iter::from_fn(move || {
            let leg = next.take()?;
            let end;
            (end, next) = match is_straight {
                true => (slide.to(), None),
                false => self.follow(leg, slide),
            };
            Some([leg.from, end])
        });
        legs.take(most)
    }

    /// The direction in which a slide on this terrain is going when it ends.
    #[inline]
    pub(crate) fn last_heading(&self, slide: Slide) -> Dir {
        let after = |&leg: &Leg| self.follow(leg, slide).1;
        let mut legs = core::iter::successors(Some(Leg::first(slide)), after);
        match slide.turns() {
            0 => slide.dir(),
            turns => (legs.find(|leg| leg.turns == turns)).map_or(slide.dir(), |leg| leg.heading),
        }
    }

    /// Where `leg` ends, and the leg after it.
    fn follow(&self, leg: Leg, slide: Slide) -> (Coord, Option<Leg>) {
        let Leg { from, heading, .. } = leg;
        let bend = self.next_bend(leg, slide.robot());
        let edge = self.last_cell(from, heading);
        let end = bend.unwrap_or(edge);
        let is_on_leg =
            slide.to() == from || Run::new(Spot::of(from), Spot::of(end), heading).enters(slide.to);
        // A robot that enters a portal does not stay on it.
        if leg.turns >= slide.turns() && is_on_leg && bend != Some(slide.to()) {
            return (slide.to(), None);
        }
        let next = match bend.map(|cell| (self.portal_exit(cell), self.mirror(cell))) {
            Some((Some(exit), _)) => Leg {
                from: exit,
                has_wrapped: false,
                ..leg
            },
            Some((None, mirror)) => Leg {
                from: end,
                heading: mirror.map_or(heading, |it| it.deflect(slide.robot(), heading)),
                turns: leg.turns + 1,
                has_wrapped: false,
            },
            None => Leg {
                from: self.last_cell(from, heading.opposite()),
                has_wrapped: true,
                ..leg
            },
        };
        (end, Some(next))
    }

    /// The first portal on a leg, or mirror that turns `robot`, whatever stands between.
    fn next_bend(&self, leg: Leg, robot: usize) -> Option<Coord> {
        let is_bend = |cell| {
            let turns = |mirror: crate::Mirror| mirror.passes != Some(robot);
            self.portal_exit(cell).is_some() || self.mirror(cell).is_some_and(turns)
        };
        let after = |&cell: &Coord| {
            let grids = [self.mirror_cells(), self.portal_cells()].into_iter();
            let nearest = grids.filter_map(|cells| next_of(cells?, cell, leg.heading));
            nearest.min_by_key(|next| next.row.abs_diff(cell.row) + next.col.abs_diff(cell.col))
        };
        let cells = core::iter::successors(Some(leg.from), after);
        cells
            .skip(usize::from(!leg.has_wrapped))
            .find(|&cell| is_bend(cell))
    }

    /// The cell on the edge that lies towards `dir`.
    #[inline]
    pub(crate) fn last_cell(&self, from: Coord, dir: Dir) -> Coord {
        let size = self.size();
        match dir {
            Dir::Up => Coord::new(0, from.col),
            Dir::Right => Coord::new(from.row, size.cols() as i32 - 1),
            Dir::Down => Coord::new(size.rows() as i32 - 1, from.col),
            Dir::Left => Coord::new(from.row, 0),
        }
    }
}

/// How a straight part of a slide starts.
#[derive(Clone, Copy)]
struct Leg {
    from: Coord,
    heading: Dir,
    /// The turns before it.
    turns: usize,
    /// Whether it comes in from the edge, and so enters its first cell.
    has_wrapped: bool,
}

impl Leg {
    #[inline]
    fn first(slide: Slide) -> Self {
        Self {
            from: slide.from(),
            heading: slide.dir(),
            turns: 0,
            has_wrapped: false,
        }
    }
}
