use grid_core::read::{Object, Row, RowSink, Scalar, count, field_names};
use grid_text::Quoted;
use pair_model::Gravity;
use serde::de::{Error, SeqAccess};
use serde::{Deserialize, Deserializer};

use crate::{MAX_GRAVITIES, Rules};

/// The rules of a tile board.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RuleFields {
    /// The most turns in a path, 1 by default.
    #[serde(deserialize_with = "turns")]
    turns: Option<u32>,
    /// Whether paths may use a ring round the board.
    outside: bool,
    /// Where tiles move after each removal.
    gravity: Gravities,
    /// Kinds that all match each other.
    groups: Vec<Vec<Member>>,
}

impl RuleFields {
    fn named(name: &str) -> Result<Self, String> {
        let rules = Rules::named(name).ok_or_else(|| {
            let names = Rules::NAMES.join(", ");
            format!("unknown rules {}; expected one of {names}", Quoted(name))
        })?;
        let members = |group: &[String]| group.iter().cloned().map(Member).collect();
        Ok(Self {
            turns: Some(rules.turns()),
            outside: rules.outside(),
            gravity: Gravities(rules.gravity().to_vec()),
            groups: rules.groups().map(members).collect(),
        })
    }
}

/// The keys of a record's `rules`.
#[doc(hidden)]
pub fn rule_names() -> &'static [&'static str] {
    field_names::<RuleFields>()
}

/// Reads what it serializes as, or a [name](Rules::named) such as `"onet"`. Every key is optional,
/// and an unknown key or name is an error.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let object = Object::new("rules such as {\"turns\":2,\"outside\":true}")
            .with_known_keys(|key| format!("unknown rule {}", Quoted(key)))
            .or_name(RuleFields::named);
        let fields: RuleFields = deserializer.deserialize_any(object)?;
        let mut rules = Self::default()
            .with_outside(fields.outside)
            .with_gravity(fields.gravity.0);
        if let Some(turns) = fields.turns {
            rules = rules.with_turns(turns);
        }
        for group in fields.groups {
            rules = rules.with_group(group.into_iter().map(|Member(kind)| kind));
        }
        Ok(rules)
    }
}

fn turns<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    let turns = deserializer.deserialize_u64(Scalar::number("a number of turns from 0", count))?;
    // No board has room for more turns than fit.
    Ok(Some(turns.try_into().unwrap_or(u32::MAX)))
}

/// Has the two forms of a row: text, or a list.
#[derive(Default)]
struct Gravities(Vec<Gravity>);

impl<'de> Deserialize<'de> for Gravities {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut gravities = Self::default();
        deserializer.deserialize_any(Row(&mut gravities))?;
        Ok(gravities)
    }
}

impl<'de> RowSink<'de> for Gravities {
    const EXPECTED: &'static str = "a gravity such as \"down\", or a list of them";

    fn push_text<E: Error>(&mut self, name: &str) -> Result<(), E> {
        let unknown = |error| E::custom(format!("{}: {error}", Quoted(name)));
        if self.0.len() == MAX_GRAVITIES {
            return Err(E::custom(format!(
                "the list of gravities is over the limit of {MAX_GRAVITIES}"
            )));
        }
        self.0.push(name.parse().map_err(unknown)?);
        Ok(())
    }

    fn push_cells<A: SeqAccess<'de>>(&mut self, mut names: A) -> Result<(), A::Error> {
        while let Some(name) = names.next_element::<String>()? {
            self.push_text(&name)?;
        }
        Ok(())
    }
}

struct Member(String);

impl<'de> Deserialize<'de> for Member {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "a kind, as text or a whole number";
        let kind = Scalar::number(expected, |number| Some(number.to_string()))
            .or_word(|word| Some(word.to_owned()));
        deserializer.deserialize_any(kind).map(Self)
    }
}
