// flash_share GAME MODE HANDS WIDTH HEIGHT SEED LEVEL SECONDS
//
// Plays one game and prints the largest share of a 10-degree field that ever flashed too fast, and
// the second at which it first went over the limit, or ended.
#include "check/flashes.h"
#include "chosen_trial.h"

#include <stdio.h>

int main(int count, char **arguments)
{
    if (count != 1 + TRIAL_ARGUMENTS) {
        log_error("usage: %s GAME MODE HANDS WIDTH HEIGHT SEED LEVEL SECONDS", arguments[0]);
        return 2;
    }
    struct trial trial;
    struct error error;
    float worst = 0;
    if (!measure_flashes(&trial, choose_trial(&trial, arguments), FLASHING_SHARE_ALLOWED, &worst,
                         &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    printf("%.4f %.2f\n", worst, (double)trial.session.ticks / TICKS_PER_SECOND);
    trial_finish(&trial);
    return EXIT_SUCCESS;
}
