import copy
import json
import pickle

import pytest
from support import ROOT, records

from grid_puzzles import PuzzleError, SlideGame, TileGame, ricochet, sacheon


@pytest.mark.parametrize(
    "fixture",
    ["ice", "mirrors", "strict-turn", "tilt", "gems", "paint", "portals", "goals", "marbles"],
)
def test_hints_win_in_the_fewest_moves_through_a_pickle_after_each(fixture):
    for record in [it for it in records(f"robots/{fixture}") if it["optimal"] > 0][:20]:
        game = SlideGame(record)
        while not game.is_won:
            legal = game.legal_moves()
            assert game.hint() == ricochet.hint(game)
            assert game.play(game.hint()["move"]) in legal
            game = pickle.loads(pickle.dumps(game))
        assert len(game.moves) == record["optimal"]
        while game.undo():
            pass
        assert game.board == ricochet.read(record)


def test_an_illegal_move_says_why_and_changes_nothing():
    game = SlideGame(["R.X", "..G"])
    with pytest.raises(PuzzleError, match="pit") as refusal:
        game.play({"dir": "right"})
    assert (refusal.value.kind, game.moves, game.undo()) == ("illegal-move", [], None)


def test_a_copy_is_played_apart():
    game = TileGame("AABB")
    for other in (copy.copy(game), copy.deepcopy(game), TileGame(game)):
        other.play(other.hint()["move"])
        assert (len(game.moves), len(other.moves)) == (0, 1)
    with pytest.raises(PuzzleError):
        SlideGame(game)


def test_a_shuffle_is_a_move_that_keeps_its_solution():
    rules = {"turns": 2, "outside": True, "gravity": "left"}
    game = TileGame(sacheon.generate(rows=9, cols=16, rules=rules, any=True, seed=1))
    game.play(game.legal_moves()[0])
    before = game.board
    shuffle = game.shuffle(seed=7)
    assert game.moves[-1] == shuffle
    assert game.board["record"]["tiles"] == sacheon.shuffle(before, seed=7)["tiles"]
    resumed = pickle.loads(pickle.dumps(game))
    assert (game.undo(), game.board) == (shuffle, before)
    while not resumed.is_won:
        advice = resumed.hint(time_limit=0)
        assert advice["outlook"] == "winnable"
        resumed.play(advice["move"])
    assert len(resumed.moves) == 73


def test_the_saved_games_of_each_release_open_whole():
    for line in (ROOT / "xtask/pins/games.jsonl").read_text("utf-8").splitlines():
        ((puzzle, saved),) = [
            it for it in json.loads(line).items() if it[0] in ("ricochet", "sacheon")
        ]
        assert (SlideGame if puzzle == "ricochet" else TileGame)(saved).save() == saved


def test_a_game_can_be_shown():
    game = TileGame("ABBA")
    assert str(game).endswith("ABBA")
    assert game._repr_svg_().startswith("<svg")
