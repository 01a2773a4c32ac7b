//! Moves tiles under gravity, looking only at the lines that can have changed.

use alloc::vec::Vec;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Size, Spot};

use crate::{Cell, Gravity};

/// One straight move of one tile: from and to.
pub type Slide = [Spot; 2];

/// A board whose tiles can be moved. Gravity does not look at what a [`Cell::Tile`] holds.
pub trait TileGrid {
    /// The rows and columns.
    fn size(&self) -> Size;
    /// What is at `spot`.
    fn at(&self, spot: Spot) -> Cell;
    /// Moves a tile to an empty cell.
    fn slide(&mut self, from: Spot, to: Spot);
}

/// Applies each gravity in turn after the tiles at `gaps` have gone, and logs the slides.
///
/// `last_move` is where the previous move's slides begin in `log`. Before the first move there is
/// none, and any tile may be hanging.
#[inline]
pub fn fall(
    cells: &mut impl TileGrid,
    gravities: &[Gravity],
    gaps: [Spot; 2],
    last_move: Option<usize>,
    log: &mut Vec<Slide>,
) {
    if let ([gravity], Some(_)) = (gravities, last_move) {
        return Pull::new(*gravity, cells.size()).close_gaps(cells, gaps, log);
    }
    let this_move = log.len();
    for (index, &gravity) in gravities.iter().enumerate() {
        let pull = Pull::new(gravity, cells.size());
        let Some(last_move) = last_move else {
            (0..pull.lines).for_each(|line| pull.settle_line(cells, line, log));
            continue;
        };
        // This gravity last ran during the previous move, so only what moved since can matter.
        let since = if index + 1 == gravities.len() {
            this_move
        } else {
            last_move
        };
        let mut touched = [0; Size::MAX_SIDE / WORD_BITS];
        for &spot in log[since..].as_flattened().iter().chain(&gaps) {
            let (line, _) = pull.line_and_place(spot);
            touched[line / WORD_BITS] |= 1 << (line % WORD_BITS);
        }
        for line in bits::ones(&touched[..pull.lines.div_ceil(WORD_BITS)]) {
            pull.settle_line(cells, line, log);
        }
    }
}

/// One gravity on one board, which is two parts, one perhaps empty, with a floor each.
#[derive(Debug)]
pub struct Pull {
    is_vertical: bool,
    lines: usize,
    length: i32,
    /// The second part is the lines from this one on, and in the others the places from `middle` on.
    middle_line: usize,
    middle: i32,
    parts: [Part; 2],
}

/// The places from `floor` up to `past_top`, which is not included.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Part {
    floor: i32,
    upwards: i32,
    past_top: i32,
}

impl Part {
    fn falling_to_start(start: i32, end: i32) -> Self {
        Self {
            floor: start,
            upwards: 1,
            past_top: end,
        }
    }

    fn falling_to_end(start: i32, end: i32) -> Self {
        Self {
            floor: end - 1,
            upwards: -1,
            past_top: start - 1,
        }
    }
}

impl Pull {
    /// `gravity` on a board of `size`.
    #[inline]
    pub fn new(gravity: Gravity, size: Size) -> Self {
        use Gravity as G;
        let is_vertical = matches!(
            gravity,
            G::Down | G::Up | G::ToMiddleRow | G::FromMiddleRow | G::UpDown | G::DownUp
        );
        let (lines, length) = if is_vertical {
            (size.cols(), size.rows() as i32)
        } else {
            (size.rows(), size.cols() as i32)
        };
        let to_start = Part::falling_to_start;
        let to_end = Part::falling_to_end;
        let half = length / 2;
        let all_to_start = to_start(0, length);
        let all_to_end = to_end(0, length);
        let (middle_line, middle, parts) = match gravity {
            // Without gravity nothing asks where a tile falls.
            G::None | G::Down | G::Right => (lines, length, [all_to_end; 2]),
            G::Up | G::Left => (lines, length, [all_to_start; 2]),
            G::ToMiddleRow | G::ToMiddleCol => {
                (lines, half, [to_end(0, half), to_start(half, length)])
            }
            G::FromMiddleRow | G::FromMiddleCol => {
                (lines, half, [to_start(0, half), to_end(half, length)])
            }
            G::LeftRight | G::UpDown => (lines / 2, length, [all_to_start, all_to_end]),
            G::RightLeft | G::DownUp => (lines / 2, length, [all_to_end, all_to_start]),
        };
        Self {
            is_vertical,
            lines,
            length,
            middle_line,
            middle,
            parts,
        }
    }

    #[inline]
    fn line_and_place(&self, spot: Spot) -> (usize, i32) {
        if self.is_vertical {
            (spot.col(), spot.row() as i32)
        } else {
            (spot.row(), spot.col() as i32)
        }
    }

    #[inline]
    fn spot(&self, line: usize, place: i32) -> Spot {
        if self.is_vertical {
            Spot::new(place as usize, line)
        } else {
            Spot::new(line, place as usize)
        }
    }

    #[inline]
    fn part(&self, line: usize, place: i32) -> Part {
        self.parts[usize::from((line >= self.middle_line) | (place >= self.middle))]
    }

    /// How many cells lie above `spot`.
    #[inline]
    pub fn depth(&self, spot: Spot) -> usize {
        let (line, place) = self.line_and_place(spot);
        self.part(line, place).past_top.abs_diff(place) as usize - 1
    }

    /// The direction against gravity at `spot`, as rows and columns.
    #[inline]
    pub fn upwards(&self, spot: Spot) -> [i32; 2] {
        let (line, place) = self.line_and_place(spot);
        let step = self.part(line, place).upwards;
        if self.is_vertical {
            [step, 0]
        } else {
            [0, step]
        }
    }

    /// The cell that a tile at `spot` would fall into, unless it is on the floor.
    pub fn below(&self, spot: Spot) -> Option<Spot> {
        let (line, place) = self.line_and_place(spot);
        let part = self.part(line, place);
        (place != part.floor).then(|| self.spot(line, place - part.upwards))
    }

    fn settle_line(&self, cells: &mut impl TileGrid, line: usize, log: &mut Vec<Slide>) {
        self.settle(cells, line, self.part(line, 0), log);
        let last = self.part(line, self.length - 1);
        if last != self.part(line, 0) {
            self.settle(cells, line, last, log);
        }
    }

    /// Settles a board that was at rest until the `gaps` opened.
    #[inline]
    fn close_gaps(&self, cells: &mut impl TileGrid, gaps: [Spot; 2], log: &mut Vec<Slide>) {
        let [lower, upper] = if self.depth(gaps[0]) >= self.depth(gaps[1]) {
            gaps
        } else {
            [gaps[1], gaps[0]]
        };
        // One stack may hold both gaps. A tile above both then slides once.
        if !self.lower_stack(cells, lower, Some(upper), log) {
            self.lower_stack(cells, upper, None, log);
        }
    }

    /// Lowers the tiles that stood on `gap`. Returns whether `other_gap` was among them.
    #[inline(always)]
    fn lower_stack(
        &self,
        cells: &mut impl TileGrid,
        gap: Spot,
        other_gap: Option<Spot>,
        log: &mut Vec<Slide>,
    ) -> bool {
        let (line, mut rest) = self.line_and_place(gap);
        let part = self.part(line, rest);
        let mut has_other_gap = false;
        let mut place = rest + part.upwards;
        while place != part.past_top {
            let from = self.spot(line, place);
            if let Cell::Tile(_) = cells.at(from) {
                let to = self.spot(line, rest);
                cells.slide(from, to);
                log.push([from, to]);
                rest += part.upwards;
            } else if Some(from) == other_gap {
                has_other_gap = true;
            } else {
                break;
            }
            place += part.upwards;
        }
        has_other_gap
    }

    #[inline]
    fn settle(&self, cells: &mut impl TileGrid, line: usize, part: Part, log: &mut Vec<Slide>) {
        let mut place = part.floor;
        let mut rest = part.floor;
        while place != part.past_top {
            match cells.at(self.spot(line, place)) {
                Cell::Empty => {}
                Cell::Obstacle => rest = place + part.upwards,
                Cell::Tile(_) => {
                    if place != rest {
                        let (from, to) = (self.spot(line, place), self.spot(line, rest));
                        cells.slide(from, to);
                        log.push([from, to]);
                    }
                    rest += part.upwards;
                }
            }
            place += part.upwards;
        }
    }
}
