use grid_core::Coord;

use crate::{PortalPair, Surface, Terrain};

/// What a cell is, whatever stands on it. Each kind has one symbol.
///
/// Unlike [`Surface`] it is exhaustive, so a new kind is an error wherever it is not handled yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    /// A slide goes on.
    Ice,
    /// A slide ends there.
    Ground,
    /// No slide may enter it.
    Pit,
    /// A slide ends before it.
    Obstacle,
    /// Ice with a gem to take.
    Gem,
    /// Ice that leads to the other cell of its pair.
    Portal(PortalPair),
}

impl CellKind {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::Ice,
        Self::Ground,
        Self::Pit,
        Self::Obstacle,
        Self::Gem,
        Self::Portal(PortalPair::First),
        Self::Portal(PortalPair::Second),
    ];

    /// What it does to a slide that enters it.
    #[inline]
    pub fn surface(self) -> Surface {
        match self {
            Self::Ground => Surface::Ground,
            Self::Pit => Surface::Pit,
            Self::Ice | Self::Obstacle | Self::Gem | Self::Portal(_) => Surface::Ice,
        }
    }

    /// What `terrain` has on `cell`. That is never a gem, since gems are taken in play.
    #[inline]
    pub fn at(terrain: &Terrain, cell: Coord) -> Self {
        match terrain.surface(cell) {
            Surface::Ground => Self::Ground,
            Surface::Pit => Self::Pit,
            Surface::Ice if terrain.obstacles().contains(cell) => Self::Obstacle,
            Surface::Ice => {
                let has_cell = |&pair: &_| {
                    terrain
                        .portal_pair(pair)
                        .is_some_and(|it| it.contains(&cell))
                };
                PortalPair::BOTH
                    .into_iter()
                    .find(has_cell)
                    .map_or(Self::Ice, Self::Portal)
            }
        }
    }
}
