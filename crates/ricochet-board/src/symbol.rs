//! The symbols of cells and pieces.

use slide_model::{CellKind, MAX_ROBOTS, PortalPair, Puzzle, Rules};

/// How [`Piece::Open`] is written.
pub(crate) const OPEN: u8 = b'?';

/// How a kind of cell is written.
pub(crate) struct Spelling {
    /// In upper case. The first is the one that is printed.
    pub(crate) symbols: &'static str,
    /// Its name in a legend.
    pub(crate) role: &'static str,
    goes_with_tilt: bool,
}

/// The table of cells. The readers, the writers, the legend and the messages all follow it.
#[inline]
pub(crate) const fn spelling(kind: CellKind) -> Spelling {
    let (symbols, role, goes_with_tilt) = match kind {
        CellKind::Ice => (".", "ice", true),
        CellKind::Ground => ("_", "ground", false),
        CellKind::Pit => ("X", "pit", false),
        CellKind::Obstacle => ("#D", "obstacle", true),
        CellKind::Gem => ("$", "gem", false),
        CellKind::Portal(PortalPair::First) => ("@", "portal", false),
        CellKind::Portal(PortalPair::Second) => ("&", "second-portal", false),
    };
    Spelling {
        symbols,
        role,
        goes_with_tilt,
    }
}

/// The symbol that is printed for a kind of cell.
#[inline]
pub(crate) fn cell_symbol(kind: CellKind) -> char {
    spelling(kind).symbols.as_bytes()[0].into()
}

/// The kinds of cell that a board may have, with the tilt rule or without it.
#[inline]
pub(crate) fn cell_kinds(is_tilt: bool) -> impl Iterator<Item = CellKind> + Clone {
    (CellKind::ALL.into_iter()).filter(move |&kind| !is_tilt || spelling(kind).goes_with_tilt)
}

/// What the text of a cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbol {
    pub(crate) kind: CellKind,
    pub(crate) piece: Option<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Goal,
    /// With its name in upper case.
    Robot(u8),
    /// A robot of a legend, with its symbol's place there.
    Unnamed(usize),
    /// In a room, a place where an obstacle may go.
    Open,
}

impl Symbol {
    pub(crate) const fn bare(kind: CellKind) -> Self {
        Self { kind, piece: None }
    }

    pub(crate) const fn of(piece: Piece, kind: CellKind) -> Self {
        let piece = Some(piece);
        Self { kind, piece }
    }

    /// The usual meaning of a character.
    #[inline]
    pub(crate) fn read(symbol: u8, rules: &Rules) -> Option<Self> {
        let piece = match (symbol.to_ascii_uppercase(), rules.tilt()) {
            (b'G', false) | (b'O', true) => Piece::Goal,
            (name @ (b'R' | b'1'..=b'8'), false) | (name @ (b'R' | b'B'), true) => {
                Piece::Robot(name)
            }
            (symbol, is_tilt) => {
                let is_it = |&kind: &_| spelling(kind).symbols.as_bytes().contains(&symbol);
                return cell_kinds(is_tilt).find(is_it).map(Self::bare);
            }
        };
        Some(Self::of(piece, CellKind::Ice))
    }
}

pub(crate) fn goal_symbol(rules: &Rules) -> char {
    if rules.tilt() { 'O' } else { 'G' }
}

/// Where a robot's name puts it among the others.
pub(crate) fn rank(name: u8) -> u8 {
    if name == b'R' { 0 } else { name }
}

/// Each robot's symbol, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Names(pub [u8; MAX_ROBOTS]);

impl Names {
    pub(crate) fn usual(puzzle: &Puzzle) -> Self {
        let reds = puzzle.red_marbles();
        Self(match puzzle.robots().len() {
            _ if reds > 0 => std::array::from_fn(|marble| if marble < reds { b'R' } else { b'B' }),
            1 => *b"R_______",
            _ => *b"12345678",
        })
    }

    /// The symbol of the robot with this index.
    pub fn of(self, robot: usize) -> char {
        self.0[robot].into()
    }
}
