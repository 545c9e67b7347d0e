// How many games make up a trial. This is between the harness's own files.
#pragma once

void trial_set_seeds(int count);
