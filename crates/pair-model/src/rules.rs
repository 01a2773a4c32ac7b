use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use smallvec::SmallVec;

use crate::Gravity;

/// When two tiles may go, and what the others then do.
///
/// The default is one turn, no outside ring, no gravity and no groups.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    turns: u32,
    outside: bool,
    gravity: SmallVec<[Gravity; 8]>,
    /// For each kind in a group, the group's lowest kind.
    classes: BTreeMap<u32, u32>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            turns: 1,
            outside: false,
            gravity: SmallVec::new(),
            classes: BTreeMap::new(),
        }
    }
}

impl Rules {
    /// Two turns, and paths may run round the outside.
    #[doc(alias = "onet")]
    pub fn shisen_sho() -> Self {
        Self::default().with_turns(2).with_outside(true)
    }

    /// Sets the most turns that a path may have.
    #[must_use]
    pub fn with_turns(self, turns: u32) -> Self {
        Self { turns, ..self }
    }

    /// Sets whether paths may use a free ring round the board.
    #[must_use]
    pub fn with_outside(self, outside: bool) -> Self {
        Self { outside, ..self }
    }

    /// Sets the gravities that are applied, in order, after each removal.
    #[must_use]
    pub fn with_gravity(self, gravity: impl IntoIterator<Item = Gravity>) -> Self {
        let pulling = gravity.into_iter().filter(|&mode| mode != Gravity::None);
        Self {
            gravity: pulling.collect(),
            ..self
        }
    }

    /// Makes these kinds all match each other. Groups that share a kind become one.
    #[must_use]
    pub fn with_group(mut self, kinds: impl IntoIterator<Item = u32>) -> Self {
        let mut joined: Vec<u32> = kinds.into_iter().map(|kind| self.class(kind)).collect();
        joined.sort_unstable();
        let Some(&lowest) = joined.first() else {
            return self;
        };
        if joined.iter().any(|class| self.classes.contains_key(class)) {
            let classes = self.classes.values_mut();
            let merged = classes.filter(|class| joined.binary_search(class).is_ok());
            merged.for_each(|class| *class = lowest);
        }
        self.classes
            .extend(joined.iter().map(|&kind| (kind, lowest)));
        self
    }

    /// The most turns that a path may have.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether paths may use a free ring round the board.
    #[inline]
    pub fn outside(&self) -> bool {
        self.outside
    }

    /// The gravities in the order that they are applied, without [`Gravity::None`].
    #[inline]
    pub fn gravity(&self) -> &[Gravity] {
        &self.gravity
    }

    /// Whether tiles of these two kinds can make a pair.
    #[inline]
    pub fn matches(&self, kind: u32, other: u32) -> bool {
        self.class(kind) == self.class(other)
    }

    /// The lowest kind that matches `kind`.
    #[inline]
    #[doc(hidden)]
    pub fn class(&self, kind: u32) -> u32 {
        if self.has_groups() {
            self.classes.get(&kind).copied().unwrap_or(kind)
        } else {
            kind
        }
    }

    #[inline]
    #[doc(hidden)]
    pub fn has_groups(&self) -> bool {
        !self.classes.is_empty()
    }

    /// Whether a legal pair stays legal whatever else is played first, because a removal only ever
    /// frees cells. Then only the pairing matters, and not the order. Every shortcut that needs
    /// this asks here, and each field is named so that a new rule cannot be forgotten.
    #[inline]
    #[doc(hidden)]
    pub fn moves_commute(&self) -> bool {
        let Self {
            turns: _,
            outside: _,
            gravity,
            classes: _,
        } = self;
        gravity.is_empty()
    }
}
