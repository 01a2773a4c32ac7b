//! `replay`.

use grid_input::{RawRecord, Result};
use sacheon::{Board, Budget, Game, IllegalMove, Move, Solver};
use serde::Deserialize;

use super::game::legal_moves;
use super::picture::draw;
use super::view::Pair;
use crate::job::Job;
use crate::replay::{self, Illegal, MovesLeft, Replayed, as_written};
use crate::{Reply, Request};

/// The moves to replay, in place of those of the record.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Attempt {
    /// The pairs to play, in place of the record's `moves`. Any path that they name is ignored.
    #[serde(deserialize_with = "replay::list")]
    moves: Option<Vec<Pair>>,
}

impl Attempt {
    pub(super) fn moves(&self, job: &Job) -> Result<Vec<Pair>> {
        if let Some(given) = &self.moves {
            return Ok(given.clone());
        }
        let record = RawRecord::in_text(job.input.text());
        if let Some(route) = record.get("route")? {
            let fault = "a \"route\" is for slides; give the pairs as \"moves\"";
            return Err(record.fault(route, fault));
        }
        replay::written(&record, job)
    }
}

impl Request<'_, Board> {
    pub(super) fn replay(
        &self,
        moves: &[Pair],
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        self.check_drawable()?;
        let mut game = Game::new(self.board.clone());
        let mut played = Vec::<Move>::new();
        let illegal = moves
            .iter()
            .enumerate()
            .find_map(|(index, &Pair { from, to })| {
                let checked = game.check(from, to).map(|next| played.push(next));
                let message = match checked.and_then(|()| game.play(from, to)).err()? {
                    IllegalMove::NoTile(cell) => {
                        format!("there is no tile at {}", as_written(cell))
                    }
                    why => why.to_string(),
                };
                Some(Illegal { index, message })
            });

        let mut earlier = game.clone();
        let moves_left = MovesLeft::find(played.len(), |count, is_winnable| {
            let pairs = self.board.tile_count() / 2 - count;
            if is_winnable || pairs == 0 {
                return Ok(Some(pairs));
            }
            while earlier.moves_played() > count {
                earlier.undo();
            }
            for next in &played[earlier.moves_played()..count] {
                earlier
                    .play(next.from(), next.to())
                    .expect("it was legal before");
            }
            Ok(solver
                .solve(earlier.board(), budget)
                .decided()?
                .map(|_| pairs))
        });
        let replayed = Replayed {
            won: game.is_won(),
            illegal,
            moves_left,
            legal_moves: legal_moves(&mut game),
            board: game.board(),
        };
        let picture = |caption: &str| Ok(draw(&self.board, &played, &[], caption));
        self.replayed(&replayed, self.board.size(), &picture)
    }
}
