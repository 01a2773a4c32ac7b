//! Boards as people paste them.

mod drawing;

use std::fmt;
use std::ops::Range;

use grid_text::{Alphabet, Note};
use slide_search::Rules;

use crate::{Board, Error, TextErrorKind};

/// A [`Board`] that was found in pasted text, and what was left out to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    board: Board,
    notes: Vec<Note>,
}

impl Pasted {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, without the notes.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// What was skipped or assumed, in the order of the text. Show it to whoever pasted it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// Why pasted text gives no board. `Display` says what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteError {
    cause: Cause,
    span: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Text(grid_text::Error),
    Board(Error),
    StrayDrawing,
    NeedsTilt,
}

impl PasteError {
    /// The bytes of the text that are at fault, unless the fault is with all of it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// Why no grid of cells was found. It is `None` if there is a
    /// [`board_error`](Self::board_error) instead.
    pub fn text_error_kind(&self) -> Option<TextErrorKind> {
        match &self.cause {
            Cause::Text(error) => Some(error.kind()),
            Cause::StrayDrawing => Some(TextErrorKind::SeveralBoards),
            Cause::NeedsTilt => Some(TextErrorKind::UnknownSymbol),
            Cause::Board(_) => None,
        }
    }

    /// Why the cells that were found are not a valid board.
    pub fn board_error(&self) -> Option<&Error> {
        match &self.cause {
            Cause::Board(error) => Some(error),
            _ => None,
        }
    }
}

impl fmt::Display for PasteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Text(error) => error.fmt(f),
            Cause::Board(error) => error.fmt(f),
            Cause::StrayDrawing => f.write_str(
                "this line looks like part of a walled board; expected one board, with every line starting in the same column",
            ),
            Cause::NeedsTilt => f.write_str("this board has marbles R and B and a hole O; it needs the tilt rule"),
        }
    }
}

impl std::error::Error for PasteError {}

impl Board {
    /// Finds the one board in text from a problem page, source code, a table or a spreadsheet.
    /// The `grid-text` crate lists the forms; what `Display` prints is always one of them.
    ///
    /// ```
    /// use ricochet::{Board, Rules};
    ///
    /// let pasted = Board::from_pasted("Level 3\nboard = ['R.#', '..G']", Rules::default())?;
    /// assert_eq!(pasted.board().to_string(), "R.#\n..G");
    /// assert_eq!(pasted.notes()[0].to_string(), "line 1: skipped `Level 3`");
    ///
    /// let error = Board::from_pasted("R,G\n.,G", Rules::default()).unwrap_err();
    /// assert_eq!(error.span(), Some(6..7));
    /// # Ok::<(), ricochet::PasteError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has no board, several, an invalid one, or one that can be read in two ways.
    pub fn from_pasted(text: &str, rules: Rules) -> Result<Pasted, PasteError> {
        if let Some(pasted) = as_printed(text, &rules)
            .map(Ok)
            .or_else(|| drawing::read(text, &rules))
        {
            return pasted;
        }
        let may_be_marbles =
            !rules.tilt() && text.contains(['O', 'o']) && text.contains(['B', 'b']);
        read_grid(text, rules).map_err(|error| {
            let is_marbles =
                may_be_marbles && read_grid(text, Rules::default().with_tilt(true)).is_ok();
            let cause = if is_marbles {
                Cause::NeedsTilt
            } else {
                error.cause
            };
            PasteError { cause, ..error }
        })
    }
}

/// Rows and nothing else. A lone row such as `1G` is too short to be told from a title.
fn as_printed(text: &str, rules: &Rules) -> Option<Pasted> {
    let is_rows = text.len() <= grid_text::MAX_BYTES && !text.trim_ascii_start().starts_with('+');
    let board =
        is_rows.then(|| Board::from_text(text.trim_end_matches(['\r', '\n']), rules.clone()))?;
    let notes = Vec::new();
    board.ok().map(|board| Pasted { board, notes })
}

fn read_grid(text: &str, rules: Rules) -> Result<Pasted, PasteError> {
    let symbols = if rules.tilt() {
        "#DRBOdrbo"
    } else {
        "#DGR12345678dgr"
    };
    let alphabet = Alphabet::closed(".", symbols).whole_when(has_one_goal_and_distinct_robots);
    let grid = grid_text::read(text, alphabet).map_err(|error| PasteError {
        span: error.span(),
        cause: Cause::Text(error),
    })?;
    let mut symbols = grid.rows().flatten();
    let board = Board::from_symbols(grid.size(), |_| symbols.next().unwrap_or_default(), rules);
    let board = board.map_err(|error| PasteError {
        span: error.cell().and_then(|cell| grid.span(cell)),
        cause: Cause::Board(error),
    })?;
    let notes = grid.notes().to_vec();
    Ok(Pasted { board, notes })
}

fn has_one_goal_and_distinct_robots(symbols: &mut dyn Iterator<Item = &str>) -> bool {
    let mut pieces = Vec::new();
    for symbol in symbols.filter(|symbol| !matches!(*symbol, "." | "#" | "D" | "d")) {
        let piece = symbol.to_ascii_uppercase();
        if piece.len() != 1 || pieces.contains(&piece) {
            return false;
        }
        pieces.push(piece);
    }
    pieces.len() > 1 && pieces.iter().any(|piece| piece == "G" || piece == "O")
}
