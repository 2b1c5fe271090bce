/*
 * Playout: a Monte Carlo game AI engine. This header has all that it takes to ask the engine and to give it a game's
 * rules and bots. Searches, scenes and nets have headers of their own, which need more of the compiler and of libc.
 */
#ifndef PLAYOUT_PLAYOUT_H
#define PLAYOUT_PLAYOUT_H

#include "playout/bot.h"
#include "playout/bundle.h"
#include "playout/engine.h"
#include "playout/game.h"
#include "playout/math.h"
#include "playout/numbering.h"

#endif
