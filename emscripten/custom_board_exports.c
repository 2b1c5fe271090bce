/* The view module's way to draw a game written in JavaScript. Indices are checked by
 * web/playout/custom-board/custom-board.js. */
#include "core/json/json.h"
#include "draw/custom_board/custom_board.h"
#include "match_exports.h"
#include "picture_exports.h"

static po_custom_board board;
static po_look look;

EMSCRIPTEN_KEEPALIVE void po_web_custom_board_look(float width, float height, float pixel_ratio, float progress,
                                                   bool is_calm)
{
    look = (po_look){width, height, pixel_ratio, progress, .is_calm = is_calm};
}

/* Gives the CSS pixels to a unit, or 0, and then po_web_error says why. */
EMSCRIPTEN_KEEPALIVE float po_web_custom_board_show(const char *json_text, po_change change)
{
    po_field root;
    po_json *json = po_web_parse(json_text, "", &root);
    bool is_shown = json && po_custom_board_show(&board, root, change);
    po_json_free(json);
    po_view_forget_picture();
    return is_shown ? po_custom_board_fit(&board, &look).scale : 0;
}

/* The address of a shape's po_rect. */
EMSCRIPTEN_KEEPALIVE const po_rect *po_web_custom_board_box(int index)
{
    return &board.now.shapes[index].box;
}

EMSCRIPTEN_KEEPALIVE void po_web_custom_board_image(int index, po_image *image, float width, float height)
{
    board.now.shapes[index].image = image;
    board.now.shapes[index].image_size = (po_point){width, height};
}

EMSCRIPTEN_KEEPALIVE void po_web_custom_board_offer(int index, po_offer offer)
{
    board.now.shapes[index].offer = offer;
}

/* Leaves out a candidate that ends where a better one does. */
EMSCRIPTEN_KEEPALIVE void po_web_custom_board_advise(int from, int to, double value, bool is_chance)
{
    for (int i = 0; i < board.advice_count; i++)
        if (board.advice[i].to == to) return;
    if (board.advice_count < PO_MAX_ADVICE) board.advice[board.advice_count++] = (po_advice){from, to, value};
    board.is_chance = is_chance;
}

EMSCRIPTEN_KEEPALIVE void po_web_custom_board_focus(int index)
{
    board.focus = index;
    board.has_focus = index != PO_NO_SHAPE;
}

EMSCRIPTEN_KEEPALIVE int po_web_custom_board_hit(float x, float y)
{
    return po_custom_board_hit(&board, &look, (po_point){x, y});
}

EMSCRIPTEN_KEEPALIVE int po_web_custom_board_neighbour(float x, float y)
{
    return po_custom_board_neighbour(&board, (po_point){x, y});
}

EMSCRIPTEN_KEEPALIVE void po_web_custom_board_draw(void)
{
    po_custom_board_draw(&board, po_view_begin_picture(look.pixel_ratio, &board.stamps), &look);
}
