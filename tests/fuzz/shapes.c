/* The input is a drawing. It is shown twice, moved between, drawn and picked at. */
#include "core/json/json.h"
#include "draw/custom_board/custom_board.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char first[] =
        "{\"width\":2,\"height\":2,\"shapes\":[{\"id\":\"a\",\"color\":255},{\"kind\":\"disc\"}]}";
    po_custom_board board = {0};
    po_canvas canvas = {0};
    for (int round = 0; round < 2; round++) {
        po_error error = {0};
        po_json *json =
            round ? po_json_parse((const char *)data, size, &error) : po_json_parse(first, strlen(first), &error);
        bool is_shown = json && po_custom_board_show(&board, po_json_root(json, "", PO_BAD_REQUEST, &error), PO_MOVED);
        require(is_shown || *error.message, "a refusal names its cause", "");
        po_json_free(json);
    }
    for (int i = 0; i < board.now.count; i++) board.now.shapes[i].offer = (po_offer)((i + 2) % 4);
    board.advice_count = board.now.count > 0;
    board.advice[0] = (po_advice){0, board.now.count - 1, 0.5};
    for (int half = 1; half <= 2; half++) {
        po_look look = {300, 200, 2, (float)half / 2};
        po_canvas_begin(&canvas, look.pixel_ratio);
        po_custom_board_draw(&board, &canvas, &look);
        board.focus = po_custom_board_hit(&board, &look, (po_point){150, 100});
        board.has_focus = board.focus != PO_NO_SHAPE;
        int next = po_custom_board_neighbour(&board, (po_point){(float)(2 - half), (float)(half - 1)});
        require(next == PO_NO_SHAPE || board.now.shapes[next].offer >= PO_OFFERED, "keys lead to what is on offer", "");
    }
    po_canvas_free(&canvas);
    po_custom_board_free(&board);
    return 0;
}
