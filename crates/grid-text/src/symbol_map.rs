//! Other people's symbols, and what each stands for.

use crate::chars::is_punctuation;
use crate::escape::quoted;
use crate::{Error, ErrorKind, Grid, Note, NoteKind};

/// Symbols with the role that each has in a puzzle, read from a list such as `S=robot,0=obstacle`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolMap<R>(Vec<(String, R)>);

impl<R> Default for SymbolMap<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Copy> SymbolMap<R> {
    /// Reads `SYMBOL=ROLE[,...]`, where `roles` has the names. An entry is split at its last `=`, so
    /// a symbol may be `=` or `,`.
    ///
    /// # Errors
    ///
    /// If an entry has no symbol or an unknown role, or a symbol comes twice.
    pub fn parse(list: &str, roles: &[(&str, R)]) -> Result<Self, Error> {
        let mut map = Self::default();
        let mut start = 0;
        while start <= list.len() {
            let rest = &list[start..];
            let length = (rest.match_indices(',').map(|(at, _)| at))
                .find(|&at| at > 0)
                .unwrap_or(rest.len());
            let entry = &rest[..length];
            let span = start..start + length;
            let fault = |message| Error::new(ErrorKind::Syntax, Some(span.clone()), message);
            let parts = entry
                .rsplit_once('=')
                .filter(|(symbol, _)| !symbol.is_empty());
            let (symbol, name) = parts
                .ok_or_else(|| fault(format!("expected SYMBOL=ROLE, not {}", quoted(entry))))?;
            let Some(&(_, role)) = roles.iter().find(|&&(known, _)| known == name) else {
                let names: Vec<_> = roles.iter().map(|&(name, _)| name).collect();
                let name = quoted(name);
                let names = names.join(", ");
                return Err(fault(format!(
                    "unknown role {name}; expected one of {names}"
                )));
            };
            if map.find(symbol).is_some() {
                return Err(fault(format!("the symbol {} comes twice", quoted(symbol))));
            }
            map.0.push((symbol.into(), role));
            start = span.end + 1;
        }
        Ok(map)
    }

    /// The place of `symbol` in the list, and its role.
    #[inline]
    pub fn find(&self, symbol: &str) -> Option<(usize, R)> {
        let place = self
            .0
            .iter()
            .position(|(known, _)| is_same_symbol(known, symbol))?;
        Some((place, self.0[place].1))
    }

    /// The symbols and their roles, in the order listed.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, R)> {
        self.0.iter().map(|(symbol, role)| (symbol.as_str(), *role))
    }

    /// The lines of `text`, if a symbol is one that [`read`](crate::read) takes for punctuation. The
    /// text can then only be bare rows of one character a cell.
    pub fn bare_rows<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let has_punctuation = self
            .iter()
            .any(|(symbol, _)| symbol.chars().all(is_punctuation));
        let rows = text.trim_matches(['\r', '\n']).lines();
        has_punctuation.then(|| rows.take(grid_core::Size::MAX_SIDE + 1).collect())
    }

    /// The notes of `grid`, without those that wonder about a symbol of this map.
    pub fn notes(&self, grid: &Grid<'_>) -> Vec<Note> {
        let is_settled = |note: &Note| {
            note.kind() == NoteKind::Assumed && self.find(&grid.text[note.span()]).is_some()
        };
        let notes = grid.notes().iter().filter(|note| !is_settled(note));
        notes.cloned().collect()
    }
}

/// Whether `c` only chooses between the text and the emoji form of the character before it.
#[inline]
pub fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Whether two symbols differ at most in their [variation selectors](is_variation_selector).
pub fn is_same_symbol(one: &str, other: &str) -> bool {
    let bare = |symbol| str::chars(symbol).filter(|&c| !is_variation_selector(c));
    bare(one).eq(bare(other))
}
