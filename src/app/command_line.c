// Turns the program's arguments into a command and its options, or says what is wrong with them.
#include "command_line.h"

#include "named_game.h"
#include "platform/display/display.h"
#include "setting_checks.h"

#include <flipcade/text.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_RUN_SECONDS 1e9

static const char usage[] =
    "Usage: flipcade [OPTION...]          run the cabinet\n"
    "       flipcade COMMAND [OPTION...]\n"
    "\n"
    "Commands:\n"
    "  games                list the games, their modes and seats; --json for scripts\n"
    "  displays             list the screens, and say which would be used and why\n"
    "  inputs               list the controllers, then print each action\n"
    "  verify FILE          play a replay unseen; print game, score, level and state hash\n"
    "  check-config [FILE]  print the settings in effect; --sample prints a commented file\n"
    "  check-maze FILE      say whether a maze is playable\n"
    "  new-game NAME        write the sources of a small game, to make your own from\n"
    "  check-game FOLDER    play a game unseen, and say what is wrong with it; or --medals\n"
    "  scores, books        print the high scores or the bookkeeping; --json for scripts\n"
    "  scores --week        print the tables of this week\n"
    "  scores, books --csv  print each score, or each day's takings, for a spreadsheet\n"
    "  contests             list the contests and their winners; --json for scripts\n"
    "  daily DATE           say what that day's challenge is; --content prints its new maze\n"
    "  events               print a line of JSON for each coin, start and so on\n"
    "  backup FOLDER        copy scores, books, settings and your own files to a folder\n"
    "  restore FOLDER       bring a backup back; --check only says whether it is whole\n"
    "  restore --settings FOLDER  take only the settings and files of a backup\n"
    "  pins                 make a key encoder of the GPIO pins that the settings name\n"
    "  restore-console      bring back text mode and the keyboard\n"
    "\n"
    "Options:\n"
    "  --display WHICH      auto, kms[:CONNECTOR], fbdev[:PATH] or headless:WxH@HZ\n"
    "  --game GAME|FOLDER   start this game at once, free; `flipcade games` lists them\n"
    "  --mode MODE          the game's mode (default: its first)\n"
    "  --daily YYYY-MM-DD   start that day's challenge at once, free\n"
    "  --players 1-4        how many play (default: the fewest that the mode takes)\n"
    "  --demo               the autopilot plays every seat, and the program ends with that game\n"
    "  --skill novice|regular|expert  how well the autopilot plays in --demo\n"
    "  --seed N, --level N  the game's random seed and first level\n"
    "  --record FILE        write a replay of the last game\n"
    "  --replay FILE        play a replay, and end with it\n"
    "  --seconds N          end after N seconds on the display's clock\n"
    "  --screenshot FILE    write the last picture as a PNG at the end\n"
    "  --stats FILE         write timing figures as JSON at the end\n"
    "  --audio-out FILE     write the sound of a headless run as a WAV\n"
    "  --config FILE        the settings (default " DEFAULT_CONFIG ")\n"
    "  --set SECTION.KEY=VALUE  override one setting\n"
    "  --state-dir DIR      scores and books (default $STATE_DIRECTORY, else the XDG state "
    "folder)\n"
    "  --kiosk              for the service: nothing quits, and missing hardware is waited for\n"
    "  --help, --version\n"
    "\n"
    "Keys: arrows steer, Left Ctrl or Space fires, 1 or Enter starts, 5 is a coin, P pauses,\n"
    "F2 opens the service menu, F11 shows frame timing, Esc quits.\n";

static int print_usage(const struct options *options __attribute__((unused)))
{
    fputs(usage, stdout);
    return EXIT_SUCCESS;
}

static int print_version(const struct options *options __attribute__((unused)))
{
    puts("flipcade " VERSION);
    return EXIT_SUCCESS;
}

struct command {
    const char *name;
    int (*run)(const struct options *options);
    const char *options; // Those that it takes besides COMMON_OPTIONS.
    const char *needs;   // What must follow it, or NULL.
    bool may_have_file;
};

// Every command takes these, so that a script can pass one set of them to all.
#define COMMON_OPTIONS "config display set state-dir"

static const struct command run_cabinet = {
    "running the cabinet", command_run,
    "audio-out daily demo game kiosk level mode players record "
    "replay screenshot seconds seed skill stats"};

static const struct command commands[] = {
    {"backup", command_backup, "", "a folder"},
    {"books", command_books, "csv json"},
    {"check-config", command_check_config, "kiosk sample", .may_have_file = true},
    {"check-game", command_check_game, "medals mode seconds seed", "a folder"},
    {"check-maze", command_check_maze, "game", "a file"},
    {"contests", command_contests, "json"},
    {"daily", command_daily, "content", "a date"},
    {"displays", command_displays, ""},
    {"events", command_events, ""},
    {"games", command_games, "json"},
    {"inputs", command_inputs, "seconds"},
    {"new-game", command_new_game, "", "a name"},
    {"pins", command_pins, ""},
    {"restore", command_restore, "check settings", .may_have_file = true},
    {"restore-console", command_restore_console, ""},
    {"scores", command_scores, "csv json week"},
    {"verify", command_verify, "game", "a file"},
};

static bool take_number(const char *name, const char *value, long long low, long long high,
                        long long *number, struct error *error)
{
    return span_to_number(span_of(value), low, high, number) ||
           fail(error, "--%s takes a whole number from %lld to %lld, not '%s'", name, low, high,
                value);
}

static bool take_level(struct options *options, const char *value, struct error *error)
{
    long long level = 0;
    bool taken = take_number("level", value, 1, MAX_FIRST_LEVEL, &level, error);
    options->level = (int)level;
    return taken;
}

static bool take_players(struct options *options, const char *value, struct error *error)
{
    long long players = 0;
    bool taken = take_number("players", value, 1, MAX_PLAYERS, &players, error);
    options->players = (int)players;
    return taken;
}

static bool take_seed(struct options *options, const char *value, struct error *error)
{
    long long seed = 0;
    options->has_seed = take_number("seed", value, 0, UINT32_MAX, &seed, error);
    options->seed = (uint32_t)seed;
    return options->has_seed;
}

static bool take_config(struct options *options, const char *value, struct error *error)
{
    (void)error;
    options->config = value;
    options->config_given = true;
    return true;
}

static bool take_seconds(struct options *options, const char *value, struct error *error)
{
    char *end;
    double seconds = strtod(value, &end);
    if (*end != '\0' || !(seconds > 0 && seconds <= LONGEST_RUN_SECONDS)) {
        return fail(error, "--seconds takes a number above 0 and up to %.0f, not '%s'",
                    LONGEST_RUN_SECONDS, value);
    }
    options->duration = max_nanos((nanos)(seconds * SECOND), 1);
    return true;
}

static bool take_override(struct options *options, const char *value, struct error *error)
{
    if (options->override_count == MAX_OVERRIDES) {
        return fail(error, "--set can be given at most %d times", MAX_OVERRIDES);
    }
    options->overrides[options->override_count++] = value;
    return true;
}

static bool set_state_dir(struct options *options, const char *folder, const char *below,
                          struct error *error)
{
    return snprintf(options->state_dir, PATH_MAX, "%s%s", folder, below) < PATH_MAX ||
           fail(error, "the state folder's path is too long");
}

static bool take_state_dir(struct options *options, const char *value, struct error *error)
{
    options->state_dir_given = true;
    return set_state_dir(options, value, "", error);
}

// Has one of the last four: it is a switch, keeps its value, reads it, or is all there is to do.
struct known_option {
    const char *name;
    bool *on;
    const char **text;
    bool (*take)(struct options *options, const char *value, struct error *error);
    int (*answer)(const struct options *options);
};

// The options' values are kept here while the line is read.
static struct options parsed;

static const struct known_option known_options[] = {
    {"audio-out", .text = &parsed.audio_out},
    {"check", &parsed.check},
    {"settings", &parsed.only_settings},
    {"config", .take = take_config},
    {"content", &parsed.content},
    {"csv", &parsed.csv},
    {"daily", .take = take_daily},
    {"demo", &parsed.demo},
    {"display", .text = &parsed.display},
    {"game", .text = &parsed.game_name},
    {"help", .answer = print_usage},
    {"json", &parsed.json},
    {"kiosk", &parsed.kiosk},
    {"level", .take = take_level},
    {"medals", &parsed.medals},
    {"mode", .text = &parsed.mode_name},
    {"players", .take = take_players},
    {"record", .text = &parsed.record},
    {"replay", .text = &parsed.replay},
    {"sample", &parsed.sample},
    {"screenshot", .text = &parsed.screenshot},
    {"seconds", .take = take_seconds},
    {"seed", .take = take_seed},
    {"set", .take = take_override},
    {"skill", .take = take_skill},
    {"state-dir", .take = take_state_dir},
    {"stats", .text = &parsed.stats},
    {"version", .answer = print_version},
    {"week", &parsed.week},
};

// getopt knows an option by its place in the table plus this, which is beyond any letter.
#define FIRST_OPTION 256

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool default_state_dir(struct options *options, struct error *error)
{
    const char *folder = environment("STATE_DIRECTORY");
    if (folder) {
        return take_state_dir(options, folder, error);
    }
    folder = environment("XDG_STATE_HOME");
    if (folder) {
        return set_state_dir(options, folder, "/flipcade", error);
    }
    folder = environment("HOME");
    return folder ? set_state_dir(options, folder, "/.local/state/flipcade", error)
                  : set_state_dir(options, "/var/lib/flipcade", "", error);
}

// The games are listed for this, since game.offer names them.
static bool check_overrides(const struct options *options, struct error *error)
{
    struct settings trial;
    settings_init(&trial);
    trial.check_text = check_text_setting;
    bool are_good = options->override_count == 0 || games_list(options, error);
    for (int i = 0; i < options->override_count && are_good; i++) {
        are_good = settings_override(&trial, options->overrides[i], error);
    }
    return are_good;
}

static bool finish_options(struct options *options, struct error *error)
{
    bool headless;
    if (!display_check_target(options->display, &headless, error)) {
        return false;
    }
    if (options->csv && options->json) {
        return fail(error, "choose one of --csv and --json");
    }
    if (options->audio_out && !headless) {
        return fail(error, "--audio-out needs --display headless:WxH@HZ");
    }
    if (options->replay && (options->has_seed || starts_a_game(options))) {
        return fail(error,
                    "a replay sets its own game, so --replay takes no --daily, --demo, --mode, "
                    "--players, --seed or --level, and --game only with a folder");
    }
    if (options->challenge_day &&
        (options->game_name || options->mode_name || options->has_seed || options->level)) {
        return fail(
            error, "the date sets the game, so --daily takes no --game, --mode, --seed or --level");
    }
    if (options->skill != SKILL_DEMO && !options->demo) {
        return fail(error, "--skill needs --demo");
    }
    struct named_game named;
    // A command that takes a game's folder finds the mode in that.
    if ((options->game_name || (starts_a_game(options) && !options->file)) &&
        !(games_list(options, error) && find_named_game(options, &named, error))) {
        return false;
    }
    return check_overrides(options, error) &&
           (options->state_dir_given || default_state_dir(options, error));
}

static bool has_word(const char *words, const char *word)
{
    bool found = false;
    for (struct span rest = span_of(words); rest.length > 0;) {
        found |= span_is(span_take(&rest, ' '), word);
    }
    return found;
}

static const struct command *find_command(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}

// `words` are the arguments that are not options. `given` is in the order of known_options.
static bool choose_command(struct command_line *line, char **words, int word_count,
                           const bool *given, struct error *error)
{
    const struct command *command = word_count > 0 ? find_command(words[0]) : &run_cabinet;
    if (!command) {
        return fail(error, "there is no command '%s'", words[0]);
    }
    if (command->needs && word_count < 2) {
        return fail(error, "%s needs %s", command->name, command->needs);
    }
    int most_words = command->needs || command->may_have_file ? 2 : 1;
    if (word_count > most_words) {
        return fail(error, "%s does not take '%s'", command->name, words[most_words]);
    }
    for (int i = 0; i < COUNT_OF(known_options); i++) {
        const char *name = known_options[i].name;
        if (given[i] && !has_word(COMMON_OPTIONS, name) && !has_word(command->options, name)) {
            return fail(error, "--%s does not go with %s", name, command->name);
        }
    }
    line->command = command->run;
    line->options.file = word_count > 1 ? words[1] : NULL;
    return true;
}

// `word` is the last one that getopt has finished with, which is not so for the x of -xy.
static bool refuse_option(const char *word, struct error *error)
{
    if (optopt >= FIRST_OPTION) {
        return fail(error, "--%s takes no value", known_options[optopt - FIRST_OPTION].name);
    }
    return optopt == 0 ? fail(error, "there is no option '%s'", word)
                       : fail(error, "there is no option '-%c'", optopt);
}

static bool take_option(const struct known_option *option, const char *value, struct error *error)
{
    if (option->on) {
        *option->on = true;
        return true;
    }
    if (!value || !*value) {
        return fail(error, "--%s needs a value", option->name);
    }
    if (option->text) {
        *option->text = value;
        return true;
    }
    return option->take(&parsed, value, error);
}

bool command_line_parse(struct command_line *line, int count, char **arguments, struct error *error)
{
    struct option for_getopt[COUNT_OF(known_options) + 1] = {0};
    for (int i = 0; i < COUNT_OF(known_options); i++) {
        const struct known_option *option = &known_options[i];
        for_getopt[i] = (struct option){
            option->name, option->text || option->take ? required_argument : no_argument, NULL,
            FIRST_OPTION + i};
    }
    parsed = (struct options){.display = "auto", .config = DEFAULT_CONFIG, .skill = SKILL_DEMO};
    bool given[COUNT_OF(known_options)] = {false};
    optind = 0;
    for (int found; (found = getopt_long(count, arguments, ":h", for_getopt, NULL)) != -1;) {
        if (found == '?') {
            return refuse_option(arguments[optind - 1], error);
        }
        int place = (found == ':' ? optopt : found) - FIRST_OPTION;
        if (found == 'h' || known_options[place].answer) {
            *line = (struct command_line){.command = found == 'h' ? print_usage
                                                                  : known_options[place].answer};
            return true;
        }
        given[place] = true;
        if (!take_option(&known_options[place], found == ':' ? NULL : optarg, error)) {
            return false;
        }
    }
    line->options = parsed;
    return choose_command(line, arguments + optind, count - optind, given, error) &&
           finish_options(&line->options, error);
}
