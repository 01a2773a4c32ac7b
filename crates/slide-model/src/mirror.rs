use grid_core::Dir;

/// A diagonal across a cell. It turns a robot by 90°, and no robot may stop on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("diagonal", "deflector"))]
pub struct Mirror {
    /// Which diagonal.
    pub slant: Slant,
    /// The robot that goes straight through.
    pub passes: Option<usize>,
}

/// The diagonal that a [`Mirror`] lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slant {
    /// `/`, which turns a robot that is going right upwards.
    Rising,
    /// `\`, which turns a robot that is going right downwards.
    Falling,
}

impl Mirror {
    /// A mirror that turns every robot.
    pub const fn new(slant: Slant) -> Self {
        Self {
            slant,
            passes: None,
        }
    }

    /// Lets `robot` go straight through.
    #[must_use]
    pub const fn passing(mut self, robot: usize) -> Self {
        self.passes = Some(robot);
        self
    }

    /// The direction in which `robot` leaves when it enters going `dir`.
    #[inline]
    pub(crate) fn deflect(self, robot: usize, dir: Dir) -> Dir {
        let off_rising = [Dir::Right, Dir::Up, Dir::Left, Dir::Down][dir as usize];
        match self.slant {
            _ if self.passes == Some(robot) => dir,
            Slant::Rising => off_rising,
            Slant::Falling => off_rising.opposite(),
        }
    }
}
