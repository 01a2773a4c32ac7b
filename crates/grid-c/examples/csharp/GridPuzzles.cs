// Copy this file into a Unity or Godot project, with the library beside its other native plug-ins.
// It needs only .NET Standard 2.1.

#nullable enable

using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace GridPuzzles
{
    /// <summary>Holds solvers and games. Give each thread that searches its own.</summary>
    public sealed class Puzzles : IDisposable
    {
        private readonly ContextHandle context = Native.grid_context_new();

        /// <summary>Is told what was skipped or assumed.</summary>
        public event Action<string>? Noted;

        /// <summary>Whether it has been disposed, with all its games.</summary>
        public bool IsDisposed => context.IsClosed;

        /// <summary>Runs an operation, and reads the fields of its result that T has.</summary>
        /// <exception cref="PuzzleException">There is no result.</exception>
        public T Call<T>(string operation, string input = "", string options = "")
            => ResultOf<T>(CallForJson(operation, input, options));

        /// <summary>The same, until a token is cancelled. This is for a search on another thread.</summary>
        /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
        public T Call<T>(string operation, string input, string options, CancellationToken token)
        {
            Task<string> call = Task.Run(() => CallForJson(operation, input, options), token);
            // Cancel does nothing to a call that has not begun, so it is repeated until the call ends.
            while (Task.WaitAny(new Task[] { call }, 10, CancellationToken.None) < 0)
            {
                if (token.IsCancellationRequested)
                {
                    Cancel();
                }
            }
            token.ThrowIfCancellationRequested();
            return ResultOf<T>(call.GetAwaiter().GetResult());
        }

        /// <summary>Runs an operation whose result is a record, and gives that as JSON, to store or pass on.</summary>
        /// <exception cref="PuzzleException">There is no result.</exception>
        public string CallForRecord(string operation, string input = "", string options = "")
        {
            const string start = "{\"result\":";
            string json = CallForJson(operation, input, options);
            ResultOf<Ignored>(json);
            return json[start.Length..json.LastIndexOf(",\"notes\":[", StringComparison.Ordinal)];
        }

        /// <summary>Runs an operation, and gives its whole reply, for another JSON library to read.</summary>
        public string CallForJson(string operation, string input = "", string options = "")
        {
            IntPtr reply = Native.grid_call(context, Utf8(operation), Utf8(input), Utf8(options));
            try
            {
                return Marshal.PtrToStringUTF8(reply) ?? "";
            }
            finally
            {
                Native.grid_free(reply);
            }
        }

        /// <summary>Ends the search that is running. Any thread may call this.</summary>
        public void Cancel() => Native.grid_cancel(context);

        public void Dispose() => context.Dispose();

        private T ResultOf<T>(string json)
        {
            Reply<T> reply = Json.Read<Reply<T>>(json);
            if (reply.Error != null)
            {
                throw new PuzzleException(reply.Error.Kind, reply.Error.Message);
            }
            foreach (string note in reply.Notes)
            {
                Noted?.Invoke(note);
            }
            return reply.Result;
        }

        private static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        [DataContract]
        private sealed class Reply<T>
        {
            [DataMember(Name = "result")] public T Result { get; set; } = default!;
            [DataMember(Name = "notes")] public string[] Notes { get; set; } = Array.Empty<string>();
            [DataMember(Name = "error")] public Refusal? Error { get; set; }
        }

        [DataContract]
        private sealed class Refusal
        {
            [DataMember(Name = "kind")] public string Kind { get; set; } = "";
            [DataMember(Name = "message")] public string Message { get; set; } = "";
        }

        private sealed class ContextHandle : SafeHandle
        {
            public ContextHandle() : base(IntPtr.Zero, ownsHandle: true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                Native.grid_context_free(handle);
                return true;
            }
        }

        private static class Native
        {
            // On iOS, link the static library and change this to "__Internal".
            private const string Library = "grid_puzzles";
            private const CallingConvention C = CallingConvention.Cdecl;

            [DllImport(Library, CallingConvention = C)]
            public static extern ContextHandle grid_context_new();

            [DllImport(Library, CallingConvention = C)]
            public static extern void grid_context_free(IntPtr context);

            [DllImport(Library, CallingConvention = C)]
            public static extern IntPtr grid_call(ContextHandle context, byte[] operation, byte[] input, byte[] options);

            [DllImport(Library, CallingConvention = C)]
            public static extern void grid_free(IntPtr reply);

            [DllImport(Library, CallingConvention = C)]
            public static extern void grid_cancel(ContextHandle context);
        }
    }

    /// <summary>Why there is no result.</summary>
    public sealed class PuzzleException : Exception
    {
        public PuzzleException(string kind, string message) : base(message) => Kind = kind;

        /// <summary>input, options, illegal-move or gave-up.</summary>
        public string Kind { get; }
    }

    /// <summary>A result that is not wanted.</summary>
    [DataContract]
    public sealed class Ignored { }

    /// <summary>JSON for classes with DataContract. Your engine's own JSON library will do as well.</summary>
    public static class Json
    {
        public static T Read<T>(string json)
        {
            using var bytes = new MemoryStream(Encoding.UTF8.GetBytes(json));
            return (T)new DataContractJsonSerializer(typeof(T)).ReadObject(bytes)!;
        }

        public static string Write<T>(T value)
        {
            using var bytes = new MemoryStream();
            new DataContractJsonSerializer(typeof(T)).WriteObject(bytes, value);
            return Encoding.UTF8.GetString(bytes.ToArray());
        }
    }
}
