use std::fmt;

use grid_text::Quoted;
use itertools::Itertools;
use pair_model::Gravity;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::Rules;

const KEYS: [&str; 4] = ["turns", "outside", "gravity", "groups"];
/// A move applies them all before a budget can stop it.
const MAX_GRAVITIES: usize = 64;

/// Reads what it serializes as. Every key is optional, and an unknown one is an error.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RulesVisitor)
    }
}

struct RulesVisitor;

impl<'de> Visitor<'de> for RulesVisitor {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rules such as {\"turns\":2,\"outside\":true}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Rules, A::Error> {
        let (mut rules, mut is_given) = (Rules::default(), [false; KEYS.len()]);
        while let Some(key) = map.next_key::<String>()? {
            let Some(index) = KEYS.iter().position(|&known| known == key) else {
                let key = Quoted(&key);
                let known = KEYS.iter().format(", ");
                return Err(A::Error::custom(format!(
                    "unknown rule {key}; expected one of {known}"
                )));
            };
            if std::mem::replace(&mut is_given[index], true) {
                return Err(A::Error::duplicate_field(KEYS[index]));
            }
            rules = match KEYS[index] {
                "turns" => rules.with_turns(map.next_value::<Turns>()?.0),
                "outside" => rules.with_outside(map.next_value()?),
                "gravity" => rules.with_gravity(map.next_value::<Gravities>()?.0),
                _ => {
                    let groups = map.next_value::<Vec<Vec<Member>>>()?.into_iter();
                    let groups = groups.map(|group| group.into_iter().map(|member| member.0));
                    groups.fold(rules, Rules::with_group)
                }
            };
        }
        Ok(rules)
    }
}

struct Turns(u32);

impl<'de> Deserialize<'de> for Turns {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u64(Self(0))
    }
}

impl Visitor<'_> for Turns {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number of turns from 0")
    }

    // No board has room for more turns than fit.
    fn visit_u64<E>(self, turns: u64) -> Result<Self, E> {
        Ok(Self(turns.try_into().unwrap_or(u32::MAX)))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        grid_core::visit_whole_number(self, number)
    }

    // Some formats have only signed integers.
    fn visit_i64<E: Error>(self, turns: i64) -> Result<Self, E> {
        match turns.try_into() {
            Ok(turns) => self.visit_u64(turns),
            Err(_) => Err(E::invalid_value(
                serde::de::Unexpected::Signed(turns),
                &self,
            )),
        }
    }
}

struct Gravities(Vec<Gravity>);

impl<'de> Deserialize<'de> for Gravities {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Gravities {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a gravity such as \"down\", or a list of them")
    }

    fn visit_str<E: Error>(mut self, name: &str) -> Result<Self, E> {
        let unknown = |error| E::custom(format!("{}: {error}", Quoted(name)));
        if self.0.len() == MAX_GRAVITIES {
            return Err(E::custom(format!(
                "the list of gravities is over the limit of {MAX_GRAVITIES}"
            )));
        }
        self.0.push(name.parse().map_err(unknown)?);
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while let Some(name) = names.next_element::<String>()? {
            self = self.visit_str(&name)?;
        }
        Ok(self)
    }
}

struct Member(String);

impl<'de> Deserialize<'de> for Member {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(String::new()))
    }
}

impl Visitor<'_> for Member {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind, as text or a whole number")
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self(name.to_owned()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number.to_string()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        grid_core::visit_whole_number(self, number)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self, E> {
        Ok(Self(number.to_string()))
    }
}
