/* Reads the shapes, and pairs them with those of the drawing before. */
#include "draw/custom_board/custom_board.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/names.h"
#include "playout/math.h"

static const double FARTHEST = 1e5, SMALLEST = 1e-3;
static const float MARGIN = 10; /* in CSS pixels */

static const char *const KINDS[] = {"box", "disc", "grid", "card", "die", "line", "polygon", NULL};
static const char *const SUITS[] = {"spades", "hearts", "clubs", "diamonds", NULL};
/* The page deals with those from "text" on. */
static const char *const KEYS[] = {
    "kind",  "id",        "x",          "y",       "width", "height", "angle", "corner", "thickness", "opacity",
    "color", "outline",   "otherColor", "columns", "rows",  "value",  "rank",  "suit",   "faceDown",  "points",
    "text",  "textColor", "textSize",   "picture", "seat",  "move",   "step",  "label",  NULL};

static float read_number(po_field object, const char *key, double least, double usual)
{
    return (float)po_field_number(po_member(object, key), least, FARTHEST, usual);
}

static po_color read_color(po_field object, const char *key)
{
    return (po_color)po_field_number(po_member(object, key), 0, UINT32_MAX, 0);
}

static int read_name(po_field field, const char *kind, const char *const *names, int usual)
{
    if (!po_field_present(field)) return usual;
    const char *name = po_field_string(field, names[0]);
    int index = po_find_name(names, name);
    if (index >= 0) return index;
    po_error unknown = {0};
    po_fail_unknown(&unknown, field.code, kind, name, names);
    po_field_fail(field, "%s", unknown.message);
    return usual;
}

/* The points are from the shape's x and y. Its box is made to fit them. */
static void read_points(po_shape *shape, po_field list)
{
    int count = po_field_count(po_required(list), shape->kind == PO_LINE ? 2 : 3, PO_MAX_OUTLINE);
    if (!po_field_ok(list)) return;
    if (!(shape->points = calloc((size_t)count, sizeof *shape->points))) {
        po_fail_memory(list.error);
        return;
    }
    po_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    PO_EACH_ITEM (pair, list) {
        po_field_count(po_required(pair), 2, 2);
        po_field x = po_first_item(pair), y = po_next_item(x);
        po_point at = {(float)po_field_number(po_required(x), -FARTHEST, FARTHEST, 0),
                       (float)po_field_number(po_required(y), -FARTHEST, FARTHEST, 0)};
        shape->points[shape->point_count++] = at;
        low = (po_point){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (po_point){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    po_rect box = {low.x, low.y, fmaxf(high.x - low.x, (float)SMALLEST), fmaxf(high.y - low.y, (float)SMALLEST)};
    po_point middle = po_middle_of(box);
    for (po_point *at = shape->points; at < shape->points + count; at++)
        *at = (po_point){(at->x - middle.x) / box.width, (at->y - middle.y) / box.height};
    shape->box = (po_rect){shape->box.x + box.x, shape->box.y + box.y, box.width, box.height};
}

static void read_card(po_shape *card, po_field field)
{
    po_field rank = po_member(field, "rank");
    const char *text = po_field_string(rank, "");
    if (strlen(text) >= sizeof card->rank || text[strspn(text, "0123456789AJQK")])
        po_field_fail(rank, "must be A, J, Q, K or a number up to 99; use text for anything else");
    snprintf(card->rank, sizeof card->rank, "%.2s", text);
    card->suit = read_name(po_member(field, "suit"), "suit", SUITS, -1);
    card->is_face_down = po_field_bool(po_member(field, "faceDown"), false);
}

static void read_shape(po_shape *shape, po_field field)
{
    if (!po_field_keys(field, KEYS)) return;
    po_shape_kind kind = (po_shape_kind)read_name(po_member(field, "kind"), "kind", KINDS, PO_BOX);
    int columns = po_field_int(po_member(field, "columns"), 1, PO_MAX_CELLS, 1),
        rows = po_field_int(po_member(field, "rows"), 1, PO_MAX_CELLS, 1);
    float width = read_number(field, "width", SMALLEST, columns);
    *shape = (po_shape){
        .kind = kind,
        .twin = PO_NO_SHAPE,
        .box = {read_number(field, "x", -FARTHEST, 0), read_number(field, "y", -FARTHEST, 0), width,
                read_number(field, "height", SMALLEST, width * (kind == PO_CARD ? 1.4 : (double)rows / columns))},
        .angle = read_number(field, "angle", -FARTHEST, 0) * (float)(PO_PI / 180),
        .corner = read_number(field, "corner", 0, 0),
        .thickness = read_number(field, "thickness", SMALLEST, 0),
        .opacity = (float)po_field_number(po_member(field, "opacity"), 0, 1, 1),
        .color = read_color(field, "color"),
        .outline = read_color(field, "outline"),
        .other_color = read_color(field, "otherColor"),
        .columns = columns,
        .rows = rows,
        .value = po_field_int(po_member(field, "value"), 0, 999, 0),
        .has_image = po_field_present(po_member(field, "text")) || po_field_present(po_member(field, "picture")),
    };
    read_card(shape, field);
    if (kind == PO_LINE || kind == PO_POLYGON) read_points(shape, po_member(field, "points"));

    /* With no id, a shape is known by its place and its words, so that only its colour can change smoothly. */
    const char *id = po_field_string(po_member(field, "id"), NULL);
    uint64_t place[2];
    memcpy(place, &shape->box, sizeof place);
    shape->key =
        id ? po_hash(id) : po_mix(po_mix(place[0]) + place[1]) + po_hash(po_field_string(po_member(field, "text"), ""));
    shape->key += kind;
}

static void free_drawing(po_drawing *drawing)
{
    for (int i = 0; i < drawing->count; i++) free(drawing->shapes[i].points);
    free(drawing->shapes);
    *drawing = (po_drawing){0};
}

static bool read_drawing(po_drawing *drawing, po_field board)
{
    po_field list = po_required(po_member(board, "shapes"));
    int count = po_field_count(list, 0, PO_MAX_SHAPES), cells = 0, points = 0;
    drawing->width = (float)po_field_number(po_required(po_member(board, "width")), SMALLEST, FARTHEST, 1);
    drawing->height = (float)po_field_number(po_required(po_member(board, "height")), SMALLEST, FARTHEST, 1);
    drawing->background = read_color(board, "background");
    if (!po_field_ok(board)) return false;
    if (!(drawing->shapes = calloc((size_t)count + 1, sizeof *drawing->shapes))) return po_fail_memory(board.error);
    PO_EACH_ITEM (item, list) {
        po_shape *shape = &drawing->shapes[drawing->count++];
        read_shape(shape, po_required(item));
        if (shape->kind == PO_GRID && (cells += shape->columns * shape->rows) > PO_MAX_CELLS)
            po_field_fail(item, "the grids have more than %d cells", PO_MAX_CELLS);
        if ((points += shape->point_count) > PO_MAX_POINTS)
            po_field_fail(item, "the lines and polygons have more than %d points", PO_MAX_POINTS);
        if (!po_field_ok(item)) return false;
    }
    return true;
}

static void pair_shapes(po_drawing *now, po_drawing *before)
{
    for (int old = 0; old < before->count; old++) {
        po_shape *shape = &before->shapes[old];
        shape->twin = PO_NO_SHAPE;
        for (int i = 0; i < now->count && shape->twin == PO_NO_SHAPE; i++) {
            if (now->shapes[i].key != shape->key || now->shapes[i].twin != PO_NO_SHAPE) continue;
            now->shapes[i].twin = old;
            shape->twin = i;
        }
    }
}

bool po_custom_board_show(po_custom_board *custom, po_field board, po_change change)
{
    po_drawing drawing = {0};
    bool is_read = read_drawing(&drawing, board);
    po_stamp *stamps = is_read ? realloc(custom->stamps.items, sizeof *stamps * 2 * PO_MAX_SHAPES) : NULL;
    if (!stamps) {
        free_drawing(&drawing);
        return is_read && po_fail_memory(board.error);
    }
    custom->stamps = (po_stamps){stamps};
    if (change != PO_REDRAWN) free_drawing(&custom->before);
    if (change == PO_MOVED)
        custom->before = custom->now;
    else
        free_drawing(&custom->now);
    custom->now = drawing;
    custom->advice_count = 0;
    custom->has_focus &= custom->focus < drawing.count;
    pair_shapes(&custom->now, &custom->before);
    return true;
}

void po_custom_board_free(po_custom_board *custom)
{
    free_drawing(&custom->now);
    free_drawing(&custom->before);
    free(custom->stamps.items);
    *custom = (po_custom_board){0};
}

po_fit po_custom_board_fit(const po_custom_board *custom, const po_look *look)
{
    const po_drawing *drawing = &custom->now;
    float scale = fminf(fmaxf(look->width - 2 * MARGIN, 1) / drawing->width,
                        fmaxf(look->height - 2 * MARGIN, 1) / drawing->height);
    return (po_fit){{(look->width - scale * drawing->width) / 2, (look->height - scale * drawing->height) / 2}, scale};
}
