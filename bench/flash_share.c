// flash_share GAME MODE HANDS WIDTH HEIGHT SEED LEVEL SECONDS
//
// Plays one game and prints the largest share of a 10-degree field that ever flashed too fast.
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
    if (!measure_flashes(&trial, choose_trial(&trial, arguments), 1, &worst, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    printf("%.4f\n", worst);
    trial_finish(&trial);
    return EXIT_SUCCESS;
}
