/* Playout: a Monte Carlo game AI engine. This header includes the whole public interface. */
#ifndef PLAYOUT_PLAYOUT_H
#define PLAYOUT_PLAYOUT_H

#include "playout/bot.h"
#include "playout/engine.h"
#include "playout/game.h"
#include "playout/math.h"
#include "playout/numbering.h"

#endif
