use core::fmt;
use core::str::FromStr;

use itertools::Itertools;

/// Where tiles go after each removal. Each moves as far as it can; obstacles stay and stop tiles.
///
/// The first half of `n` lines is the first `n / 2`, rounded down, and no tile crosses the middle.
/// `Display` and `FromStr` use the names shown below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gravity {
    /// `none`: tiles stay where they are.
    #[default]
    None,
    /// `down`
    Down,
    /// `up`
    Up,
    /// `left`
    Left,
    /// `right`
    Right,
    /// `to-middle-row`: the top half moves down and the bottom half up.
    ToMiddleRow,
    /// `from-middle-row`: the top half moves up and the bottom half down.
    FromMiddleRow,
    /// `to-middle-col`: the left half moves right and the right half left.
    ToMiddleCol,
    /// `from-middle-col`: the left half moves left and the right half right.
    FromMiddleCol,
    /// `left-right`: the top half moves left and the bottom half right.
    LeftRight,
    /// `right-left`: the top half moves right and the bottom half left.
    RightLeft,
    /// `up-down`: the left half moves up and the right half down.
    UpDown,
    /// `down-up`: the left half moves down and the right half up.
    DownUp,
}

impl Gravity {
    /// Every mode.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::ToMiddleRow,
        Self::FromMiddleRow,
        Self::ToMiddleCol,
        Self::FromMiddleCol,
        Self::LeftRight,
        Self::RightLeft,
        Self::UpDown,
        Self::DownUp,
    ];

    /// The mode's name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::ToMiddleRow => "to-middle-row",
            Self::FromMiddleRow => "from-middle-row",
            Self::ToMiddleCol => "to-middle-col",
            Self::FromMiddleCol => "from-middle-col",
            Self::LeftRight => "left-right",
            Self::RightLeft => "right-left",
            Self::UpDown => "up-down",
            Self::DownUp => "down-up",
        }
    }
}

impl fmt::Display for Gravity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Gravity {
    type Err = UnknownGravity;

    fn from_str(name: &str) -> Result<Self, UnknownGravity> {
        let found = Self::ALL.iter().find(|gravity| gravity.name() == name);
        found.copied().ok_or(UnknownGravity)
    }
}

/// The text is not the name of a [`Gravity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownGravity;

impl fmt::Display for UnknownGravity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Gravity::ALL.iter().format(", ");
        write!(f, "unknown gravity; expected one of {names}")
    }
}

impl core::error::Error for UnknownGravity {}
