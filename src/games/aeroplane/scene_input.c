/* How taps and keys choose a plane. */
#include "games/aeroplane/scene.h"

enum { NO_PLANE = -1 };

/* Long enough to see the die before a forced move is made. */
static const float FORCED_SECONDS = 0.25F;
/* In cells. A cell is half as wide as a finger on a phone, so a tap counts from well outside a movable plane. */
static const float MOVABLE_REACH = 2.2F, STUCK_REACH = 0.75F;
/* A plane wins over another's landing spot on its cell. */
static const float LANDING_HANDICAP = 0.45F;

bool po_aeroplane_is_forced(const Board *board)
{
    unsigned movable = movable_planes(board);
    for (int plane = 0; plane < PLANES; plane++)
        if (movable >> plane & 1 &&
            place_of(board, board->turn, plane) != place_of(board, board->turn, __builtin_ctz(movable)))
            return false;
    return true;
}

bool po_aeroplane_plays_itself(const Sight *sight)
{
    return sight->is_choosing && !sight->memory->waits_when_forced && po_aeroplane_is_forced(sight->board);
}

static po_move first_move(const Board *board)
{
    return (po_move)__builtin_ctz(movable_planes(board) | 1U << PASS);
}

static int nearest_plane(const Sight *sight, po_point at)
{
    const Board *board = sight->board;
    int nearest = NO_PLANE;
    float least = MOVABLE_REACH;
    for (int plane = 0; plane < PLANES; plane++) {
        const Prospect *prospect = &sight->prospects[plane];
        float distance = distance_between(at, po_aeroplane_resting_pose(board, board->turn, plane).at);
        if (prospect->can_move) {
            po_point landing = po_aeroplane_place_middle(colour_of(board, board->turn), plane, prospect->to);
            distance = fminf(distance, distance_between(at, landing) + LANDING_HANDICAP);
        }
        if (distance >= least || (!prospect->can_move && distance > STUCK_REACH)) continue;
        least = distance;
        nearest = plane;
    }
    return nearest;
}

static int plane_under(const Sight *sight, po_point pixel)
{
    const Layout *layout = &sight->layout;
    po_point at = {(pixel.x - layout->origin.x) / layout->unit, (pixel.y - layout->origin.y) / layout->unit};
    for (int plane = 0; plane < PLANES; plane++)
        if (po_rect_holds(po_aeroplane_card(layout, plane), at)) return plane;
    po_point middle = po_middle_of(layout->board);
    float cell = po_aeroplane_cell_size(layout);
    return nearest_plane(sight, (po_point){(at.x - middle.x) / cell, (at.y - middle.y) / cell});
}

static void point_at(Memory *memory, int plane)
{
    memory->shows_cursor = plane != NO_PLANE;
    if (memory->shows_cursor) memory->cursor = plane;
}

static void wish_for(Memory *memory, po_move move)
{
    memory->has_wish = true;
    memory->wish = move;
}

/* Goes round the planes that can move. */
static void step_cursor(const Sight *sight, bool is_forward)
{
    Memory *memory = sight->memory;
    int plane = memory->shows_cursor ? memory->cursor : is_forward ? PLANES - 1 : 0;
    for (int tried = 0; tried < PLANES; tried++) {
        plane = (plane + (is_forward ? 1 : PLANES - 1)) % PLANES;
        if (!sight->prospects[plane].can_move) continue;
        point_at(memory, plane);
        return;
    }
}

static bool press_key(const Sight *sight, const po_event *event)
{
    Memory *memory = sight->memory;
    bool is_number = po_is_key(event, (const char *[]){"1", "2", "3", "4", NULL});
    bool is_forward = po_is_key(event, (const char *[]){"ArrowRight", "ArrowDown", NULL});
    bool is_back = po_is_key(event, (const char *[]){"ArrowLeft", "ArrowUp", NULL});
    bool is_pass = po_is_key(event, (const char *[]){"p", "P", NULL});
    if (!is_number && !is_forward && !is_back && !is_pass && !po_is_confirm_key(event)) return false;
    /* A key pressed a moment early must not scroll the page. */
    if (!sight->is_choosing) return true;

    if (is_number)
        wish_for(memory, (po_move)(event->name[0] - '1'));
    else if (is_pass)
        wish_for(memory, PASS);
    else if (is_forward || is_back)
        step_cursor(sight, is_forward);
    else if (po_aeroplane_is_forced(sight->board))
        wish_for(memory, first_move(sight->board));
    else if (memory->shows_cursor)
        wish_for(memory, (po_move)memory->cursor);
    else
        step_cursor(sight, true);
    return true;
}

static void use_control(const Sight *sight, const po_event *event)
{
    const po_insight *insight = &sight->frame->insight;
    if (po_is_control(event, "auto")) sight->memory->waits_when_forced = event->value == 0;
    if (!sight->is_choosing) return;
    if (po_is_control(event, "pass")) wish_for(sight->memory, PASS);
    if (po_is_control(event, "hint") && sight->is_advised) point_at(sight->memory, (int)insight->candidates[0].move);
}

bool po_aeroplane_input(const po_frame *frame, const po_event *event)
{
    Sight sight = po_aeroplane_sight(frame);
    if (event->kind == PO_KEY) return press_key(&sight, event);
    if (event->kind == PO_CONTROL) {
        use_control(&sight, event);
    } else if (sight.is_choosing) {
        int plane = event->kind == PO_LEAVE ? NO_PLANE : plane_under(&sight, event->at);
        point_at(sight.memory, plane);
        if (event->kind == PO_RELEASE && plane != NO_PLANE) wish_for(sight.memory, (po_move)plane);
    }
    return true;
}

bool po_aeroplane_take_move(const po_frame *frame, po_move *move)
{
    Sight sight = po_aeroplane_sight(frame);
    bool has_wish = sight.memory->has_wish;
    sight.memory->has_wish = false;
    *move = has_wish ? sight.memory->wish : first_move(sight.board);
    return has_wish || (po_aeroplane_plays_itself(&sight) && frame->look.idle >= FORCED_SECONDS);
}
