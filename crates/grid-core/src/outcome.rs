use core::fmt;

/// How a search ended. A spent budget is never reported as unsolvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<T> {
    /// The search found what it was asked for.
    Solved(T),
    /// It is proven that there is nothing to find.
    Unsolvable,
    /// The [`Budget`](crate::Budget) ended first.
    GaveUp(GaveUp),
}

impl<T> Outcome<T> {
    /// The solution, if one was found.
    pub fn solved(self) -> Option<T> {
        self.decided().ok().flatten()
    }

    /// The solution or the proof that there is none, in a form that suits `?`.
    ///
    /// # Errors
    ///
    /// If the search gave up.
    pub fn decided(self) -> Result<Option<T>, GaveUp> {
        match self {
            Self::Solved(solution) => Ok(Some(solution)),
            Self::Unsolvable => Ok(None),
            Self::GaveUp(gave_up) => Err(gave_up),
        }
    }

    /// Converts the solution and leaves the other endings as they are.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        self.decided().map(|solution| solution.map(convert)).into()
    }
}

impl<T> From<Result<Option<T>, GaveUp>> for Outcome<T> {
    fn from(result: Result<Option<T>, GaveUp>) -> Self {
        match result {
            Ok(Some(solution)) => Self::Solved(solution),
            Ok(None) => Self::Unsolvable,
            Err(gave_up) => Self::GaveUp(gave_up),
        }
    }
}

impl<T: fmt::Display> fmt::Display for Outcome<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(solution) => solution.fmt(f),
            Self::Unsolvable => f.write_str("unsolvable"),
            Self::GaveUp(gave_up) => gave_up.fmt(f),
        }
    }
}

/// What ended a search: a part of its [`Budget`](crate::Budget), or a limit beyond that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The allowed work was done.
    Work,
    /// Going on would take more than the allowed memory.
    Memory,
    /// The progress callback asked to stop.
    Cancelled,
    /// The system refused memory that the budget allowed.
    Allocation,
    /// There are more positions than the method can keep, whatever the budget is.
    Positions,
}

/// A search stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GaveUp {
    /// What stopped it.
    pub limit: Limit,
    /// From a search for the fewest moves: it is proven that no solution is shorter than this.
    pub lower_bound: Option<usize>,
}

impl From<Limit> for GaveUp {
    fn from(limit: Limit) -> Self {
        Self {
            limit,
            lower_bound: None,
        }
    }
}

impl GaveUp {
    /// Sets or clears the lower bound.
    #[must_use]
    pub const fn with_lower_bound(self, lower_bound: Option<usize>) -> Self {
        Self {
            lower_bound,
            ..self
        }
    }
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.limit {
            Limit::Work => "gave up at the work limit",
            Limit::Memory => "gave up at the memory limit",
            Limit::Cancelled => "gave up when cancelled",
            Limit::Allocation => "gave up when the system refused more memory",
            Limit::Positions => "gave up at more positions than the search can keep",
        })?;
        match self.lower_bound {
            Some(moves @ 2..) => write!(f, "; a solution needs at least {moves} moves"),
            _ => Ok(()),
        }
    }
}

impl core::error::Error for GaveUp {}
