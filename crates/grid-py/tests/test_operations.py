import json
import math
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest
from support import HOPELESS, batch, command, records

from grid_puzzles import PuzzleError, PuzzleNote, ricochet, sacheon

PUZZLES = {"robots": ("ricochet", ricochet), "tiles": ("sacheon", sacheon)}
FIXTURES = [f"robots/{it}" for it in ("classic", "any", "ice", "mirrors", "strict-turn", "tilt")]
FIXTURES += [f"tiles/{it}" for it in ("standard", "small", "gravity", "halves", "unsolvable")]


@pytest.mark.filterwarnings("ignore::grid_puzzles.PuzzleNote")
@pytest.mark.parametrize("fixture", FIXTURES)
def test_the_fixtures_give_the_results_of_batch(fixture):
    name, puzzle = PUZZLES[fixture.split("/")[0]]
    puzzles = records(fixture)
    results = [puzzle.solve(record) for record in puzzles]
    assert results == batch(f"{name} batch", puzzles)
    attempts = [
        {**it, "moves": result.get("moves", [])}
        for it, result in zip(puzzles[:20], results, strict=False)
    ]
    for operation in ("hint", "replay"):
        expected = batch(f"{name} batch --op {operation}", attempts)
        assert [getattr(puzzle, operation)(record) for record in attempts] == expected


@pytest.mark.filterwarnings("ignore::grid_puzzles.PuzzleNote")
def test_every_other_operation_gives_what_its_command_prints():
    robots = "1..#./...../.#G../2...."
    for line, text, result in [
        ("ricochet analyze", robots, lambda **it: ricochet.analyze(robots, **it)),
        (
            "ricochet hardest --moves 5",
            robots,
            lambda **it: ricochet.hardest(robots, moves=5, **it),
        ),
        (
            "ricochet replay --route 1u",
            robots,
            lambda **it: ricochet.replay(robots, route="1u", **it),
        ),
        (
            "sacheon analyze --rules onet",
            "ABAB/BABA",
            lambda **it: sacheon.analyze("ABAB/BABA", rules="onet", **it),
        ),
        (
            f"sacheon shuffle --seed {2**64 - 1}",
            "AB/BA",
            lambda **it: sacheon.shuffle("AB/BA", seed=2**64 - 1, **it),
        ),
        (
            "sacheon generate --mask - --seed 1",
            "xx.\n#xx",
            lambda **it: sacheon.generate(mask=["xx.", "#xx"], seed=1, **it),
        ),
    ]:
        for format in ("json", "text", "answer", "svg"):
            assert result(format=format) == command(f"{line} --format {format}", text)
    assert [it["solution_index"] for it in ricochet.solve_all(["R.", ".G"])] == [0, 1]
    assert ricochet.check("optimal: 2\n\nR.G")["blessed"] == "optimal: 1\n\nR.G"
    assert ricochet.classic((1, 8, 2, 11)) == ricochet.read("182B+42+FB8CB2B1+49")["classic"]
    assert ricochet.show(ricochet.read("R_.G")) == ricochet.show("R_.G")


def test_levels_come_one_at_a_time_from_one_series():
    printed = command(
        "ricochet generate --rows 6 --cols 6 --moves 4 --seed 7 --start 2 --count 3 --format json"
    )
    expected = [json.loads(line) for line in printed.splitlines()]
    assert list(ricochet.levels(3, rows=6, cols=6, moves=4, seed=7, level=2)) == expected
    endless = list(islice(sacheon.levels(rows=2, cols=4), 5))
    assert [(it["seed"], it["level"]) for it in endless] == [
        (endless[0]["seed"], it) for it in range(5)
    ]


@pytest.mark.filterwarnings("ignore::grid_puzzles.PuzzleNote")
def test_a_board_may_be_rows_of_any_kind():
    tiles = [[1, 2, 0], [0, 2, 1]]
    expected = sacheon.solve({"tiles": tiles}, rules="onet")
    assert expected["status"] == "solved"
    for board in (
        tiles,
        np.array(tiles),
        np.array(tiles, float),
        list(np.array(tiles, np.uint8)),
        {"tiles": np.array(tiles)},
    ):
        assert sacheon.solve(board, rules="onet") == expected
    letters = np.array([list("R.."), list("..G")])
    assert [
        ricochet.solve(it)["length"] for it in (letters, letters.astype("S1"), ("R..", "..G"))
    ] == [2, 2, 2]
    maze = {
        "symbols": "0=ice,1=obstacle",
        "robot_cells": np.zeros((1, 2), int),
        "goal": (np.int64(1), 1),
    }
    assert ricochet.solve(np.array([[0, 0, 1], [0, 0, 0]]), **maze)["length"] == 2
    assert sacheon.solve(["🍎🍐🍐🍎"])["order"] == "🍐🍎"


def test_a_count_keeps_all_its_digits():
    field = {"board": ["_" * 40] * 40, "robots": [[0, 0]], "goal": [39, 39]}
    assert ricochet.solve(field, count_solutions=True)["solution_count"] == math.comb(78, 39)


def test_an_error_has_its_place_and_its_remedy_and_pickles():
    text = '{"id":"😀",\n"board":["R?G"]}'
    with pytest.raises(PuzzleError, match="at line 2, column 12") as refusal:
        ricochet.solve(text)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.kind, text[error.place.start : error.place.end]) == ("input", "?")
    with pytest.raises(PuzzleError, match='use symbols="F=ROLE"') as refusal:
        ricochet.solve("R.F")
    assert refusal.value.remedies == [{"option": "symbols", "value": "F=ROLE"}]
    with pytest.raises(PuzzleError, match=r"no option 'timeLimitMs'; expected one of .*time_limit"):
        ricochet.solve("RG", timeLimitMs=1)
    endless = []
    endless.append(endless)
    for board, options in [
        (endless, {}),
        ([{"AA"}], {}),
        (["\ud800"], {}),
        ([[math.nan]], {}),
        (None, {}),
        (7, {}),
        ("AA", {"time_limit": math.nan}),
    ]:
        with pytest.raises(PuzzleError):
            sacheon.solve(board, **options)


def test_a_note_is_a_warning_at_the_users_line():
    with pytest.warns(PuzzleNote, match='use rules={"goal_stops": True}') as notes:
        ricochet.solve("RG.")
    assert notes[0].filename == __file__
    with pytest.warns(PuzzleNote, match="ignored unique"):
        assert ricochet.solve("RG", unique=True, time_limit=math.inf)["length"] == 1


def test_a_picture_shows_in_a_notebook():
    assert ricochet.solve("RG", format="svg")._repr_svg_().startswith("<svg")


def test_a_search_lets_other_threads_run():
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(ricochet.solve, HOPELESS, time_limit=1)
        turns = 0
        while not search.done():
            turns += ricochet.solve("RG")["length"]
            time.sleep(0.001)
    assert search.result()["limit"] == "time"
    assert turns > 10


def test_ctrl_c_stops_a_search_and_the_next_call_works():
    program = f"""
from grid_puzzles import ricochet
try:
    print("searching", flush=True)
    ricochet.solve({HOPELESS}, memory_limit=8000)
except KeyboardInterrupt:
    print("stopped", ricochet.solve("RG")["length"])
"""

    def listen():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, text=True, preexec_fn=listen
    ) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            time.sleep(0.2)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=10)[0] == "stopped 1\n"
        finally:
            child.kill()


def test_a_room_is_filled_with_a_pack_whose_levels_can_be_edited_and_checked():
    room = ["R????", "?????", "?????", "????G"]
    pack = ricochet.pack(room=room, moves=(4, 7), tidy=True, count=4, rising=True, seed=1)
    lengths = [level["optimal"] for level in pack]
    assert lengths == sorted(lengths)
    assert pack[0] == ricochet.generate(
        room=room, moves=[4, 7], tidy=True, seed=1, level=pack[0]["level"]
    )
    assert ricochet.edits(pack[0])["length"] == lengths[0]
    twice = "\n".join(json.dumps(level) for level in [pack[0], pack[0]])
    assert ricochet.check(twice, duplicates=True)["levels"][1]["repeats"]["by"] == "board"
