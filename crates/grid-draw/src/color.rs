/// The colour of a robot or a marble, and of the goal and mirrors that belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "colour")]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Green,
    Blue,
    Yellow,
    Silver,
    Purple,
    Orange,
    Teal,
}

impl Color {
    /// The colours in the order above, and then round again.
    pub const fn nth(index: usize) -> Self {
        use Color::{Blue, Green, Orange, Purple, Red, Silver, Teal, Yellow};
        [Red, Green, Blue, Yellow, Silver, Purple, Orange, Teal][index % 8]
    }

    /// The parameters of its ANSI escape. Most are the terminal's own, which suit its background.
    pub(crate) const fn ansi(self) -> &'static str {
        match self {
            Self::Red => "31",
            Self::Green => "32",
            Self::Blue => "94",
            Self::Yellow => "33",
            Self::Silver => "38;5;246",
            Self::Purple => "35",
            Self::Orange => "38;5;208",
            Self::Teal => "36",
        }
    }

    /// It stands out on the dark board, and dark text stands out on it.
    pub(crate) const fn hex(self) -> &'static str {
        match self {
            Self::Red => "#fb7185",
            Self::Green => "#4ade80",
            Self::Blue => "#60a5fa",
            Self::Yellow => "#fde047",
            Self::Silver => "#cbd5e1",
            Self::Purple => "#c084fc",
            Self::Orange => "#fb923c",
            Self::Teal => "#2dd4bf",
        }
    }
}
