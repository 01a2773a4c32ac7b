//! `replay`.

use grid_input::{RawRecord, Result, message, option};
use grid_text::Quoted;
use ricochet::{Board, Budget, Dir, Game, IllegalMove, Move, Solver};
use serde::Deserialize;

use super::game::GivenMove;
use super::picture::draw;
use crate::job::Job;
use crate::replay::{self, Illegal, MovesLeft, Replayed, as_written};
use crate::report::check_drawable;
use crate::{Error, Reply, Request};

/// The moves to replay, in place of those of the record.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Attempt {
    /// The moves to play, in place of the record's. One that has a `to` must end there.
    #[serde(deserialize_with = "replay::list")]
    moves: Option<Vec<GivenMove>>,
    /// The same as text, such as `0r 1d` for robot 0 right and then robot 1 down.
    pub route: Option<String>,
}

impl Attempt {
    pub(super) fn moves(&self, job: &Job) -> Result<Vec<GivenMove>> {
        match (&self.route, &self.moves) {
            (Some(_), Some(_)) => {
                let message = message![option("route"), " contradicts ", option("moves")];
                Err(Error::options(message))
            }
            (Some(route), None) => read_route(route)
                .map_err(|fault| Error::options(message![option("route"), ": ", fault])),
            (None, Some(given)) => Ok(given.clone()),
            (None, None) => written(&RawRecord::in_text(job.input.text()), job),
        }
    }
}

/// The moves of a record's `route` or `moves`, which must agree if it has both. A null stands for an
/// attempt that is missing, so it agrees only with no moves.
fn written(record: &RawRecord, job: &Job) -> Result<Vec<GivenMove>> {
    let Some(json) = record.get("route")? else {
        return replay::written(record, job);
    };
    let fault = |message: &str| record.fault(json, message);
    let route: Option<String> = serde_json::from_str(json)
        .map_err(|_| fault("expected \"route\" to be text such as \"0r 1d\""))?;
    // A level that cannot be solved expects the route `none`.
    let route = route.filter(|it| it != "none").unwrap_or_default();
    let route = read_route(&route).map_err(|why| fault(&format!("\"route\": {why}")))?;
    if record.get("moves")?.is_none() {
        return Ok(route);
    }
    let moves: Vec<GivenMove> = record.moves()?.unwrap_or_default();
    let step = |next: &GivenMove| (next.robot.unwrap_or(0), next.dir);
    if route.iter().map(step).eq(moves.iter().map(step)) {
        return replay::written(record, job);
    }
    Err(fault(
        "this \"route\" differs from the record's \"moves\"; keep only the one to play",
    ))
}

fn read_route(route: &str) -> Result<Vec<GivenMove>, String> {
    let read = |word: &str| {
        let (robot, letter) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
        let letters = ["u", "r", "d", "l"];
        let dir = letters
            .iter()
            .position(|it| it.eq_ignore_ascii_case(letter))?;
        Some(GivenMove {
            robot: (!robot.is_empty()).then(|| robot.parse().unwrap_or(usize::MAX)),
            dir: Dir::ALL[dir],
            to: None,
        })
    };
    let words = route.split(|c: char| c == ',' || c.is_whitespace());
    let moves = (1..)
        .zip(words.filter(|it| !it.is_empty()))
        .map(|(number, word)| {
            read(word).ok_or_else(|| {
                let expected = "expected a robot's index from 0 and u, r, d or l, such as 0r";
                format!("move {number} is {}; {expected}", Quoted(word))
            })
        });
    moves.collect()
}

/// Plays a move, unless it is not legal or does not end where it says.
fn play(game: &mut Game, next: &GivenMove) -> Result<Move, String> {
    let board = game.board();
    if next.robot.is_none() && board.robots().len() > 1 && !board.rules().tilt() {
        return Err("it does not say which robot moves".into());
    }
    let robot = next.robot(board);
    let checked = game.check(robot, next.dir);
    let end = checked.map_err(|why| explain(why, robot, board))?.to();
    match next.to {
        Some(to) if to != end => Err(format!(
            "it ends at {}, not at {}",
            as_written(end),
            as_written(to)
        )),
        _ => game.play(robot, next.dir).map_err(|why| why.to_string()),
    }
}

/// Says which robot is meant, since the one drawn as `1` has the index 0.
fn explain(why: IllegalMove, robot: usize, board: &Board) -> String {
    let robots = Vec::from_iter(board.robots());
    match why {
        IllegalMove::NoSuchRobot => {
            format!(
                "{why}; indices count from 0, and the last is {}",
                robots.len() - 1
            )
        }
        IllegalMove::AlreadyWon | IllegalMove::NoMovesLeft => why.to_string(),
        _ if robots.len() == 1 || board.rules().tilt() => why.to_string(),
        _ => format!(
            "{why} (robot index {robot}, at {})",
            as_written(robots[robot])
        ),
    }
}

impl Request<'_, Board> {
    pub(super) fn replay(
        &self,
        moves: &[GivenMove],
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let mut game = Game::new(self.board.clone());
        let illegal = moves.iter().enumerate().find_map(|(index, next)| {
            let message = play(&mut game, next).err()?;
            Some(Illegal { index, message })
        });
        let played = Vec::from_iter(game.moves());

        let mut earlier = game.clone();
        let moves_left = MovesLeft::find(played.len(), |count, _| {
            while earlier.moves_played() > count {
                earlier.undo();
            }
            for next in &played[earlier.moves_played()..count] {
                earlier
                    .play(next.robot(), next.dir())
                    .expect("it was legal before");
            }
            if earlier.is_won() {
                return Ok(Some(0));
            }
            let solution = solver.solve(earlier.board(), budget).decided()?;
            Ok(solution.map(|it| it.moves().len()))
        });
        let replayed = Replayed {
            won: game.is_won(),
            illegal,
            moves_left,
            board: game.board(),
            legal_moves: game.legal_moves().collect(),
        };
        self.replayed(&replayed, self.board.size(), &|caption| {
            check_drawable(played.len(), "moves")?;
            Ok(draw(&self.board, &played, caption))
        })
    }
}
