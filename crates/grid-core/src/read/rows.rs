use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Unexpected, Visitor};

/// Takes each row as it streams past, so it can refuse a board at once and knows where it stopped.
pub trait RowSink<'de> {
    /// What a row looks like.
    const EXPECTED: &'static str;

    /// Takes a row that is a list of cells.
    fn push_cells<A: SeqAccess<'de>>(&mut self, cells: A) -> Result<(), A::Error>;

    /// Takes a row of text, if the sink has such rows.
    fn push_text<E: Error>(&mut self, text: &str) -> Result<(), E> {
        Err(E::invalid_type(Unexpected::Str(text), &Self::EXPECTED))
    }

    /// Takes a row of text that it need not copy.
    fn push_borrowed_text<E: Error>(&mut self, text: &'de str) -> Result<(), E> {
        self.push_text(text)
    }
}

/// Reads a list of rows into a sink. The text says what the list looks like.
#[derive(Debug)]
pub struct Rows<'a, S>(pub &'a mut S, pub &'static str);

impl<'de, S: RowSink<'de>> Visitor<'de> for Rows<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.1)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<(), A::Error> {
        while rows.next_element_seed(Any(Row(self.0)))?.is_some() {}
        Ok(())
    }
}

/// Reads one row, of text or a list of cells, into a sink.
#[derive(Debug)]
pub struct Row<'a, S>(pub &'a mut S);

impl<'de, S: RowSink<'de>> Visitor<'de> for Row<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(S::EXPECTED)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.0.push_text(text)
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<(), E> {
        self.0.push_borrowed_text(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, cells: A) -> Result<(), A::Error> {
        self.0.push_cells(cells)
    }
}

/// Hands a visitor whatever value comes next.
#[derive(Debug)]
pub struct Any<V>(pub V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        deserializer.deserialize_any(self.0)
    }
}
