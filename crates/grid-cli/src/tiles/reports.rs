//! The results of `solve`, `hint`, `analyze` and `shuffle`.

use std::fmt::Write;

use grid_draw::Picture;
use sacheon::{Analysis, Board, Cell, Coord, Kind, Move, Size, Solution, Verdict};
use serde::Serialize;

use super::picture::draw;
use crate::failure::Failure;
use crate::reply::{Both, Field};
use crate::report::{Report, cell_names, counted};

/// The longest order that a caption spells out.
const LONGEST_CAPTION_ORDER: usize = 26;
const MOST_LOSING_MOVES_LISTED: usize = 24;

pub(super) struct Solved {
    board: Board,
    verdict: Verdict,
    stuck: Vec<Coord>,
}

impl Solved {
    pub(super) fn new(board: Board, solution: Option<Solution>, stuck: Vec<Coord>) -> Self {
        Self {
            board,
            verdict: solution.into(),
            stuck,
        }
    }
}

impl Report for Solved {
    fn is_solved(&self) -> bool {
        self.verdict.solution().is_some()
    }

    fn text(&self) -> String {
        match self.stuck.len() {
            0 => self.verdict.to_string(),
            count => format!(
                "{}\n{count} tiles can never leave: {}",
                self.verdict,
                cell_names(self.stuck.iter().copied())
            ),
        }
    }

    fn answer(&self) -> String {
        self.verdict.answer()
    }

    fn fields(&self) -> impl Serialize {
        self.verdict.solution()
    }

    fn picture(&self) -> Result<Picture, Failure> {
        let moves = self.verdict.solution().map(Solution::moves);
        let caption = match (moves.map(<[_]>::len), self.stuck.len()) {
            (None, 0) => "unsolvable".into(),
            (None, stuck) => format!("unsolvable: {stuck} tiles can never leave"),
            (Some(count @ 1..), _) if self.answer().chars().count() <= LONGEST_CAPTION_ORDER => {
                format!("{}: {}", counted(count, "move"), self.answer())
            }
            (Some(count), _) => counted(count, "move"),
        };
        Ok(draw(
            &self.board,
            moves.unwrap_or_default(),
            &self.stuck,
            &caption,
        ))
    }

    fn size_for_text(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

pub(super) struct Hinted {
    pub(super) board: Board,
    /// `None` if the game is lost, and `Some(None)` if it is won.
    pub(super) next: Option<Option<Move>>,
}

impl Hinted {
    fn next_move(&self) -> Option<(Kind<'_>, &Move)> {
        let next = self.next.as_ref()?.as_ref()?;
        match self.board.cell(next.from()) {
            Cell::Tile(kind) => Some((kind, next)),
            Cell::Empty | Cell::Obstacle => None,
        }
    }

    fn moves_left(&self) -> usize {
        self.board.tile_count() / 2
    }
}

impl Report for Hinted {
    fn is_solved(&self) -> bool {
        self.next.is_some()
    }

    fn text(&self) -> String {
        match self.next_move() {
            Some((kind, next)) => format!(
                "{kind} {next} ({} left)",
                counted(self.moves_left(), "move")
            ),
            None if self.is_solved() => "the board is already clear".into(),
            None => "unsolvable: the game is already lost".into(),
        }
    }

    fn answer(&self) -> String {
        match self.next_move() {
            Some((kind, _)) => kind.to_string(),
            None if self.is_solved() => String::new(),
            None => Verdict::Unsolvable.answer(),
        }
    }

    fn fields(&self) -> impl Serialize {
        let (kind, next) = self.next_move().unzip();
        let next = Both(Field("kind", kind.map(Kind::text)), Field("move", next));
        self.is_solved()
            .then(|| Both(next, Field("moves_left", self.moves_left())))
    }

    fn picture(&self) -> Result<Picture, Failure> {
        let moves = self.next.as_ref().map(Option::as_slice).unwrap_or_default();
        Ok(draw(&self.board, moves, &[], &self.text()))
    }

    fn size_for_text(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

pub(super) struct Analyzed {
    pub(super) board: Board,
    pub(super) analysis: Analysis,
    pub(super) solution: Option<Solution>,
}

impl Report for Analyzed {
    fn is_solved(&self) -> bool {
        self.analysis.is_solvable()
    }

    fn text(&self) -> String {
        let mut text = self.analysis.to_string();
        if let stuck @ [_, ..] = self.analysis.stuck_tiles() {
            let _ = write!(text, " ({})", cell_names(stuck.iter().copied()));
        }
        // On an unsolvable board every move loses, so a list would say nothing.
        let losing = if self.is_solved() {
            self.analysis.losing_moves()
        } else {
            &[]
        };
        for pair in losing.iter().take(MOST_LOSING_MOVES_LISTED) {
            let _ = write!(text, "\nloses: {:#} with {:#}", pair.from, pair.to);
        }
        if let more @ 1.. = losing.len().saturating_sub(MOST_LOSING_MOVES_LISTED) {
            let _ = write!(text, "\nand {more} more");
        }
        if let Some(solution) = &self.solution {
            let _ = write!(text, "\n{solution}");
        }
        text
    }

    fn answer(&self) -> String {
        Verdict::from(self.solution.clone()).answer()
    }

    fn fields(&self) -> impl Serialize {
        Both(&self.analysis, &self.solution)
    }

    fn picture(&self) -> Result<Picture, Failure> {
        let analysis = &self.analysis;
        let (marks, caption) = match (self.is_solved(), analysis.stuck_tiles()) {
            (true, _) => {
                let (losing, all) = (analysis.losing_moves(), analysis.first_moves().len());
                let tiles = losing.iter().flat_map(|pair| [pair.from, pair.to]);
                let (losing, percent) = (losing.len(), 100.0 * analysis.clear_share());
                let caption = format!(
                    "{losing} of {all} first moves lose; {percent:.1}% of random games win"
                );
                (tiles.collect(), caption)
            }
            (false, []) => (Vec::new(), "unsolvable".into()),
            (false, stuck) => (
                stuck.to_vec(),
                format!("unsolvable: {} tiles can never leave", stuck.len()),
            ),
        };
        let moves = self
            .solution
            .as_ref()
            .map(Solution::moves)
            .unwrap_or_default();
        Ok(draw(&self.board, moves, &marks, &caption))
    }

    fn size_for_text(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

pub(super) struct Shuffled {
    pub(super) seed: u64,
    pub(super) is_solved: bool,
    /// The new board, with its solution if that was asked for; or else the old board.
    pub(super) result: Solved,
}

impl Report for Shuffled {
    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn text(&self) -> String {
        let Solved { board, verdict, .. } = &self.result;
        match verdict {
            _ if !self.is_solved => {
                "unsolvable: no arrangement of these tiles can be cleared".into()
            }
            Verdict::Solved(_) => format!("{board}\n\n// first order: {}", verdict.answer()),
            Verdict::Unsolvable => board.to_string(),
        }
    }

    fn answer(&self) -> String {
        self.result.answer()
    }

    fn fields(&self) -> impl Serialize {
        let level = Both(Field("seed", self.seed), &self.result.board);
        self.is_solved.then(|| Both(level, self.result.fields()))
    }

    fn picture(&self) -> Result<Picture, Failure> {
        self.result.picture()
    }

    fn size_for_text(&self) -> Option<Size> {
        None
    }
}
