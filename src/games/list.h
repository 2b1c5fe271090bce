/*
 * The one list of built-in games, in the order that menus show them. Whoever includes this defines PO_GAME first.
 * A game NAME lives in the folder NAME, and defines po_NAME_game, po_NAME_bots and po_NAME_scene.
 */
PO_GAME(flappy)
PO_GAME(runner)
PO_GAME(curling)
PO_GAME(paodekuai)
PO_GAME(aeroplane)
PO_GAME(connect4)
