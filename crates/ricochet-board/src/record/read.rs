use grid_core::Coord;
use grid_core::read::Object;
use grid_text::Quoted;
use serde::{Deserialize, Deserializer, de};
use slide_model::{Mirror, Puzzle, Rules, Slant, Surface, Terrain};

use super::rules::RuleFields;
use super::turning::{self, LastMove};
use super::values::{AN_OBJECT, BoardRows, LateCells, Map, TargetField, WallRows, Whole};
use super::walls::Walls;
use crate::cells::read_rows;
use crate::pieces::{Pieces, Readable};
use crate::{Board, Error, Legend, Room};

/// A message, and the cell that it is about.
pub(super) struct Fault(pub(super) String, pub(super) Option<Coord>);

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        Self(message.into(), None)
    }
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self(message, None)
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
    board: Option<BoardRows<'a>>,
    #[serde(borrow)]
    walls: Option<WallRows<'a>>,
    game_id: Option<String>,
    robots: Option<Vec<Coord>>,
    goal: Option<Coord>,
    goals: Option<LateCells>,
    painted: Option<LateCells>,
    obstacles: Option<Vec<Coord>>,
    mirrors: Option<Vec<Map<MirrorFields>>>,
    target: Option<TargetField>,
    rules: Option<Map<RuleFields>>,
    travelled: Option<Vec<Vec<String>>>,
    last_move: Option<Map<LastMove>>,
    last_axes: Option<Vec<Option<String>>>,
}

#[derive(Deserialize)]
struct MirrorFields {
    at: Coord,
    slant: String,
    passes: Option<Whole>,
}

/// Reads a record with `board`, `walls`, both, or `game_id`. Fields that it does not know are ignored.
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
        read(record, Record::into_board)
    }
}

impl Room {
    /// Reads a record as [`Board::from_record`] does. Its `board` has the `?`s.
    ///
    /// # Errors
    ///
    /// If the record is not a valid room: the error, and the cell at fault if there is one.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
    ) -> Result<Self, (D::Error, Option<Coord>)> {
        read(record, Record::into_room)
    }
}

fn read<'de, D: Deserializer<'de>, B>(
    record: D,
    finish: fn(Record<'de>) -> Result<B, Fault>,
) -> Result<B, (D::Error, Option<Coord>)> {
    let record = record.deserialize_map(Object::<Record>::new(AN_OBJECT));
    let record = record.map_err(|error| (error, None))?;
    finish(record).map_err(|Fault(message, cell)| (de::Error::custom(message), cell))
}

impl Record<'_> {
    fn take_rules(&mut self) -> Rules {
        let target = self.target.take().map(|TargetField(target)| target);
        let fields = self.rules.take().map(|Map(fields)| fields);
        (fields.unwrap_or_default().rules()).with_target(target.unwrap_or_default())
    }

    fn into_room(mut self) -> Result<Room, Fault> {
        if self.board.is_none() || self.game_id.is_some() {
            return Err("a room needs a \"board\" for its ?s, and has no \"game_id\"".into());
        }
        let rules = self.take_rules();
        let mut room: Room = self.cells(rules, &Legend::for_room())?;
        add_mirrors(room.terrain_mut(), self.mirrors.unwrap_or_default())?;
        Ok(room)
    }

    fn into_board(mut self) -> Result<Board, Fault> {
        let has_target = self.target.is_some();
        let rules = self.take_rules();
        let lists_pieces = self.robots.is_some() || self.goal.is_some() || self.obstacles.is_some();
        let board = match &self.game_id {
            None => self.cells(rules, &Legend::default())?,
            Some(_) if self.board.is_some() || self.walls.is_some() || lists_pieces => {
                return Err("a \"game_id\" goes with no \"board\", \"walls\", \"robots\", \"goal\" or \"obstacles\"".into());
            }
            Some(id) if !has_target => Board::from_game_id(id, rules)?,
            Some(id) => Board::from_game_id(id, Rules::default())?.with_rules(rules)?,
        };
        let mut board = match self.mirrors {
            Some(mirrors) => with_mirrors(board, mirrors)?,
            None => board,
        };
        // Last, since adding mirrors starts the puzzle afresh.
        if let Some(axes) = self.travelled {
            turning::read_travelled(&mut board, &axes)?;
        }
        if let Some(Map(last_move)) = self.last_move {
            last_move.apply(&mut board)?;
        }
        if let Some(axes) = self.last_axes {
            turning::read_last_axes(&mut board, &axes)?;
        }
        if let Some(painted) = self.painted.filter(|_| board.rules().paint()) {
            let painted = painted.cells("painted")?;
            if let Some(cell) = painted.iter().find(|&&cell| !board.size().contains(cell)) {
                return Err(format!("a painted cell at {cell} is off the board").into());
            }
            board.puzzle.take_gems(painted.iter().copied());
        }
        Ok(board)
    }

    /// The board of a record that has no game ID.
    fn cells<B: Readable>(&self, rules: Rules, legend: &Legend) -> Result<B, Fault> {
        let walls = self
            .walls
            .as_ref()
            .map(|rows| Walls::read(&rows.0))
            .transpose()?;
        let (mut terrain, mut pieces) = match (&self.board, &walls) {
            (Some(rows), _) => read_rows(&rows.0, &rules, legend)?,
            (None, Some(walls)) => (Terrain::new(walls.size), Pieces::default()),
            (None, None) => {
                return Err("no board: a record needs \"board\", \"walls\" or \"game_id\"".into());
            }
        };
        for &cell in self.obstacles.iter().flatten() {
            if !terrain.size().contains(cell) {
                return Err(Fault(
                    format!("an obstacle at {cell} is off the board"),
                    None,
                ));
            }
            terrain.set_obstacle(cell, true);
        }
        walls.map_or(Ok(()), |walls| walls.add_to(&mut terrain))?;
        let robots = self.robots.as_deref().unwrap_or_default();
        // Releases without "goals" ignore it, so it counts only where they refuse the record.
        let has_goal = self.goal.is_some() || pieces.has_goal();
        let goals = self.goals.as_ref().filter(|_| !has_goal);
        let goals = goals.map(|goals| goals.cells("goals")).transpose()?;
        if self.board.is_none() && robots.is_empty() {
            return Err("there is no robot; \"walls\" needs \"robots\"".into());
        } else if self.board.is_none() && !has_goal && goals.is_none() && !rules.paint() {
            return Err("there is no goal; \"walls\" needs \"goal\"".into());
        }
        pieces.add_unshown(robots, goals.unwrap_or(self.goal.as_slice()))?;
        if goals.is_some_and(<[_]>::is_empty) && !legend.is_for_room {
            pieces.allow_no_gems();
        }
        Ok(B::from_parts(terrain, pieces, rules)?)
    }
}

fn with_mirrors(board: Board, mirrors: Vec<Map<MirrorFields>>) -> Result<Board, Fault> {
    let mut terrain = board.terrain().clone();
    add_mirrors(&mut terrain, mirrors)?;
    let puzzle = Puzzle::from_setup(terrain, &board.setup(), board.rules().clone());
    Ok(Board {
        puzzle: puzzle.map_err(Error::from)?,
        ..board
    })
}

fn add_mirrors(terrain: &mut Terrain, mirrors: Vec<Map<MirrorFields>>) -> Result<(), Fault> {
    for Map(MirrorFields { at, slant, passes }) in mirrors {
        let fault = |what: &str| Err(Fault(format!("the mirror at {at} {what}"), Some(at)));
        let mut mirror = Mirror::new(match slant.as_str() {
            _ if !terrain.size().contains(at) => return fault("is off the board"),
            _ if terrain.obstacles().contains(at) => return fault("is on an obstacle"),
            _ if terrain.mirror(at).is_some() => return fault("is on another mirror"),
            _ if terrain.surface(at) != Surface::Ice => return fault("is on ground or a pit"),
            "/" => Slant::Rising,
            "\\" => Slant::Falling,
            other => {
                return fault(&format!(
                    "has the slant {}; expected / or \\",
                    Quoted(other)
                ));
            }
        });
        mirror.passes = passes.map(|Whole(robot)| robot);
        terrain.set_mirror(at, Some(mirror));
    }
    Ok(())
}
