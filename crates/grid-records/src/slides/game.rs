//! A slide puzzle in play.

use grid_core::read::{Scalar, count};
use grid_input::{Result, slides};
use grid_text::Quoted;
use ricochet::{Board, Coord, Dir, Move, Solver, Target};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::operation::READING;
use super::view::{self, PlayedSlide, SlideBoard};
use crate::games::{self, State, illegal};
use crate::job::Job;
use crate::{Reply, Request};

#[derive(Debug)]
pub(crate) struct Game {
    game: ricochet::Game,
    /// What is left of the route that the last hint followed, while the player keeps to it.
    route: Vec<Move>,
}

/// A move as a user gives it.
#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "a move such as {\"robot\":0,\"dir\":\"up\"}")]
pub(crate) struct GivenMove {
    #[serde(default, deserialize_with = "robot")]
    pub(super) robot: Option<usize>,
    #[serde(deserialize_with = "dir")]
    pub(super) dir: Dir,
    /// Only `replay` checks it.
    pub(super) to: Option<Coord>,
}

fn robot<'de, D: Deserializer<'de>>(robot: D) -> Result<Option<usize>, D::Error> {
    let index = Scalar::number("a robot's index from 0", count);
    robot.deserialize_u64(index).map(Some)
}

fn dir<'de, D: Deserializer<'de>>(dir: D) -> Result<Dir, D::Error> {
    let given = Value::deserialize(dir)?;
    // Serde would take `{"up": null}` too.
    let dir = Dir::deserialize(&given).ok().filter(|_| given.is_string());
    dir.ok_or_else(|| {
        let word = given.as_str().map_or_else(|| given.to_string(), Into::into);
        let expected = "expected \"dir\" to be up, right, down or left";
        D::Error::custom(format!("{expected}, not {}", Quoted(&word)))
    })
}

impl GivenMove {
    /// Without one, the target moves.
    pub(super) fn robot(&self, board: &Board) -> usize {
        match (self.robot, board.rules().target()) {
            (Some(robot), _) | (None, Target::Robot(robot)) => robot,
            (None, _) => 0,
        }
    }
}

impl Game {
    fn drawn(&self, next: Move) -> PlayedSlide {
        PlayedSlide::of(next, self.game.board())
    }
}

impl games::Game for Game {
    const READING: &[&[&str]] = &[READING];

    type Move = GivenMove;
    type Solver = Solver;

    fn start(text: &str, job: &Job) -> Result<Self> {
        let board = job.request(slides::read(text, job.options)?).board;
        Ok(Self {
            game: ricochet::Game::new(board),
            route: Vec::new(),
        })
    }

    fn saved_moves(saved: &str) -> serde_json::Result<Vec<GivenMove>> {
        let game: ricochet::Game = serde_json::from_str(saved)?;
        let given = |played: Move| GivenMove {
            robot: Some(played.robot()),
            dir: played.dir(),
            to: None,
        };
        Ok(game.moves().map(given).collect())
    }

    fn board(&mut self) -> impl Serialize {
        SlideBoard::of(&self.game)
    }

    fn state(&mut self) -> State {
        view::state(&self.game)
    }

    fn legal_moves(&mut self) -> impl Serialize {
        Vec::from_iter(self.game.legal_moves().map(|next| self.drawn(next)))
    }

    fn play(&mut self, next: GivenMove) -> Result<impl Serialize> {
        let played = self.game.play(next.robot(self.game.board()), next.dir);
        let played = played.map_err(illegal)?;
        match self.route.first() == Some(&played) {
            true => drop(self.route.drain(..1)),
            false => self.route.clear(),
        }
        Ok(self.drawn(played))
    }

    fn undo(&mut self) -> Option<impl Serialize> {
        self.route.clear();
        self.game.undo().map(|undone| self.drawn(undone))
    }

    fn moves(&self) -> impl Serialize {
        Vec::from_iter(self.game.moves().map(|played| self.drawn(played)))
    }

    fn hint(&mut self, solver: &mut Solver, job: &Job) -> Result<Reply> {
        let request = Request::new(self.game.board().clone(), job.options);
        request.hint_knowing(&mut self.route, solver, &mut job.budget())
    }

    fn save(&self) -> impl Serialize {
        &self.game
    }

    fn position(&self) -> impl Serialize {
        self.game.board()
    }
}
