use slide_model::{MAX_ROBOTS, Rules, Surface};

/// What the text of a cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Floor(Surface, Option<Piece>),
    Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Goal,
    /// With its name in upper case.
    Robot(u8),
    /// A robot of a legend, with its symbol's place there.
    Unnamed(usize),
}

impl Symbol {
    pub(crate) const ICE: Self = Self::Floor(Surface::Ice, None);

    /// The usual meaning of a character.
    #[inline]
    pub(crate) fn read(symbol: u8, rules: &Rules) -> Option<Self> {
        let on_ice = |piece| Self::Floor(Surface::Ice, Some(piece));
        Some(match (symbol.to_ascii_uppercase(), rules.tilt()) {
            (b'.', _) => Self::ICE,
            (b'_', false) => Self::Floor(Surface::Ground, None),
            (b'X', false) => Self::Floor(Surface::Pit, None),
            (b'#' | b'D', _) => Self::Obstacle,
            (b'G', false) | (b'O', true) => on_ice(Piece::Goal),
            (name @ (b'R' | b'1'..=b'8'), false) | (name @ (b'R' | b'B'), true) => {
                on_ice(Piece::Robot(name))
            }
            _ => return None,
        })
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
    pub(crate) fn usual(robots: usize, rules: &Rules) -> Self {
        Self(match robots {
            _ if rules.tilt() => *b"RB______",
            1 => *b"R_______",
            _ => *b"12345678",
        })
    }

    pub(crate) fn of(self, robot: usize) -> char {
        self.0[robot].into()
    }
}
