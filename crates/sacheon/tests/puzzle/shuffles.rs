//! Shuffles as moves of a game.

use grid_core::SplitMix64;
use itertools::Itertools;
use sacheon::{Board, Budget, Coord, Game, IllegalMove, Outcome, Pair, Shift, Shuffle, Solver};

use crate::boards;

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Pair(Pair),
    Shuffle(Vec<Shift>),
}

/// Each step that has not been taken back, with the board before it.
type History = Vec<(Board, Step)>;

fn check_history(game: &Game, history: &History) {
    let mut pairs = Vec::new();
    let mut shuffles = Vec::new();
    for (_, step) in history {
        match step {
            Step::Pair(pair) => pairs.push(*pair),
            Step::Shuffle(shifts) => shuffles.push((pairs.len(), shifts.as_slice())),
        }
    }
    assert_eq!(game.moves_played(), pairs.len());
    assert_eq!(game.moves().collect_vec(), pairs);
    assert_eq!(game.shuffles().collect_vec(), shuffles);
}

fn check_shuffle(before: &Board, shuffle: &Shuffle, after: &Board) {
    let shifts = shuffle.shifts();
    let changed = before
        .size()
        .cells()
        .filter(|&cell| before.cell(cell) != after.cell(cell));
    assert!(shifts.iter().map(|shift| shift.from).eq(changed.clone()));
    assert!(shifts.iter().map(|shift| shift.to).sorted().eq(changed));
    for shift in shifts {
        assert_eq!(before.cell(shift.from), after.cell(shift.to));
    }
}

fn shuffle(game: &mut Game, seed: u64) -> Option<Step> {
    let before = game.board().clone();
    let level = Solver::new()
        .shuffle(&before, seed, &mut Budget::new())
        .decided()
        .unwrap();
    let shuffle = game.shuffle(seed, &mut Budget::new()).decided().unwrap();
    assert_eq!(shuffle.is_some(), level.is_some());
    let Some((shuffle, level)) = shuffle.zip(level) else {
        assert_eq!(game.board(), &before);
        return None;
    };
    assert_eq!(game.board(), level.board());
    assert_eq!(Some(shuffle.solution()), level.solution());
    check_shuffle(&before, &shuffle, game.board());

    let mut again = Game::new(before);
    again.rearrange(shuffle.shifts()).unwrap();
    assert_eq!(again.board(), game.board());

    // Gravity in a game goes by its earlier moves, which the solution knows nothing of.
    let mut finished = game.clone();
    for next in shuffle.solution().moves() {
        finished.play(next.from(), next.to()).unwrap();
        again.play(next.from(), next.to()).unwrap();
        assert_eq!(finished.board(), again.board());
    }
    assert!(finished.is_won());
    Some(Step::Shuffle(shuffle.shifts().to_vec()))
}

fn play(game: &mut Game, random: &mut SplitMix64) -> Option<Step> {
    let pairs = game.legal_pairs();
    let pair = *pairs.get(random.below(pairs.len().max(1)))?;
    game.play(pair.from, pair.to).unwrap();
    Some(Step::Pair(pair))
}

fn undo(game: &mut Game, history: &mut History) {
    let last_pair = history
        .iter()
        .rposition(|(_, step)| matches!(step, Step::Pair(_)));
    let undone = history.split_off(last_pair.unwrap_or(0));
    let pair = last_pair.map(|_| undone[0].1.clone());
    assert_eq!(game.undo().map(Step::Pair), pair);
    if let Some((board, _)) = undone.first() {
        assert_eq!(game.board(), board);
    }
}

fn undo_shuffle(game: &mut Game, history: &mut History) {
    let now = game.board().clone();
    let (board, step) = history
        .pop_if(|(_, step)| matches!(step, Step::Shuffle(_)))
        .unzip();
    assert_eq!(game.undo_shuffle().map(Step::Shuffle), step);
    assert_eq!(game.board(), &board.unwrap_or(now));
}

#[test]
fn random_games_with_shuffles_follow_their_history() {
    let mut random = SplitMix64::new(11);
    let mut hard_cases = 0;
    for start in boards(12, 1000) {
        let mut game = Game::new(start.clone());
        let mut history = History::new();
        for _ in 0..16 {
            let before = game.board().clone();
            let mut step = None;
            match random.below(10) {
                0 => undo(&mut game, &mut history),
                1 => undo_shuffle(&mut game, &mut history),
                2..=4 => step = shuffle(&mut game, random.below(1000) as u64),
                #[cfg(feature = "serde")]
                5 => {
                    let saved = serde_json::to_string(&game).unwrap();
                    game = serde_json::from_str(&saved).expect(&saved);
                    assert_eq!(game.board(), &before);
                }
                _ => step = play(&mut game, &mut random),
            }
            history.extend(step.map(|step| (before, step)));
            check_history(&game, &history);
        }
        let rules = start.rules();
        let has_every_rule = !rules.gravity().is_empty() && rules.groups().len() > 0;
        let in_mid_game = game
            .shuffles()
            .filter(|(after, shifts)| *after > 0 && !shifts.is_empty())
            .count();
        hard_cases += usize::from(has_every_rule && in_mid_game >= 2);

        while game.undo().is_some() {}
        assert_eq!(game.board(), &start);
        assert_eq!(game.shuffles().count(), 0);
    }
    assert!(hard_cases >= 10, "{hard_cases}");
}

#[test]
fn a_shuffle_that_fails_changes_nothing() {
    let walled_apart: Board = "A*A".parse().unwrap();
    let mut game = Game::new(walled_apart.clone());
    assert_eq!(game.shuffle(1, &mut Budget::new()), Outcome::Unsolvable);
    assert_eq!(game.board(), &walled_apart);
    assert_eq!(game.shuffles().count(), 0);

    let stuck: Board = "AB\nBA".parse().unwrap();
    let mut game = Game::new(stuck.clone());
    let outcome = game.shuffle(1, &mut Budget::new().with_work_limit(0));
    assert!(matches!(outcome, Outcome::GaveUp(_)));
    assert_eq!(game.board(), &stuck);
    assert_eq!(game.shuffles().count(), 0);
}

#[test]
fn only_a_permutation_of_tiles_rearranges_them() {
    use IllegalMove::{NoTile, NotPermutation};

    let at = |col| Coord::new(0, col);
    let shifts = |cols: &[(i32, i32)]| {
        let shift = |&(from, to)| Shift::between(at(from), at(to));
        cols.iter().map(shift).collect_vec()
    };
    let mut game = Game::new("ABAB.*".parse().unwrap());
    for (cols, fault) in [
        (&[(0, 4), (4, 0)][..], NoTile(at(4))),
        (&[(0, 5), (5, 0)], NoTile(at(5))),
        (&[(0, 65537), (65537, 0)], NoTile(at(65537))),
        (&[(i32::MIN, 0)], NoTile(at(i32::MIN))),
        (&[(0, 1)], NotPermutation(at(0))),
        (&[(0, 1), (1, 0), (2, 1)], NotPermutation(at(1))),
        (&[(0, 1), (1, 0), (0, 1), (1, 0)], NotPermutation(at(0))),
    ] {
        assert_eq!(game.rearrange(&shifts(cols)), Err(fault));
        assert_eq!(game.board().to_string(), "ABAB.*");
        assert_eq!(game.shuffles().count(), 0);
    }
    game.rearrange(&shifts(&[(0, 1), (1, 3), (3, 0)])).unwrap();
    assert_eq!(game.board().to_string(), "BAAB.*");
    assert_eq!(game.legal_pairs(), [Pair::between(at(2), at(1))]);
}

#[cfg(feature = "serde")]
#[test]
fn saved_shuffles_are_written_only_if_there_are_any_and_are_not_trusted() {
    use serde_json::{from_value, json, to_string};

    let at = |col| Coord::new(0, col);
    let mut game = Game::new("CCABAB".parse().unwrap());
    game.play(at(0), at(1)).unwrap();
    let played = r#""played":[{"from":[0,0],"to":[0,1]}]"#;
    assert!(to_string(&game).unwrap().ends_with(&format!("{played}}}")));

    let swap = [Shift::between(at(3), at(4)), Shift::between(at(4), at(3))];
    game.rearrange(&swap).unwrap();
    let shuffles = r#""shuffles":[{"after":1,"shifts":[{"from":[0,3],"to":[0,4]},{"from":[0,4],"to":[0,3]}]}]"#;
    assert!(
        to_string(&game)
            .unwrap()
            .ends_with(&format!("{played},{shuffles}}}"))
    );

    game.play(at(2), at(3)).unwrap();
    let swap = &json!(game)["shuffles"][0]["shifts"];
    let read = |shuffles| {
        let mut record = json!(game);
        record["shuffles"] = shuffles;
        from_value::<Game>(record)
    };
    assert!(read(json!([{"after": 1.0, "shifts": swap}])).is_ok());
    for (shuffles, fault) in [
        (
            json!([{"after": 1, "shifts": swap}, {"after": 0, "shifts": []}]),
            r#"shuffle 2 is out of order: its "after" is 0, but the one before has 1"#,
        ),
        (
            json!([{"after": 3, "shifts": swap}]),
            r#"shuffle 1 is after move 3, but "played" has only 2"#,
        ),
        (
            json!([{"after": -1, "shifts": swap}]),
            "invalid value: integer `-1`, expected the number of moves before a shuffle, from 0",
        ),
        (
            json!([{"after": 1, "shifts": [swap[0]]}]),
            "shuffle 1 is not legal: exactly one tile must leave row 1, column 4, and one arrive",
        ),
        (
            json!([{"after": 1, "shifts": swap}, {"after": 2, "shifts": swap}]),
            "shuffle 2 is not legal: there is no tile at row 1, column 4",
        ),
        (
            json!([{"after": 1, "shifts": []}]),
            "move 2 is not legal: the two tiles do not match",
        ),
    ] {
        assert_eq!(read(shuffles).unwrap_err().to_string(), fault);
    }
}
