use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use grid_core::Progress;

use crate::{Message, OptionValue};

/// A seed that is picked is below this, so that it is short enough to type and exact in any JSON reader.
const PICKED_SEEDS: u64 = 1_000_000_000_000;

/// What a [`Context`](crate::Context) needs from the front end that calls it.
pub trait Caller {
    /// Is shown a search's progress many times a second. It returns the time since any fixed moment,
    /// or `None` to cancel the call.
    fn tick(&self, progress: Progress) -> Option<Duration>;

    /// Is told what was skipped or assumed. Show it to the user.
    fn note(&self, note: &Message);

    /// A seed for an operation that was given none.
    fn pick_seed(&self) -> u64 {
        RandomState::new().hash_one(()) % PICKED_SEEDS
    }

    /// How the caller's options are named.
    fn case(&self) -> Case {
        Case::Snake
    }

    /// Writes an option for a message, by default as JSON. Its name is already in the caller's [`Case`].
    fn spell(&self, name: &str, value: &serde_json::Value) -> String {
        match value.is_null() {
            true => format!("\"{name}\""),
            false => format!("\"{name}\": {value}"),
        }
    }

    /// The length of a text as the caller's strings are indexed, by default in bytes.
    fn length(&self, text: &str) -> usize {
        text.len()
    }

    /// Where to send the solutions of `solve_all` one at a time, if the reply should not hold them.
    fn printer(&self) -> Option<&dyn Fn(&str)> {
        None
    }
}

/// A way to name the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// As in `robot_cells`. The `time_limit` is in seconds.
    Snake,
    /// As in `robotCells`. The limits are `timeLimitMs` and `memoryLimitMib`.
    Camel,
}

impl Case {
    /// The name of the `option` that is so called in snake case.
    #[doc(hidden)]
    pub fn name(self, option: &str) -> String {
        match (self, option) {
            (Self::Snake, _) => option.into(),
            (Self::Camel, "time_limit") => "timeLimitMs".into(),
            (Self::Camel, "memory_limit") => "memoryLimitMib".into(),
            (Self::Camel, _) => {
                let mut words = option.split('_');
                let mut name = String::from(words.next().unwrap_or_default());
                for mut letters in words.map(str::chars) {
                    name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
                    name.extend(letters);
                }
                name
            }
        }
    }

    /// The option that `name` stands for, in snake case, unless the name is not in this case.
    pub(crate) fn option(self, name: &str) -> Option<String> {
        if self == Self::Snake {
            return Some(name.into());
        }
        let mut option = String::new();
        for letter in name.trim_end_matches("Ms").trim_end_matches("Mib").chars() {
            option.extend(letter.is_ascii_uppercase().then_some('_'));
            option.push(letter.to_ascii_lowercase());
        }
        (self.name(&option) == name).then_some(option)
    }
}

impl dyn Caller + '_ {
    pub(crate) fn word(&self, message: &Message) -> String {
        message.worded(|OptionValue { option, value, .. }| {
            self.spell(&self.case().name(option), value)
        })
    }
}
