// A tile game over Puzzles. Each class has only the fields that this game draws with.

#nullable enable

using System;
using System.Runtime.Serialization;

namespace GridPuzzles
{
    /// <summary>A tile board in play.</summary>
    public sealed class TileGame : IDisposable
    {
        private readonly Puzzles puzzles;
        private readonly long number;
        private bool hasEnded;

        /// <summary>Starts a game on a level, or resumes a saved one.</summary>
        public TileGame(Puzzles puzzles, string record)
        {
            this.puzzles = puzzles;
            number = puzzles.Call<long>("tile_game.new", record);
        }

        public Board Board => Call<Board>("board");

        /// <summary>A legal move within a frame, and whether the game can still be won.</summary>
        public Advice Hint() => Call<Advice>("hint");

        /// <exception cref="PuzzleException">The pair cannot go. Nothing has changed.</exception>
        public Move Play(int[] from, int[] to) =>
            Call<Move>("play", $",\"move\":{{\"from\":{Json.Write(from)},\"to\":{Json.Write(to)}}}");

        /// <summary>Rearranges the tiles so that the board can be cleared.</summary>
        public Move Shuffle() => Call<Move>("shuffle");

        /// <summary>Takes back the last pair or shuffle. It gives null at the start.</summary>
        public Move? Undo() => Call<Move?>("undo");

        public string Save() => puzzles.CallForRecord("tile_game.save", "", Options(""));

        public void Dispose()
        {
            if (!hasEnded && !puzzles.IsDisposed)
            {
                Call<Ignored?>("end");
            }
            hasEnded = true;
        }

        private T Call<T>(string operation, string more = "") =>
            puzzles.Call<T>("tile_game." + operation, "", Options(more));

        private string Options(string more) => FormattableString.Invariant($"{{\"game\":{number}{more}}}");
    }

    [DataContract]
    public sealed class Board
    {
        [DataMember(Name = "tiles")] public Tile[] Tiles { get; set; } = Array.Empty<Tile>();
        [DataMember(Name = "is_won")] public bool IsWon { get; set; }
        [DataMember(Name = "is_stuck")] public bool IsStuck { get; set; }
    }

    [DataContract]
    public sealed class Tile
    {
        /// <summary>It stays the same through falls and shuffles, so a sprite can follow it.</summary>
        [DataMember(Name = "id")] public int Id { get; set; }
        [DataMember(Name = "kind")] public string Kind { get; set; } = "";
        /// <summary>Its row and column, from 0.</summary>
        [DataMember(Name = "at")] public int[] At { get; set; } = Array.Empty<int>();
    }

    /// <summary>A pair or a shuffle. Among Shifts, it is the way that one tile went.</summary>
    [DataContract]
    public sealed class Move
    {
        [DataMember(Name = "from")] public int[]? From { get; set; }
        [DataMember(Name = "to")] public int[]? To { get; set; }
        /// <summary>The corners of the path between a pair.</summary>
        [DataMember(Name = "via")] public int[][]? Via { get; set; }
        [DataMember(Name = "shifts")] public Move[]? Shifts { get; set; }
    }

    [DataContract]
    public sealed class Advice
    {
        /// <summary>winnable, unproven or lost.</summary>
        [DataMember(Name = "outlook")] public string Outlook { get; set; } = "";
        [DataMember(Name = "move")] public Move? Move { get; set; }
    }
}
