//! What `replay` does alike for both puzzles.

use grid_core::{Coord, GaveUp, Size};
use grid_draw::Picture;
use grid_input::{RawRecord, Result, counted, message};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::job::Job;
use crate::reply::{Field, Merged};
use crate::report::Report;
use crate::{Format, Reply, Request, Status};

/// What `moves_left` has for a game that is lost.
const LOST: i64 = -1;

/// How a list of moves fared.
#[derive(Serialize)]
pub(crate) struct Replayed<B, M> {
    pub(crate) won: bool,
    pub(crate) illegal: Option<Illegal>,
    pub(crate) moves_left: MovesLeft,
    pub(crate) board: B,
    pub(crate) legal_moves: Vec<M>,
}

/// The first move that is not legal.
#[derive(Serialize)]
pub(crate) struct Illegal {
    /// Counted from 0.
    pub(crate) index: usize,
    pub(crate) message: String,
}

/// The fewest moves that win, for the start and after each legal move.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct MovesLeft {
    counts: Vec<Option<i64>>,
    /// Why a count is missing.
    #[serde(skip)]
    gave_up: Option<GaveUp>,
}

/// The `moves` of the input's record.
pub(crate) fn written<M: DeserializeOwned>(record: &RawRecord, job: &Job) -> Result<Vec<M>> {
    let is_game = record.get("played")?.or(record.get("tile_ids")?).is_some();
    if is_game && let Some(moves) = record.get("moves")? {
        let fault = "beside a game's history, \"moves\" may be a solution and no attempt; \
            put the moves to grade in a record with only the board and its rules";
        return Err(record.fault(moves, fault));
    }
    let written = record.moves()?;
    if written.is_none() {
        let note = message!["there are no moves to play, since the input has no \"moves\""];
        job.caller.note(&note);
    }
    Ok(written.unwrap_or_default())
}

/// Reads an option's list of moves, and names one that is no move.
pub(crate) fn list<'de, D: Deserializer<'de>, M: DeserializeOwned>(
    list: D,
) -> Result<Option<Vec<M>>, D::Error> {
    let read = |(number, next): (usize, Value)| {
        M::deserialize(next).map_err(|error| D::Error::custom(format!("move {number}: {error}")))
    };
    let moves = (1..).zip(Vec::<Value>::deserialize(list)?).map(read);
    moves.collect::<Result<_, _>>().map(Some)
}

/// As a move has it, since "row 1" for row 0 would mislead whoever wrote the move.
pub(crate) fn as_written(Coord { row, col }: Coord) -> String {
    format!("[{row}, {col}]")
}

impl MovesLeft {
    /// For a game of so many moves `played`. `search` gives the fewest moves that win after the first so
    /// many, or `None` if the game is lost by then. It is told if a later position is known to be winnable.
    ///
    /// A lost game stays lost, so bisection finds the move that lost it with few proofs. The rest are
    /// searched from the last to the first, so that a time limit costs only the deepest.
    pub(crate) fn find(
        played: usize,
        mut search: impl FnMut(usize, bool) -> Result<Option<usize>, GaveUp>,
    ) -> Self {
        let mut found = vec![None; played + 1];
        let mut first_lost = played + 1;
        let mut first_open = 0;
        let mut next = played;
        while first_open < first_lost {
            match found[next].insert(search(next, false)) {
                Ok(None) => first_lost = next,
                _ => first_open = next + 1,
            }
            next = first_open.midpoint(first_lost);
        }

        let mut counts = vec![Some(LOST); played + 1];
        let mut gave_up = None;
        let mut is_winnable = false;
        for index in (0..first_lost).rev() {
            match found[index].unwrap_or_else(|| search(index, is_winnable)) {
                Ok(Some(moves)) => {
                    counts[index] = Some(moves as i64);
                    is_winnable = true;
                }
                Ok(None) => counts[index..].fill(Some(LOST)),
                Err(why) => {
                    counts[index] = None;
                    gave_up = Some(why);
                }
            }
        }
        Self { counts, gave_up }
    }
}

impl<B, M> Replayed<B, M> {
    /// One word for a script.
    fn answer(&self) -> &'static str {
        match self.moves_left.counts.last() {
            _ if self.illegal.is_some() => "illegal",
            _ if self.won => "won",
            Some(Some(LOST)) => "lost",
            _ => "unfinished",
        }
    }

    fn headline(&self) -> String {
        let counts = &self.moves_left.counts;
        let played = counted(counts.len() - 1, "move");
        match (
            &self.illegal,
            counts.iter().position(|&it| it == Some(LOST)),
        ) {
            (Some(it), _) => format!("move {} is not legal: {}", it.index + 1, it.message),
            _ if self.won => format!("won in {played}"),
            (_, Some(0)) => "the game was lost from the start".into(),
            (_, Some(number)) => format!("move {number} loses the game"),
            (_, None) => format!("not won after {played}"),
        }
    }

    fn describe(&self) -> String {
        let counts = self.moves_left.counts.iter().map(|count| match count {
            Some(LOST) => "lost".into(),
            Some(moves) => moves.to_string(),
            None => "?".into(),
        });
        let counts = Vec::from_iter(counts).join(" ");
        format!("{}\nmoves left, from the start: {counts}", self.headline())
    }
}

impl<B> Request<'_, B> {
    /// `draw` gives the picture of the legal moves, with a caption.
    pub(crate) fn replayed(
        &self,
        replayed: &Replayed<impl Serialize, impl Serialize>,
        size: Size,
        draw: &dyn Fn(&str) -> Result<Picture>,
    ) -> Result<Reply> {
        let mut reply = if self.options.reply_format() == Format::Json {
            let fields = Merged(Field("status", "replayed"), replayed);
            Reply::record(Status::Answered, self.id.as_ref(), fields)
        } else {
            self.reply(Report {
                is_solved: replayed.won,
                fields: (),
                answer: &|| replayed.answer().into(),
                text: &|| replayed.describe(),
                picture: &|| draw(&replayed.headline()),
                size: Some(size),
            })?
        };
        if let Some(gave_up) = replayed.moves_left.gave_up {
            let (_, why) = self.options.limit_reached(gave_up.with_lower_bound(None));
            reply.note(message!["some of the moves left are unknown: it ", why]);
        }
        Ok(reply)
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Limit;

    use super::*;

    #[test]
    fn a_long_lost_game_takes_few_proofs() {
        for lost_from in 0..=101 {
            let mut proofs = 0;
            let left = MovesLeft::find(100, |index, _| {
                proofs += usize::from(index >= lost_from);
                Ok((index < lost_from).then_some(index))
            });
            let expected = (0..=100).map(|it| Some(if it < lost_from { it as i64 } else { LOST }));
            assert_eq!(left.counts, Vec::from_iter(expected));
            assert!(proofs <= 8);
        }
    }

    #[test]
    fn what_follows_a_lost_position_is_lost_even_if_its_search_gave_up() {
        let left = MovesLeft::find(4, |index, _| match index {
            1 => Ok(Some(7)),
            2 => Ok(None),
            _ => Err(Limit::Memory.into()),
        });
        assert_eq!(
            left.counts,
            [None, Some(7), Some(LOST), Some(LOST), Some(LOST)]
        );
    }
}
