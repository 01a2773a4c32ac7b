use grid_text::Quoted;
use serde::{Deserialize, Deserializer, de};
use slide_search::{Coord, Dir, Mirror, Puzzle, Rules, Size, Slant, Terrain};

use super::rules::RuleFields;
use super::travelled;
use super::values::{BoardRow, Fields, Map, Row, Rows, TargetField};
use crate::{Board, Error};

/// A message, and the cell that it is about.
struct Fault(String, Option<Coord>);

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        Self(message.into(), None)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let cell = match error {
            Error::Ragged { row, found, .. } => Some(Coord::new(row as i32, found as i32)),
            _ => error.cell(),
        };
        Self(error.to_string(), cell)
    }
}

#[derive(Deserialize)]
struct Record<'a> {
    #[serde(borrow)]
    board: Option<Rows<BoardRow<'a>>>,
    #[serde(borrow)]
    walls: Option<Rows<Row<'a>>>,
    game_id: Option<String>,
    robots: Option<Vec<Coord>>,
    goal: Option<Coord>,
    obstacles: Option<Vec<Coord>>,
    mirrors: Option<Vec<Map<MirrorFields>>>,
    target: Option<TargetField>,
    rules: Option<Map<RuleFields>>,
    travelled: Option<Vec<Vec<String>>>,
}

#[derive(Deserialize)]
struct MirrorFields {
    at: Coord,
    slant: String,
    passes: Option<usize>,
}

impl Fields for Record<'_> {
    const KEYS: &'static [&'static str] = &[];
}

impl Fields for MirrorFields {
    const KEYS: &[&str] = &["at", "slant", "passes"];
}

/// Reads a record with `board`, `walls` or `game_id`. Fields that it does not know are ignored.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_record(deserializer).map_err(|(error, _)| error)
    }
}

impl Board {
    /// What `Deserialize` does, for a reader that points at faults.
    ///
    /// # Errors
    ///
    /// If the record is not a valid board: the error, and the cell at fault if there is one. For a
    /// row of the wrong length that is the cell past its end.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
    ) -> Result<Self, (D::Error, Option<Coord>)> {
        let Map(record) = Map::<Record>::deserialize(record).map_err(|error| (error, None))?;
        record
            .into_board()
            .map_err(|Fault(message, cell)| (de::Error::custom(message), cell))
    }
}

impl Record<'_> {
    fn into_board(self) -> Result<Board, Fault> {
        let target = self.target.map(|TargetField(target)| target);
        let fields = self.rules.map(|Map(fields)| fields).unwrap_or_default();
        let rules = fields.rules().with_target(target.unwrap_or_default());

        let lists_pieces = self.robots.is_some() || self.goal.is_some() || self.obstacles.is_some();
        let board = match (self.board, self.walls, self.game_id) {
            (None, None, None) => {
                return Err("no board: a record needs \"board\", \"walls\" or \"game_id\"".into());
            }
            (_, None, _) if lists_pieces => {
                return Err("\"robots\", \"goal\" and \"obstacles\" go only with \"walls\"".into());
            }
            (Some(rows), None, None) => Board::from_rows(&rows.0, rules)?,
            (None, None, Some(id)) if target.is_none() => Board::from_game_id(&id, rules)?,
            (None, None, Some(id)) => {
                Board::from_game_id(&id, Rules::default())?.with_rules(rules)?
            }
            (None, Some(rows), None) => {
                let terrain = walled_terrain(&rows.0, &self.obstacles.unwrap_or_default())?;
                let robots = self
                    .robots
                    .ok_or("there is no robot; \"walls\" needs \"robots\"")?;
                let goal = self
                    .goal
                    .ok_or("there is no goal; \"walls\" needs \"goal\"")?;
                Board::new(terrain, &robots, goal, rules)?
            }
            _ => {
                return Err("a record has only one of \"board\", \"walls\" and \"game_id\"".into());
            }
        };
        let mut board = match self.mirrors {
            Some(mirrors) => with_mirrors(board, mirrors)?,
            None => board,
        };
        // Last, since adding mirrors starts the puzzle afresh.
        if let Some(axes) = self.travelled {
            travelled::read(&mut board, &axes).map_err(|message| Fault(message, None))?;
        }
        Ok(board)
    }
}

fn walled_terrain(rows: &[Row], obstacles: &[Coord]) -> Result<Terrain, Fault> {
    let expected = rows.first().map_or(0, |row| row.as_ref().chars().count());
    let size = Size::new(rows.len(), expected).map_err(Error::from)?;
    let mut digits = Vec::with_capacity(size.area());
    for (row, text) in rows.iter().map(Row::as_ref).enumerate() {
        let found = text.chars().count();
        if found != expected {
            return Err(Error::Ragged {
                row,
                found,
                expected,
            }
            .into());
        }
        for symbol in text.chars() {
            let digit = symbol.to_digit(16).ok_or_else(|| {
                let (cell, symbol) = (size.coord(digits.len()), symbol.to_string());
                let symbol = Quoted(&symbol);
                Fault(
                    format!("{symbol} at {cell} of \"walls\" is not a hex digit"),
                    Some(cell),
                )
            })?;
            digits.push(digit as u8);
        }
    }

    let mut terrain = Terrain::new(size);
    for &cell in obstacles {
        if !size.contains(cell) {
            return Err(Fault(
                format!("an obstacle at {cell} is off the board"),
                None,
            ));
        }
        terrain.set_obstacle(cell, true);
    }
    for (cell, &digit) in size.cells().zip(&digits).filter(|&(_, &digit)| digit != 0) {
        for side in Dir::ALL
            .into_iter()
            .filter(|&side| digit >> side as u8 & 1 == 1)
        {
            terrain.set_wall(cell, side, true);
            let (beside, facing) = (cell.step(side), side.opposite());
            let is_open = size
                .index(beside)
                .is_some_and(|index| digits[index] >> facing as u8 & 1 == 0);
            if is_open && terrain.has_wall(cell, side) {
                let message = format!(
                    "a one-sided wall: {cell} has its {side} wall, but {beside} lacks its {facing} wall"
                );
                return Err(Fault(message, Some(cell)));
            }
        }
    }
    Ok(terrain)
}

fn with_mirrors(board: Board, mirrors: Vec<Map<MirrorFields>>) -> Result<Board, Fault> {
    let mut terrain = board.terrain().clone();
    for Map(MirrorFields { at, slant, passes }) in mirrors {
        let fault = |what: &str| Err(Fault(format!("the mirror at {at} {what}"), Some(at)));
        let mut mirror = Mirror::new(match slant.as_str() {
            _ if !terrain.size().contains(at) => return fault("is off the board"),
            _ if terrain.obstacles().contains(at) => return fault("is on an obstacle"),
            _ if terrain.mirror(at).is_some() => return fault("is on another mirror"),
            "/" => Slant::Rising,
            "\\" => Slant::Falling,
            other => {
                return fault(&format!(
                    "has the slant {}; expected / or \\",
                    Quoted(other)
                ));
            }
        });
        mirror.passes = passes;
        terrain.set_mirror(at, Some(mirror));
    }
    let robots: Vec<_> = board.robots().collect();
    let puzzle = Puzzle::new(terrain, &robots, board.goal(), board.rules().clone());
    Ok(Board {
        puzzle: puzzle.map_err(Error::from)?,
        ..board
    })
}
