use core::fmt;

use serde::de::{Error, Unexpected, Visitor};

/// Reads a whole number, which may be written `1.0`, or a word. A conversion refuses with `None`.
#[derive(Debug)]
pub struct Scalar<T> {
    expected: &'static str,
    from_number: fn(i128) -> Option<T>,
    from_word: Option<fn(&str) -> Option<T>>,
}

impl<T> Scalar<T> {
    /// Takes only numbers. An `i128` holds both the signed and the unsigned ones.
    pub fn number(expected: &'static str, from_number: fn(i128) -> Option<T>) -> Self {
        Self {
            expected,
            from_number,
            from_word: None,
        }
    }

    /// Takes words too.
    pub fn or_word(mut self, from_word: fn(&str) -> Option<T>) -> Self {
        self.from_word = Some(from_word);
        self
    }
}

/// A number from 0. One that does not fit is as good as the largest that does.
pub fn count(number: i128) -> Option<usize> {
    (number >= 0).then(|| number.try_into().unwrap_or(usize::MAX))
}

impl<T> Visitor<'_> for Scalar<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        let value = (self.from_number)(number.into());
        value.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        let value = (self.from_number)(number.into());
        value.ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        crate::visit_whole_number(self, number)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<T, E> {
        let Some(from_word) = self.from_word else {
            return Err(E::invalid_type(Unexpected::Str(word), &self));
        };
        from_word(word).ok_or_else(|| E::invalid_value(Unexpected::Str(word), &self))
    }
}
