use core::fmt;

use grid_core::GaveUp;

/// Why there is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The number of copies is odd or 0.
    #[non_exhaustive]
    OddCopies {
        /// The number asked for.
        copies: u32,
    },
    /// The shape has no place for a tile.
    NoPlaces,
    /// The copies do not divide the places.
    #[non_exhaustive]
    PlacesLeftOver {
        /// The cells to fill.
        places: usize,
        /// The tiles of each kind.
        copies: u32,
    },
    /// It is proven that no deal of this shape can be cleared under these rules.
    UnsolvableShape,
    /// With two tiles a kind and no gravity no move is wrong, so the difficulty cannot be met.
    NoChoices,
    /// The budget ended first.
    GaveUp(GaveUp),
    /// The places are odd in number, or too few for a pair of each kind, or there is no kind.
    #[non_exhaustive]
    KindsDoNotFit {
        /// The cells to fill.
        places: usize,
        /// The number asked for.
        kinds: u32,
    },
    /// The bag has more or fewer tiles than there are places.
    #[non_exhaustive]
    BagDoesNotFit {
        /// The cells to fill.
        places: usize,
        /// The tiles in the bag.
        tiles: usize,
    },
    /// A kind in the bag is 0, or over `i32::MAX`.
    #[non_exhaustive]
    KindOutOfRange {
        /// That kind.
        kind: u32,
    },
    /// A tile in the bag has no partner.
    #[non_exhaustive]
    Unpaired {
        /// Its kind.
        kind: u32,
    },
}

impl From<GaveUp> for GenerateError {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OddCopies { copies } => {
                write!(
                    f,
                    "tiles go in pairs, so copies must be even and at least 2, not {copies}"
                )
            }
            Self::NoPlaces => f.write_str("the mask has no place for a tile"),
            Self::PlacesLeftOver { places, copies } => write!(
                f,
                "the number of places for tiles, {places}, is not a multiple of the {copies} copies of each kind"
            ),
            Self::UnsolvableShape => {
                f.write_str("no deal of this shape can be cleared under these rules")
            }
            Self::NoChoices => f.write_str(
                "with two tiles a kind and no gravity every game clears a solvable board, \
                 so this difficulty needs more copies or gravity",
            ),
            Self::KindsDoNotFit { places, .. } if places % 2 == 1 => {
                write!(
                    f,
                    "tiles go in pairs, but the number of places for them is {places}"
                )
            }
            Self::KindsDoNotFit { places, kinds } => {
                write!(
                    f,
                    "{places} places hold 1 to {} kinds, not {kinds}",
                    places / 2
                )
            }
            Self::BagDoesNotFit { places, tiles } => {
                write!(
                    f,
                    "the bag has {tiles} tiles, but there are {places} places for them"
                )
            }
            Self::KindOutOfRange { kind } => {
                write!(
                    f,
                    "the bag has the kind {kind}; kinds are 1 to {}",
                    i32::MAX
                )
            }
            Self::Unpaired { kind } => write!(f, "a tile of kind {kind} in the bag has no partner"),
            Self::GaveUp(gave_up) => write!(f, "{gave_up} before finding such a level"),
        }
    }
}

impl core::error::Error for GenerateError {}
