//! What the operations of both puzzles have in common. Each puzzle declares its own in its `operation.rs`.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{slides, tiles};

/// The shared options that bound a search.
pub(crate) const LIMITS: &[&str] = &["time_limit", "memory_limit"];
/// The shared option that asks for what the command prints.
pub(crate) const FORMAT: &[&str] = &["format"];
/// The shared options of both generators.
pub(crate) const NEW_LEVEL: &[&str] = &["rules", "default_rules", "with_solution", "no_solution"];

/// Something to do, with the options that are its own. Those that operations share are in
/// [`Options`](crate::Options).
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a call makes only one")]
pub enum Operation {
    /// One of `ricochet`.
    Slides(slides::Operation),
    /// One of `sacheon`.
    Tiles(tiles::Operation),
}

impl From<slides::Operation> for Operation {
    fn from(operation: slides::Operation) -> Self {
        Self::Slides(operation)
    }
}

impl From<tiles::Operation> for Operation {
    fn from(operation: tiles::Operation) -> Self {
        Self::Tiles(operation)
    }
}

/// Which level to make.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Series {
    /// Names a series of levels, which is the same in every release. One is picked if there is none.
    #[serde(deserialize_with = "some_seed")]
    pub seed: Option<u64>,
    /// Which level of the series, 0 by default.
    pub level: u64,
}

/// A seed may come as a string, since a number of JavaScript has too few digits.
pub(crate) fn seed<'de, D: Deserializer<'de>>(seed: D) -> Result<u64, D::Error> {
    let seed = Value::deserialize(seed)?;
    let number = seed.as_u64().or_else(|| seed.as_str()?.parse().ok());
    number.ok_or_else(|| D::Error::custom("expected a whole number from 0, below 2^64"))
}

pub(crate) fn some_seed<'de, D: Deserializer<'de>>(given: D) -> Result<Option<u64>, D::Error> {
    seed(given).map(Some)
}

/// One number, or the least and the most.
pub(crate) fn range<'de, D: Deserializer<'de>>(
    given: D,
) -> Result<Option<RangeInclusive<usize>>, D::Error> {
    let given = Value::deserialize(given)?;
    let ends = usize::deserialize(&given).map(|only| [only; 2]);
    match ends.or_else(|_| Deserialize::deserialize(&given)) {
        Ok([least, most]) if least <= most => Ok(Some(least..=most)),
        _ => Err(D::Error::custom(
            "expected a whole number, or a range such as [9, 15]",
        )),
    }
}

/// What an operation takes and gives, besides its own options. Types go by their names in other languages.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// The type of its input, if it has one.
    pub input: Option<&'static str>,
    /// The name of the input, if other languages give it as an option.
    pub input_option: Option<&'static str>,
    /// The fields of [`Options`](crate::Options) that apply.
    pub shared: &'static [&'static [&'static str]],
    /// The options that have no default.
    pub required: &'static [&'static str],
    /// Options that must not all be null if any is given, since their default would hide the mistake.
    pub not_null: &'static [&'static str],
    /// Options of other operations that are errors here, since ignoring one would hide the mistake.
    pub refused: &'static [&'static str],
    /// The type of its result.
    pub result: &'static str,
    /// Whether it gives any number of those, one a line.
    pub is_list: bool,
}

impl Signature {
    pub(crate) const fn giving(result: &'static str) -> Self {
        Self {
            input: None,
            input_option: None,
            shared: &[],
            required: &[],
            not_null: &[],
            refused: &[],
            result,
            is_list: false,
        }
    }

    pub(crate) const fn listing(result: &'static str) -> Self {
        Self {
            is_list: true,
            ..Self::giving(result)
        }
    }

    pub(crate) const fn on(mut self, input: &'static str) -> Self {
        self.input = Some(input);
        self
    }

    pub(crate) const fn on_optional(mut self, option: &'static str, input: &'static str) -> Self {
        self.input_option = Some(option);
        self.on(input)
    }

    pub(crate) const fn with(mut self, shared: &'static [&'static [&'static str]]) -> Self {
        self.shared = shared;
        self
    }

    pub(crate) const fn refusing_null(mut self, options: &'static [&'static str]) -> Self {
        self.not_null = options;
        self
    }

    pub(crate) const fn refusing(mut self, options: &'static [&'static str]) -> Self {
        self.refused = options;
        self
    }

    pub(crate) const fn needing(mut self, required: &'static [&'static str]) -> Self {
        self.required = required;
        self
    }
}

/// An enum of operations. Every option of theirs has a default, so that one can be made from its name alone.
pub(crate) trait Operations: for<'de> Deserialize<'de> {
    fn signature(&self) -> Signature;
}
