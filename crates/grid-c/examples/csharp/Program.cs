// Deals a board of Onet and plays it by its hints, with a shuffle and a saved game on the way.

using System;
using System.Threading;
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

// A deep search gets a context of its own, so that the games need not wait for it.
using var searcher = new Puzzles();
using var patience = new CancellationTokenSource(TimeSpan.FromMilliseconds(50));
try
{
    searcher.Call<Ignored>("ricochet.hint", "7650+52+E2302B1200+C9", "", patience.Token);
}
catch (OperationCanceledException)
{
    Console.WriteLine("The deep hint was cancelled.");
}
