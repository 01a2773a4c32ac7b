//! A board however it was pasted, with the notes and the advice that both puzzles give.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use grid_core::Size;
use grid_text::{PasteError, Pasted};

use crate::error::Result;
use crate::{Error, Message, Options, Place, Reading, message, option};

const LONGEST_SYMBOL_SHOWN: usize = 16;
/// A lone row of this many cells could be a board of four by four.
const LONG_ROW: usize = 16;

/// The part of a text that the reader of pasted boards gets.
pub(crate) struct BoardText<'a> {
    whole: &'a str,
    /// After a line break for each line that is left out, so that notes name the right lines.
    pub(crate) text: Cow<'a, str>,
    /// What to add to a place in `text` for its place in `whole`.
    shift: usize,
}

impl<'a> BoardText<'a> {
    pub(crate) fn whole(text: &'a str) -> Self {
        Self {
            whole: text,
            text: text.into(),
            shift: 0,
        }
    }

    pub(crate) fn part(whole: &'a str, span: Range<usize>) -> Self {
        let lines_before = Place::new(whole, span.clone()).line - 1;
        Self {
            whole,
            shift: span.start - lines_before,
            text: ("\n".repeat(lines_before) + &whole[span]).into(),
        }
    }

    /// `advice` names an option that may help with an error, given the text at fault.
    pub(crate) fn reading<B, E: Display>(
        &self,
        pasted: Result<Pasted<B>, PasteError<E>>,
        advice: impl FnOnce(&PasteError<E>, &str) -> Option<Message>,
    ) -> Result<Reading<B>> {
        let pasted = pasted.map_err(|error| {
            let at_fault = error.span().and_then(|span| self.text.get(span));
            let advice = advice(&error, at_fault.unwrap_or_default());
            let message = match advice.filter(|_| !self.text.trim().is_empty()) {
                Some(advice) => Message::from(&error).with_remedy(advice),
                None => Message::from(&error),
            };
            let in_whole = |span: Range<usize>| self.shift + span.start..self.shift + span.end;
            Error::input(self.whole, error.span().map(in_whole), message)
        })?;
        let notes = pasted.notes().iter().map(Message::from).collect();
        Ok(Reading {
            notes,
            ..Reading::new(pasted.into_board())
        })
    }

    /// The advice to give spaces that `role`, if the text `is_board` with such symbols.
    pub(crate) fn advice_on_spaces(
        &self,
        role: &str,
        options: &Options,
        is_board: impl FnOnce(&str) -> bool,
    ) -> Option<Message> {
        let space = format!(" ={role}");
        (self.text.contains(' ') && is_board(&options.symbols_and(&space))).then(|| {
            message![
                "if a space is a cell, use ",
                option("symbols").set_to(space)
            ]
        })
    }

    /// A note on a long lone row, unless the text states that size or has such a note already.
    pub(crate) fn note_on_one_row(&self, size: Size, notes: &[Message]) -> Option<Message> {
        let cols = size.cols().to_string();
        let states_size = |line: &str| {
            let numbers = line.split(|c: char| !c.is_ascii_digit());
            let numbers = Vec::from_iter(numbers.filter(|it| !it.is_empty()).take(3));
            numbers == ["1", &cols] || numbers == [&cols, "1"]
        };
        let is_doubtful = size.rows() == 1
            && size.cols() >= LONG_ROW
            && !self.text.lines().any(states_size)
            && !notes
                .iter()
                .any(|note| note.with_flags().contains("one row"));
        is_doubtful.then(|| {
            format!(
                "read the {cols} cells as one row; if they are several rows, write `ROWS COLS` on a line above them"
            ).into()
        })
    }
}

/// The advice for an unknown `symbol`.
pub(crate) fn symbols_advice(symbol: &str, roles: &str) -> Message {
    let shown = match symbol.chars().count() {
        1..=LONGEST_SYMBOL_SHOWN => symbol,
        _ => "SYMBOL",
    };
    let symbols = option("symbols").set_to(format!("{shown}=ROLE"));
    message![
        "to read other symbols, use ",
        symbols,
        ", where ROLE is ",
        roles
    ]
}
