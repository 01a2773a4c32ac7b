//! `replay`.

use grid_input::{Result, message, option};
use grid_text::Quoted;
use ricochet::{Board, Budget, Dir, Game, Move, Solver};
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
            (Some(route), None) => read_route(route),
            (None, given) => replay::moves(given.clone(), job),
        }
    }
}

fn read_route(route: &str) -> Result<Vec<GivenMove>> {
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
                let fault = format!(": move {number} is {}; {expected}", Quoted(word));
                Error::options(message![option("route"), fault])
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
    let end = game
        .check(robot, next.dir)
        .map_err(|why| why.to_string())?
        .to();
    match next.to {
        Some(to) if to != end => Err(format!(
            "it ends at {}, not at {}",
            as_written(end),
            as_written(to)
        )),
        _ => game.play(robot, next.dir).map_err(|why| why.to_string()),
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
