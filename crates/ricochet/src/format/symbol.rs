use slide_search::{MAX_ROBOTS, Rules};

/// What a character of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Floor,
    Obstacle,
    Goal,
    /// With its name in upper case.
    Robot(u8),
}

impl Symbol {
    pub(crate) fn read(symbol: char, rules: &Rules) -> Option<Self> {
        match (symbol.to_ascii_uppercase(), rules.tilt()) {
            ('.', _) => Some(Self::Floor),
            ('#' | 'D', _) => Some(Self::Obstacle),
            ('G', false) | ('O', true) => Some(Self::Goal),
            (name @ ('R' | '1'..='8'), false) | (name @ ('R' | 'B'), true) => {
                Some(Self::Robot(name as u8))
            }
            _ => None,
        }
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
pub(crate) struct Names(pub(crate) [u8; MAX_ROBOTS]);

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
