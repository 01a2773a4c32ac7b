/* Answers JSON Lines, as `batch` does: `batch ricochet.solve '{"time_limit":1}' < records.jsonl`. */
#define _POSIX_C_SOURCE 200809L

#include <grid_puzzles.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        fputs("usage: batch OPERATION [OPTIONS] < RECORDS\n", stderr);
        return EXIT_FAILURE;
    }
    const char *options = argc == 3 ? argv[2] : "";
    GridContext *context = grid_context_new();
    char *line = NULL;
    size_t capacity = 0;

    while (getline(&line, &capacity, stdin) >= 0) {
        char *reply = grid_call(context, argv[1], line, options);
        puts(reply);
        grid_free(reply);
    }

    free(line);
    grid_context_free(context);
    return EXIT_SUCCESS;
}
