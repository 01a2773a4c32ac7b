//! Boards as people paste them.

mod drawing;

use grid_text::Alphabet;
use slide_search::Rules;

use crate::{Board, Error, TextErrorKind};

/// A [`Board`] that was found in pasted text, and what was left out to find it.
pub type Pasted = grid_text::Pasted<Board>;

/// Why pasted text gives no board.
pub type PasteError = grid_text::PasteError<Error>;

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
            if !may_be_marbles || read_grid(text, Rules::default().with_tilt(true)).is_err() {
                return error;
            }
            let message = "this board has marbles R and B and a hole O; it needs the tilt rule";
            grid_text::Error::new(TextErrorKind::UnknownSymbol, error.span(), message).into()
        })
    }
}

/// Rows and nothing else. A lone row such as `1G` is too short to be told from a title.
fn as_printed(text: &str, rules: &Rules) -> Option<Pasted> {
    let is_rows = text.len() <= grid_text::MAX_BYTES && !text.trim_ascii_start().starts_with('+');
    let board =
        is_rows.then(|| Board::from_text(text.trim_end_matches(['\r', '\n']), rules.clone()))?;
    board.ok().map(|board| Pasted::new(board, Vec::new()))
}

fn read_grid(text: &str, rules: Rules) -> Result<Pasted, PasteError> {
    let symbols = if rules.tilt() {
        "#DRBOdrbo"
    } else {
        "#DGR12345678dgr"
    };
    let alphabet = Alphabet::closed(".", symbols).whole_when(has_one_goal_and_distinct_robots);
    let grid = grid_text::read(text, alphabet)?;
    let mut symbols = grid.rows().flatten();
    let board = Board::from_symbols(grid.size(), |_| symbols.next().unwrap_or_default(), rules);
    let board = board.map_err(|error| {
        let span = error.cell().and_then(|cell| grid.span(cell));
        PasteError::of_board(error, span)
    })?;
    Ok(Pasted::new(board, grid.notes().to_vec()))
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
