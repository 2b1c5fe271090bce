/* Runs a game's trainer. The same seed and number of games give the same file on any machine. */
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "train/trainer.h"

enum { REPORTS = 10, WRONG_CALL = 2 };

void po_write_net(po_net net, int rows, int outputs, int step, FILE *out)
{
    for (const po_net_block *block = net.table; block < po_net_row(net, rows); block++) {
        int unit = block < po_net_row(net, outputs) ? 1 : step;
        po_net_block rounded;
        for (int i = 0; i < PO_NET_WIDTH; i++)
            rounded.weights[i] = (int16_t)(unit * (int)rint((double)block->weights[i] / unit));
        fwrite(&rounded, sizeof rounded, 1, out);
    }
}

static void train(const po_trainer *trainer, const char *seed, long games)
{
    po_rng rng = po_rng_stream(po_hash(seed), "train", 0, 0);
    double start = po_now();
    trainer->begin(&rng);
    for (long played = 1; played <= games; played++) {
        trainer->learn((double)(played - 1) / (double)games, &rng);
        if (played * REPORTS / games == (played - 1) * REPORTS / games) continue;
        fprintf(stderr, "%3ld%%  %4.0f s  ", 100 * played / games, (po_now() - start) / 1000);
        trainer->report(stderr);
        fputc('\n', stderr);
    }
}

int main(int count, char **words)
{
    const po_trainer *trainer = &po_game_trainer;
    const char *seed = count > 1 ? words[1] : "0";
    char *rest = "";
    long games = count > 2 ? strtol(words[2], &rest, 10) : trainer->games;
    if (count > 3 || seed[0] == '-' || *rest || games < 1 || games > INT32_MAX) {
        fprintf(stderr, "usage: %s [SEED [GAMES]] >FILE\nGAMES is a whole number from 1, by default %d.\n", words[0],
                trainer->games);
        return WRONG_CALL;
    }
    fprintf(stderr, "%s, from seed %s and %ld games\n", trainer->what, seed, games);
    train(trainer, seed, games);
    trainer->write(stdout);
    if (fflush(stdout) == 0) return EXIT_SUCCESS;
    fprintf(stderr, "can't write the weights: %s\n", strerror(errno));
    return EXIT_FAILURE;
}
