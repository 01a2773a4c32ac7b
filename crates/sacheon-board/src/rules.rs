use pair_model::Gravity;

use crate::Kind;
use crate::kind::Alphabet;

/// The most gravities that a record may list. A move applies them all before a budget can stop it.
#[doc(hidden)]
pub const MAX_GRAVITIES: usize = 64;

/// When two tiles may go, and what the others then do.
///
/// The default is the contest puzzle: one turn, no outside ring, no gravity and no groups.
///
/// ```
/// use sacheon::{Gravity, Rules};
///
/// let onet = Rules::shisen_sho().with_gravity([Gravity::Down, Gravity::Left]);
/// assert_eq!(onet.turns(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Without the groups, whose numbers depend on the board.
    moves: pair_model::Rules,
    groups: Vec<Vec<String>>,
}

impl Rules {
    /// The names that [`named`](Self::named) knows.
    #[doc(hidden)]
    pub const NAMES: [&str; 3] = ["sacheon", "shisen-sho", "onet"];

    /// The rules of a game by its name: `sacheon` is the default, and `shisen-sho` and `onet` are
    /// both [`shisen_sho`](Self::shisen_sho).
    ///
    /// ```
    /// use sacheon::Rules;
    ///
    /// assert_eq!(Rules::named("onet"), Some(Rules::shisen_sho()));
    /// assert_eq!(Rules::named("chess"), None);
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "sacheon" => Some(Self::default()),
            "shisen-sho" | "onet" => Some(Self::shisen_sho()),
            _ => None,
        }
    }

    /// Two turns, and paths may run round the outside.
    #[doc(alias = "onet")]
    pub fn shisen_sho() -> Self {
        Self {
            moves: pair_model::Rules::shisen_sho(),
            groups: Vec::new(),
        }
    }

    /// Sets the most turns that a path may have.
    #[must_use]
    pub fn with_turns(mut self, turns: u32) -> Self {
        self.moves = self.moves.with_turns(turns);
        self
    }

    /// Sets whether paths may use a free ring round the board.
    #[must_use]
    pub fn with_outside(mut self, outside: bool) -> Self {
        self.moves = self.moves.with_outside(outside);
        self
    }

    /// Sets the gravities that are applied, in order, after each removal. A record with more than
    /// 64 cannot be read back.
    #[must_use]
    pub fn with_gravity(mut self, gravity: impl IntoIterator<Item = Gravity>) -> Self {
        self.moves = self.moves.with_gravity(gravity);
        self
    }

    /// Makes these kinds, given as characters, words or numbers, all match each other.
    ///
    /// Groups that share a kind act as one. A name that is not on the board does nothing.
    #[must_use]
    pub fn with_group(mut self, kinds: impl IntoIterator<Item = impl ToString>) -> Self {
        self.groups
            .push(kinds.into_iter().map(|kind| kind.to_string()).collect());
        self
    }

    /// The most turns that a path may have.
    pub fn turns(&self) -> u32 {
        self.moves.turns()
    }

    /// Whether paths may use a free ring round the board.
    pub fn outside(&self) -> bool {
        self.moves.outside()
    }

    /// The gravities in the order that they are applied, without [`Gravity::None`].
    pub fn gravity(&self) -> &[Gravity] {
        self.moves.gravity()
    }

    /// The groups of kinds that match each other, as they were given.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[String]> + Clone {
        self.groups.iter().map(Vec::as_slice)
    }

    /// These rules in the numbers of `alphabet`.
    #[doc(hidden)]
    pub fn numbered(&self, alphabet: &Alphabet) -> pair_model::Rules {
        let id = |name: &String| alphabet.id(Kind::bearing(name));
        let groups = self.groups().map(|group| group.iter().filter_map(id));
        groups.fold(self.moves.clone(), pair_model::Rules::with_group)
    }
}
