//! A designer's room, which a generator fills.

use grid_core::{BitGrid, Size};
use slide_model::{Rules, Setup, Terrain};

use crate::pieces::{Pieces, Readable};
use crate::{Error, Names};

/// A board in which `?` marks each cell that may become an obstacle. It need show no robot and no goal.
///
/// ```
/// use ricochet::{Budget, Generator, Room, Rules};
///
/// let room = Room::from_pasted("R????\n?????\n?????\n????G", Rules::default())?.into_board();
/// let level = Generator::in_room(room, 6).level(1, 0, &mut Budget::new())?;
/// assert_eq!(level.solution().moves().len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    terrain: Terrain,
    open: BitGrid,
    shown: Setup,
    names: Names,
    rules: Rules,
}

impl Room {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// What stays, with ice on each `?`.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The cells that have a `?`.
    pub fn open_cells(&self) -> &BitGrid {
        &self.open
    }

    /// The robots, the goals and the gems that it shows.
    pub fn shown(&self) -> &Setup {
        &self.shown
    }

    /// The symbol of the robot with this index, if it shows one.
    pub fn robot_symbol(&self, robot: usize) -> Option<char> {
        (robot < self.shown.robots().len().min(self.names.0.len())).then(|| self.names.of(robot))
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[cfg(feature = "serde")]
    pub(crate) fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.terrain
    }
}

impl Readable for Room {
    fn from_parts(mut terrain: Terrain, mut pieces: Pieces, rules: Rules) -> Result<Self, Error> {
        pieces.pair_portals(&mut terrain)?;
        pieces.name_robots(&rules);
        let mut open = BitGrid::new(terrain.size());
        pieces.open.iter().for_each(|&cell| open.set(cell, true));
        let (shown, names) = pieces.into_setup(&rules);
        Ok(Self {
            terrain,
            open,
            shown,
            names,
            rules,
        })
    }

    fn is_printed_as(&self, _: &[&str]) -> bool {
        false
    }
}
