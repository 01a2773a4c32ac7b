use std::fmt;
use std::ops::Range;

use crate::chars::trim;
use crate::escape::quoted;

/// Past this many notes, the last one grows to cover what else is skipped.
const MAX_NOTES: usize = 32;

/// Something that the reader left out or had to choose. Show it to whoever pasted the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    span: Range<usize>,
    message: String,
}

/// What a [`Note`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// Text was left out: a title, a comment, an answer, row numbers.
    Skipped,
    /// The text was read in the likelier of two ways.
    Assumed,
}

impl Note {
    /// For a reader of a form of its own: the notes for leaving out these spans of `text`.
    pub fn for_skipped(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> Vec<Self> {
        let mut notes = Notes::default();
        let spans = spans.into_iter();
        spans
            .filter(|span| text.get(span.clone()).is_some())
            .for_each(|span| notes.skip(span));
        notes.finish(text)
    }

    /// A note about the whole text, which therefore names no line.
    pub(crate) fn assumed(message: String) -> Self {
        let kind = NoteKind::Assumed;
        let span = 0..0;
        Self {
            kind,
            span,
            message,
        }
    }

    /// What is reported.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The bytes of the text that the note is about.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// One line, such as ``line 1: skipped `Level 12` ``.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The notes of one reading, in the order found.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    skipped: Vec<Range<usize>>,
    explained: Vec<Note>,
}

impl Notes {
    pub(crate) fn skip(&mut self, span: Range<usize>) {
        self.skipped.push(span);
    }

    pub(crate) fn explain(&mut self, kind: NoteKind, span: Range<usize>, message: &str) {
        self.explained.push(Note {
            kind,
            span,
            message: message.into(),
        });
    }

    /// The notes in the order of the text, each with its line number.
    pub(crate) fn finish(mut self, text: &str) -> Vec<Note> {
        self.skipped.sort_by_key(|span| span.start);
        let mut merged: Vec<Range<usize>> = Vec::new();
        for span in self.skipped {
            let is_full = merged.len() == MAX_NOTES;
            let touches = |end| {
                text.get(end..span.start)
                    .is_none_or(|gap| trim(gap).is_empty())
            };
            match merged.last_mut() {
                Some(last) if is_full || touches(last.end) => last.end = last.end.max(span.end),
                _ => merged.push(span),
            }
        }
        let mut notes = self.explained;
        notes.extend(merged.into_iter().map(|span| Note {
            kind: NoteKind::Skipped,
            message: format!("skipped {}", quoted(&text[span.clone()])),
            span,
        }));
        notes.sort_by_key(|note| note.span.start);

        let mut line = 1;
        let mut counted_to = 0;
        for note in &mut notes {
            line += line_ends(text, counted_to..note.span.start);
            counted_to = note.span.start;
            let place = match line_ends(text, note.span()) {
                more @ 1.. if note.kind == NoteKind::Skipped => {
                    format!("lines {line} to {}", line + more)
                }
                _ => format!("line {line}"),
            };
            note.message = format!("{place}: {}", note.message);
        }
        notes
    }
}

fn line_ends(text: &str, span: Range<usize>) -> usize {
    let bytes = text.as_bytes();
    let ends_line =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    span.filter(ends_line).count()
}
