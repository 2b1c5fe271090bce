#include "learn/pattern_training/first_look.h"

#include <stdlib.h>

#include "core/aim.h"
#include "core/clock.h"
#include "core/script.h"
#include "learn/pattern_training/leaf_tally.h"
#include "learn/pattern_training/mirror.h"
#include "learn/pattern_training/symmetry.h"
#include "learn/patterns/shapes.h"
#include "match/match.h"

enum {
    LONGEST_GAME = 400,
    MOVES_FOR_A_SAMPLE = 6,
    FEWEST_GAMES_FOR_MIRRORS = 100,
    WIDE_CHOICE = 20,      /* moves in a position, on average */
    PARTS_FOR_MIRRORS = 5, /* of the moves, beside one for the layout */
};

struct po_first_look {
    const po_variant *variant;
    po_game aimed;
    po_pattern_net *net;
    po_rng rng;
    po_state *state;
    po_move *moves;
    po_leaf_tally *tally; /* NULL once the layout is made */
    int budget, moves_made, games, ply, last_mover;
    double choices;
    po_text positions;
    size_t first_of_game;
    uint8_t symbols[PO_MOST_SLOTS];
    po_symbols_made made[PO_MOST_GROUPS];
    po_leaves leaves;
};

po_first_look *po_first_look_new(const po_variant *variant, po_pattern_net *net, int moves, po_rng rng)
{
    po_first_look *look = calloc(1, sizeof *look);
    if (!look) return NULL;
    look->variant = variant;
    look->aimed = po_aimed_game(variant);
    look->net = net;
    look->rng = rng;
    look->budget = moves;
    look->state = po_state_new(variant->game);
    look->moves = malloc((size_t)variant->game->max_moves * sizeof *look->moves);
    look->tally = po_leaf_tally_new();
    if (look->state && look->moves && look->tally) return look;
    po_first_look_free(look);
    return NULL;
}

void po_first_look_free(po_first_look *look)
{
    if (!look) return;
    po_discard(look->variant->game, look->state);
    po_text_free(&look->positions);
    free(look->moves);
    free(look->tally);
    free(look);
}

static void note_symbols(po_first_look *look, int mover)
{
    const po_layout *layout = &look->net->layout;
    uint8_t symbols[PO_MOST_SLOTS];
    po_read_symbols(layout, &look->leaves, symbols);
    for (int slot = 0; look->ply && look->last_mover < 2 && slot < layout->slot_count; slot++)
        look->made[layout->slots[slot].group][look->last_mover][symbols[slot]] += symbols[slot] != look->symbols[slot];
    memcpy(look->symbols, symbols, sizeof symbols);
    if (po_rng_below(&look->rng, MOVES_FOR_A_SAMPLE)) return;
    po_text_add_bytes(&look->positions,
                      &(po_sample_position){look->games % 2 != 0, (uint8_t)mover, (uint8_t)(look->ply / 2)},
                      sizeof(po_sample_position));
    po_text_add_bytes(&look->positions, symbols, (size_t)layout->slot_count);
}

static size_t sample_size(const po_first_look *look)
{
    return sizeof(po_sample_position) + (size_t)look->net->layout.slot_count;
}

static void end_game(po_first_look *look)
{
    double values[PO_MAX_PLAYERS], middle = po_range_of(&look->aimed).middle;
    po_value_scores(&look->aimed, look->variant->players, look->state, values);
    for (; look->first_of_game + sample_size(look) <= look->positions.length;
         look->first_of_game += sample_size(look)) {
        po_sample_position *position = (void *)(look->positions.bytes + look->first_of_game);
        position->result = (int8_t)((values[position->mover] > middle) - (values[position->mover] < middle));
    }
    /* A fault of the rules can wait for self-play, which reports it with its moves. */
    po_check_rules(&look->aimed, &(po_error){0});
    look->games++;
    look->ply = 0;
}

static void take_step(po_first_look *look)
{
    const po_game *game = look->variant->game;
    look->moves_made++;
    if (!look->ply && !po_start_practice(look->variant, look->state, po_rng_next(&look->rng), &(po_error){0})) return;
    int mover = game->turn(look->state);
    if (mover == PO_OVER || look->ply == LONGEST_GAME) {
        end_game(look);
        return;
    }
    po_list_leaves(game, look->state, &look->leaves);
    if (look->tally)
        po_tally_leaves(look->tally, &look->leaves);
    else
        note_symbols(look, mover);
    int count = game->moves(look->state, look->moves);
    look->choices += count;
    game->apply(look->state, look->moves[po_rng_below(&look->rng, (uint32_t)count)], &look->rng);
    look->last_mover = mover;
    look->ply++;
}

/* The hidden units must differ from the start. */
static void scatter(po_pattern_net *net, po_rng *rng)
{
    for (int i = 0; i < PO_NET_WIDTH; i++) {
        for (int seat = 0; seat < net->players; seat++) net->biases[seat].weights[i] = PO_PATTERN_ONE / 4;
        for (int output = 0; output < net->outputs; output++)
            net->heads[output].weights[i] = (int16_t)((i >> output % 5 & 1 ? 1 : -1) * PO_PATTERN_ONE * 3 / 10);
    }
    for (const po_tuple *tuple = net->tuples; tuple < net->tuples + net->tuple_count; tuple++)
        for (uint32_t seat = 0; seat < (uint32_t)net->players; seat++)
            for (uint32_t content = 1; content < po_contents_of(&net->layout, tuple); content++)
                for (int i = 0; i < PO_NET_WIDTH; i++)
                    net->rows[tuple->base + seat * tuple->stride + content].weights[i] =
                        (int16_t)((int)po_rng_below(rng, PO_PATTERN_ONE / 8 + 1) - PO_PATTERN_ONE / 16);
}

static void finish(po_first_look *look, po_error *error)
{
    po_pattern_net *net = look->net;
    po_evidence evidence = {look->positions.bytes, (int)(look->first_of_game / sample_size(look))};
    if (look->positions.failed || !po_find_symmetries(look->variant, &net->layout, &look->rng, &evidence.refuted))
        po_fail_memory(error);
    for (int i = 0; i < net->layout.group_count; i++) {
        if (net->players == 2 && look->games >= FEWEST_GAMES_FOR_MIRRORS &&
            !po_find_mirror(&net->layout, &net->layout.groups[i], evidence, look->made[i]))
            po_fail_memory(error);
    }
    net->is_wide = look->choices > (double)WIDE_CHOICE * look->moves_made;
    po_add_single_slots(net);
    scatter(net, &look->rng);
    net->fits = 1;
}

bool po_first_look_run(po_first_look *look, double deadline, double time_up, po_error *error)
{
    for (double now = 0; look->moves_made < look->budget && now < time_up;) {
        take_step(look);
        if (look->tally && !look->ply && look->moves_made * (PARTS_FOR_MIRRORS + 1) > look->budget) {
            po_lay_out(look->tally, &look->net->layout);
            free(look->tally);
            look->tally = NULL;
            look->games = 0;
        }
        if (look->moves_made % 8 == 0 && (now = po_now()) >= deadline && now < time_up) {
            /* The next task must not find our fault. */
            if (!po_check_rules(&look->aimed, &(po_error){0})) look->ply = 0;
            return false;
        }
    }
    po_check_rules(&look->aimed, &(po_error){0});
    if (look->tally) po_lay_out(look->tally, &look->net->layout);
    finish(look, error);
    return true;
}
