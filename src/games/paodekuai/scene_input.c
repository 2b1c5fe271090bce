/* Picking cards, and asking to play them. */
#include <string.h>

#include "games/paodekuai/notation.h"
#include "games/paodekuai/scene.h"

static Cards hand_of(const Sight *sight)
{
    return sight->table->hands[sight->near];
}

static Picks places_from(int first, int count)
{
    return ((1U << count) - 1) << first;
}

static int first_place_of(Cards hand, int rank)
{
    return size_of(hand & (card_of(rank) - 1));
}

Cards po_paodekuai_picked_cards(const Sight *sight)
{
    Cards cards = 0;
    for (Picks picks = sight->memory->grip.picks; picks; picks &= picks - 1)
        cards += card_of(rank_at(hand_of(sight), __builtin_ctz(picks)));
    return cards;
}

Pose po_paodekuai_pose_in_hand(const Sight *sight, int seat, int index, Picks picks)
{
    Pose pose = po_paodekuai_pose(sight->layout.places[seat].hand, sight->table->left[seat], index);
    if (picks >> index & 1) pose.center.y -= sight->layout.lift;
    return pose;
}

bool po_paodekuai_must_pass(const Sight *sight)
{
    /* Where passing is free, a pass that made itself would tell the other people that it was forced. */
    if (!sight->is_my_turn || (sight->is_covered && !sight->table->rules.must_beat)) return false;
    po_move moves[MAX_PLAYS];
    return po_paodekuai_list(sight->table, NULL, moves) == 1 && moves[0] == PASS;
}

/* The topmost card under a point, or -1. A picked card also keeps the room that it rose from. */
static int place_under(const Sight *sight, po_point at, Picks picks)
{
    at = (po_point){at.x / sight->layout.unit, at.y / sight->layout.unit};
    for (int index = sight->table->left[sight->near] - 1; index >= 0; index--) {
        Pose pose = po_paodekuai_pose_in_hand(sight, sight->near, index, picks);
        po_rect outline = outline_of(pose);
        if (picks >> index & 1) outline.height += sight->layout.lift;
        /* A fanned card leans only a little, so this is as good as turning the point. */
        if (po_rect_holds(outline, (po_point){at.x + (at.y - pose.center.y) * pose.angle, at.y})) return index;
    }
    return -1;
}

/* A drag does to every card that it spans what its press did to the first. */
static bool follow_pointer(const Sight *sight, Grip *grip, const po_event *event)
{
    if (event->kind == PO_PRESS) {
        grip->picks_before_drag = grip->picks;
        grip->drag_start = place_under(sight, event->at, grip->picks);
        grip->is_dragging = grip->drag_start >= 0;
        grip->shows_cursor = false;
    } else if (event->kind != PO_DRAG) {
        grip->is_dragging = false;
    }
    if (!grip->is_dragging) return false;
    Picks before = grip->picks_before_drag;
    int start = grip->drag_start, end = place_under(sight, event->at, before);
    if (end < 0) return true;
    Picks spanned = start < end ? places_from(start, end - start + 1) : places_from(end, start - end + 1);
    grip->picks = before >> start & 1 ? before & ~spanned : before | spanned;
    return true;
}

/* Picks one more of the rank, or puts them all back if there are no more. */
static void pick_rank(Grip *grip, Cards hand, int rank)
{
    Picks places = places_from(first_place_of(hand, rank), count_of(hand, rank)), unpicked = places & ~grip->picks;
    grip->picks = unpicked ? grip->picks | 1U << __builtin_ctz(unpicked) : grip->picks & ~places;
}

static bool follow_key(const Sight *sight, Grip *grip, const po_event *event)
{
    int count = sight->table->left[sight->near];
    po_move typed;
    if (po_is_key(event, (const char *[]){"ArrowLeft", "ArrowRight", NULL})) {
        int step = strcmp(event->name, "ArrowLeft") == 0 ? count - 1 : 1;
        if (grip->shows_cursor) grip->cursor = (grip->cursor + step) % count;
        grip->shows_cursor = true;
    } else if (po_is_key(event, (const char *[]){" ", "ArrowUp", "ArrowDown", NULL})) {
        grip->picks ^= 1U << grip->cursor;
        grip->shows_cursor = true;
    } else if (!po_paodekuai_parse_move(&po_paodekuai_game, event->name, &typed) && size_of(typed) == 1) {
        pick_rank(grip, hand_of(sight), lowest_rank(typed));
    } else {
        /* The 1 of a typed 10 waits for its 0. */
        return strcmp(event->name, "1") == 0;
    }
    return true;
}

static void pick_next_hint(const Sight *sight, Grip *grip)
{
    if (!po_paodekuai_shown_candidates(sight)) return;
    grip->hints++;
    Cards cards = sight->frame->insight.candidates[po_paodekuai_hinted(sight)].move;
    grip->picks = 0;
    for (int rank = 0; rank < RANKS; rank++)
        grip->picks |= places_from(first_place_of(hand_of(sight), rank), count_of(cards, rank));
}

bool po_paodekuai_input(const po_frame *frame, const po_event *event)
{
    Sight sight = po_paodekuai_sight(frame);
    Grip *grip = &sight.memory->grip;
    if (!sight.is_playing) return false;
    if (sight.is_covered) {
        bool asks = po_is_control(event, "show") || po_is_control(event, "hint") || po_is_confirm_key(event);
        if (!asks || !sight.is_my_turn) return false;
        grip->is_uncovered = true;
        sight.is_covered = false;
        if (!po_is_control(event, "hint")) return true;
    }
    if (po_is_control(event, "play") || po_is_key(event, (const char *[]){"Enter", NULL})) {
        if (sight.is_my_turn && grip->picks) grip->wish = TO_PLAY;
    } else if (po_is_control(event, "pass") || po_is_key(event, (const char *[]){"p", "P", NULL})) {
        if (sight.is_my_turn) grip->wish = TO_PASS;
    } else if (po_is_control(event, "clear") || po_is_key(event, (const char *[]){"Backspace", "Delete", NULL})) {
        grip->picks = 0;
    } else if (po_is_control(event, "hint")) {
        pick_next_hint(&sight, grip);
    } else {
        return event->kind == PO_KEY ? follow_key(&sight, grip, event) : follow_pointer(&sight, grip, event);
    }
    return true;
}

bool po_paodekuai_take_move(const po_frame *frame, po_move *move)
{
    Sight sight = po_paodekuai_sight(frame);
    Wish wish = sight.memory->grip.wish;
    sight.memory->grip.wish = NO_WISH;
    *move = wish == TO_PLAY ? po_paodekuai_picked_cards(&sight) : PASS;
    if (wish == TO_PLAY) return *move != PASS;
    return wish == TO_PASS || (frame->look.idle >= FORCED_PASS_SECONDS && po_paodekuai_must_pass(&sight));
}
