#include "rules.h"

#include <playout/game.h>
#include <string.h>

static const char MARKS[] = "xo", EMPTY[] = ".........";

static int count_marks(const Grid *grid, int seat)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) count += grid->cells[cell] == MARKS[seat];
    return count;
}

static bool has_line(const Grid *grid, int seat)
{
    static const int lines[][SIDE] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                      {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int line = 0; line < PO_COUNT(lines); line++) {
        int held = 0;
        for (int i = 0; i < SIDE; i++) held += grid->cells[lines[line][i]] == MARKS[seat];
        if (held == SIDE) return true;
    }
    return false;
}

static bool start(const po_game *game, po_state *state, const po_settings *rules, po_field setup, po_rng *rng)
{
    memcpy(((Grid *)state)->cells, EMPTY, CELLS);
    return po_field_keys(setup, (const char *[]){NULL});
}

static int turn(const po_state *state)
{
    const Grid *grid = (const Grid *)state;
    if (has_line(grid, 0) || has_line(grid, 1) || !strchr(grid->cells, '.')) return PO_OVER;
    return count_marks(grid, 0) - count_marks(grid, 1);
}

enum { NO_SUCH_CELL, CELL_TAKEN };

static const po_reason REASONS[] = {
    [NO_SUCH_CELL] = {"noSuchCell", "the cells are 1 to 9"},
    [CELL_TAKEN] = {"cellTaken", "that cell is taken"},
    {0},
};

static const char *why_illegal(const po_state *state, po_move cell)
{
    if (cell >= CELLS) return REASONS[NO_SUCH_CELL].sentence;
    return ((const Grid *)state)->cells[cell] == '.' ? NULL : REASONS[CELL_TAKEN].sentence;
}

static int moves(const po_state *state, po_move *list)
{
    int count = 0;
    for (po_move cell = 0; cell < CELLS; cell++)
        if (!why_illegal(state, cell)) list[count++] = cell;
    return count;
}

static po_step apply(po_state *state, po_move cell, po_rng *rng)
{
    ((Grid *)state)->cells[cell] = MARKS[turn(state) == 1];
    return (po_step){0};
}

static void scores(const po_state *state, double *wins)
{
    const Grid *grid = (const Grid *)state;
    wins[0] = has_line(grid, 0) ? 1 : has_line(grid, 1) ? 0 : 0.5F;
    wins[1] = 1 - wins[0];
}

static po_move_text move_text(const po_game *game, po_move cell)
{
    return (po_move_text){{(char)('1' + cell)}};
}

static const char *parse_move(const po_game *game, const char *text, po_move *cell)
{
    *cell = (po_move)(text[0] - '1');
    return *cell < CELLS && !text[1] ? NULL : REASONS[NO_SUCH_CELL].sentence;
}

static bool read_position(const po_game *game, po_view *view, const po_settings *rules, po_field position)
{
    Grid *grid = (Grid *)view;
    po_field field = po_member(position, "cells");
    const char *cells = po_field_string(field, EMPTY);
    if (strlen(cells) != CELLS || strspn(cells, "xo.") != CELLS)
        return po_field_fail(field, "expected nine of x, o and a dot, such as \"x...o....\"");
    memcpy(grid->cells, cells, CELLS);
    int lead = count_marks(grid, 0) - count_marks(grid, 1);
    if (lead != 0 && lead != 1) return po_field_fail(field, "x moves first, so it has as many marks as o or one more");
    return po_field_keys(position, (const char *[]){"game", "rules", "cells", NULL});
}

static void write_position(const po_view *view, po_writer *out)
{
    po_write_string(out, "cells", ((const Grid *)view)->cells);
}

static void describe(const po_state *state, po_text *out)
{
    po_text_add(out, ((const Grid *)state)->cells);
}

const po_game template_game = {
    .name = "tictactoe",
    .version = 1,
    .players = 2,
    .state_size = sizeof(Grid),
    .max_moves = CELLS,
    .unit = PO_WIN_CHANCE,
    .move_bits = 4,
    .start = start,
    .turn = turn,
    .moves = moves,
    .why_illegal = why_illegal,
    .reasons = REASONS,
    .apply = apply,
    .scores = scores,
    .move_text = move_text,
    .parse_move = parse_move,
    .read_position = read_position,
    .write_position = write_position,
    .describe = describe,
};
