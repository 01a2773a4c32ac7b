//! Errors and notes as data. Options are kept apart from the words round them, since a command, a
//! Python program and a page each write an option in their own way.

use std::fmt::Display;

use grid_core::Coord;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What is wrong or doubtful, and what would help.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    reason: Vec<Part>,
    remedy: Vec<Part>,
}

/// A piece of a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Part {
    /// Words that are safe to print.
    Words(String),
    /// An option, for the front end to write.
    Option(OptionValue),
}

/// An option that a message names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OptionValue {
    /// Its name in snake case, such as `robot_cells`.
    pub option: &'static str,
    /// Its value, or null if it is only named. Words in capitals stand for what the user must fill in.
    pub value: Value,
}

/// Joins words, errors, options and other messages into a [`Message`].
#[macro_export]
macro_rules! message {
    ($($part:expr),+ $(,)?) => { $crate::Message::default()$(.and($part))+ };
}

/// An option with no value yet.
pub fn option(option: &'static str) -> OptionValue {
    let value = Value::Null;
    OptionValue { option, value }
}

/// `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl OptionValue {
    /// The same option with this value.
    pub fn set_to(self, value: impl Into<Value>) -> Self {
        let value = value.into();
        Self { value, ..self }
    }

    /// The option `rules`, with this one rule.
    pub fn rule(name: &str, value: impl Into<Value>) -> Self {
        option("rules").set_to(json!({ name: value.into() }))
    }

    /// As the commands take it, such as `--goal r1c1`. It can be pasted into a shell.
    pub fn as_flag(&self) -> String {
        let rule = self.value.as_object().and_then(|rules| rules.iter().next());
        let (name, value) = rule.map_or((self.option, &self.value), |(name, value)| (name, value));
        let flag = match name {
            "count_solutions" => "--count".into(),
            "groups" => "--group".into(),
            "robot_cells" => "--robot".into(),
            _ => format!("--{}", name.replace('_', "-")),
        };
        match value {
            Value::Null | Value::Bool(_) => flag,
            Value::String(text) if text.starts_with('-') => format!("{flag}={}", quoted(text)),
            Value::String(text) => format!("{flag} {}", quoted(text)),
            Value::Array(_) => format!("{flag} {}", first_cell(value).unwrap_or_default()),
            _ => format!("{flag} {value}"),
        }
    }
}

/// A cell, or the first of a list of them, as `r1c2`.
fn first_cell(value: &Value) -> Option<String> {
    let cell = if value[0].is_array() {
        &value[0]
    } else {
        value
    };
    Some(format!("{:#}", Coord::deserialize(cell).ok()?))
}

/// As one word of a shell.
fn quoted(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+-=@_.".contains(c);
    match text.chars().all(is_plain) && !text.starts_with('=') {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

impl Message {
    /// Appends what is wrong in `more` to what is wrong here, and its remedy to this one's.
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        self.reason.extend(more.reason);
        if !self.remedy.is_empty() && !more.remedy.is_empty() {
            self.remedy.push(Part::Words("; ".into()));
        }
        self.remedy.extend(more.remedy);
        self
    }

    /// Adds what would help.
    pub fn with_remedy(self, remedy: impl Into<Self>) -> Self {
        self.and(Self {
            reason: Vec::new(),
            remedy: remedy.into().reason,
        })
    }

    /// The options that would help.
    pub fn remedies(&self) -> impl Iterator<Item = &OptionValue> {
        self.remedy.iter().filter_map(|part| match part {
            Part::Words(_) => None,
            Part::Option(option) => Some(option),
        })
    }

    /// Only what is wrong.
    pub fn without_remedy(self) -> Self {
        let remedy = Vec::new();
        Self { remedy, ..self }
    }

    #[doc(hidden)]
    pub fn parts(&self) -> Vec<Part> {
        let mut parts = self.reason.clone();
        parts.extend((!self.remedy.is_empty()).then(|| Part::Words("; ".into())));
        parts.extend_from_slice(&self.remedy);
        parts
    }

    /// What is wrong and then what would help, as a line that is safe to print. `spell` writes an option.
    pub fn worded(&self, spell: impl Fn(&OptionValue) -> String) -> String {
        String::from_iter(self.parts().into_iter().map(|part| match part {
            Part::Words(words) => words,
            Part::Option(option) => printable(&spell(&option)),
        }))
    }

    /// As the commands word it.
    pub fn with_flags(&self) -> String {
        self.worded(OptionValue::as_flag)
    }
}

fn printable(text: &str) -> String {
    grid_text::escape(text, |_| false).into()
}

impl From<OptionValue> for Message {
    fn from(option: OptionValue) -> Self {
        Self {
            reason: vec![Part::Option(option)],
            remedy: Vec::new(),
        }
    }
}

impl<T: Display> From<T> for Message {
    fn from(words: T) -> Self {
        Self {
            reason: vec![Part::Words(printable(&words.to_string()))],
            remedy: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_can_be_pasted_into_a_shell() {
        let symbols = |text: &str| option("symbols").set_to(text);
        for (given, flag) in [
            (option("with_solution"), "--with-solution"),
            (OptionValue::rule("goal_stops", true), "--goal-stops"),
            (option("rows").set_to(3), "--rows 3"),
            (option("goal").set_to(json!([0, 1])), "--goal r1c2"),
            (
                option("robot_cells").set_to(json!([[0, 0]])),
                "--robot r1c1",
            ),
            (symbols("0=tile"), "--symbols 0=tile"),
            (symbols("-1=empty"), "--symbols=-1=empty"),
            (symbols("'=ROLE"), r"--symbols ''\''=ROLE'"),
            (symbols("$(x)=ROLE"), "--symbols '$(x)=ROLE'"),
        ] {
            assert_eq!(given.as_flag(), flag);
        }
    }

    #[test]
    fn a_remedy_stays_apart_inside_another_message() {
        let inner = Message::from("no\ngoal").with_remedy(message!["use ", option("goal")]);
        let outer = message!["level 1: ", inner, " here"];
        assert_eq!(outer.with_flags(), r"level 1: no\u{a}goal here; use --goal");
        assert_eq!(Vec::from_iter(outer.remedies()), [&option("goal")]);
        assert_eq!(
            outer.without_remedy().with_flags(),
            r"level 1: no\u{a}goal here"
        );
    }
}
