// Deals a board of Onet and plays it by its hints, with a shuffle and a saved game on the way.

using System;
using GridPuzzles;

using var puzzles = new Puzzles();
puzzles.Noted += Console.Error.WriteLine;

string level = puzzles.CallForRecord(
    "sacheon.generate",
    options: """{"rows":6,"cols":8,"rules":"onet","seed":7,"with_solution":true}""");

string saved;
using (var first = new TileGame(puzzles, level))
{
    try
    {
        first.Play([0, 0], [0, 0]);
    }
    catch (PuzzleException refusal) when (refusal.Kind == "illegal-move")
    {
        Console.WriteLine($"Refused: {refusal.Message}");
    }
    Console.WriteLine($"The shuffle moved {first.Shuffle().Shifts?.Length} tiles.");
    saved = first.Save();
}

using var game = new TileGame(puzzles, saved);
int pairs = 0;
while (game.Hint().Move is { From: { } from, To: { } to })
{
    game.Play(from, to);
    pairs++;
}
Console.WriteLine(game.Board.IsWon ? $"Won in {pairs} pairs." : "Stuck.");
return game.Board.IsWon ? 0 : 1;
