// Turns the program's arguments into a command and its options, or says what is wrong with them.
#include "command_line.h"

#include "named_game.h"

#include <flipcade/base/text.h>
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
    "  scores, books        print the high scores or the bookkeeping; --json for scripts\n"
    "  scores --week        print the tables of this week\n"
    "  books --csv          print the takings of each day, for a spreadsheet\n"
    "  backup FOLDER        copy scores, books, settings and your own files to a folder\n"
    "  restore FOLDER       bring a backup back; --check only says whether it is whole\n"
    "  restore-console      bring back text mode and the keyboard\n"
    "\n"
    "Options:\n"
    "  --display WHICH      auto, kms[:CONNECTOR], fbdev[:PATH] or headless:WxH@HZ\n"
    "  --game GAME          start this game at once, free; `flipcade games` lists them\n"
    "  --mode MODE          the game's mode (default classic)\n"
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

// An option's letter here is only its name in this file: there are no short options but -h.
static const struct option long_options[] = {
    {"audio-out", required_argument, NULL, 'a'},
    {"check", no_argument, NULL, 'K'},
    {"config", required_argument, NULL, 'c'},
    {"csv", no_argument, NULL, 'C'},
    {"demo", no_argument, NULL, 'm'},
    {"display", required_argument, NULL, 'd'},
    {"game", required_argument, NULL, 'g'},
    {"help", no_argument, NULL, 'h'},
    {"json", no_argument, NULL, 'j'},
    {"kiosk", no_argument, NULL, 'k'},
    {"level", required_argument, NULL, 'l'},
    {"mode", required_argument, NULL, 'M'},
    {"players", required_argument, NULL, 'P'},
    {"record", required_argument, NULL, 'w'},
    {"replay", required_argument, NULL, 'r'},
    {"sample", no_argument, NULL, 'e'},
    {"screenshot", required_argument, NULL, 'p'},
    {"seconds", required_argument, NULL, 't'},
    {"seed", required_argument, NULL, 'n'},
    {"set", required_argument, NULL, 's'},
    {"skill", required_argument, NULL, 'S'},
    {"state-dir", required_argument, NULL, 'f'},
    {"stats", required_argument, NULL, 'o'},
    {"version", no_argument, NULL, 'v'},
    {"week", no_argument, NULL, 'W'},
    {0},
};

// Every command takes these, so that a script can pass one set of them to all.
#define COMMON_OPTIONS "cdfhsv"

static const struct command {
    const char *name;
    int (*run)(const struct options *options);
    int least_files, most_files;
    const char *options;
} commands[] = {
    {"", command_run, 0, 0, "amgklwrptnoMPS"},
    {"backup", command_backup, 1, 1, ""},
    {"books", command_books, 0, 0, "jC"},
    {"check-config", command_check_config, 0, 1, "ek"},
    {"check-maze", command_check_maze, 1, 1, ""},
    {"displays", command_displays, 0, 0, ""},
    {"games", command_games, 0, 0, "j"},
    {"inputs", command_inputs, 0, 0, "t"},
    {"restore", command_restore, 0, 1, "K"},
    {"restore-console", command_restore_console, 0, 0, ""},
    {"scores", command_scores, 0, 0, "jW"},
    {"verify", command_verify, 1, 1, ""},
};

static const char *name_of(int letter)
{
    const struct option *option = long_options;
    while (option->val != letter) {
        option++;
    }
    return option->name;
}

static bool take_number(int letter, const char *value, long long low, long long high,
                        long long *number, struct error *error)
{
    return span_to_number(span_of(value), low, high, number) ||
           fail(error, "--%s takes a whole number from %lld to %lld, not '%s'", name_of(letter),
                low, high, value);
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
    struct settings trial;
    settings_init(&trial);
    trial.check_text = check_text_setting;
    options->overrides[options->override_count++] = value;
    return settings_override(&trial, value, error);
}

static bool take_state_dir(struct options *options, const char *folder, const char *below,
                           struct error *error)
{
    return snprintf(options->state_dir, PATH_MAX, "%s%s", folder, below) < PATH_MAX ||
           fail(error, "the state folder's path is too long");
}

static bool take_option(struct options *options, int letter, const char *value, struct error *error)
{
    const char **const paths[] = {
        ['a'] = &options->audio_out, ['c'] = &options->config,     ['d'] = &options->display,
        ['o'] = &options->stats,     ['p'] = &options->screenshot, ['r'] = &options->replay,
        ['w'] = &options->record,
    };
    long long number = 0;
    bool taken = true;
    switch (letter) {
    case 'f':
        return take_state_dir(options, value, "", error);
    case 'g':
        return take_game(options, value, error);
    case 'M':
        options->mode_name = value;
        break;
    case 'P':
        taken = take_number(letter, value, 1, MAX_PLAYERS, &number, error);
        options->players = (int)number;
        break;
    case 'S':
        return take_skill(options, value, error);
    case 's':
        return take_override(options, value, error);
    case 't':
        return take_seconds(options, value, error);
    case 'l':
        taken = take_number(letter, value, 1, MAX_FIRST_LEVEL, &number, error);
        options->level = (int)number;
        break;
    case 'n':
        taken = take_number(letter, value, 0, UINT32_MAX, &number, error);
        options->seed = (uint32_t)number;
        break;
    default:
        *paths[letter] = value;
    }
    return taken;
}

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool default_state_dir(struct options *options, struct error *error)
{
    const char *folder = environment("STATE_DIRECTORY");
    if (folder) {
        options->state_dir_given = true;
        return take_state_dir(options, folder, "", error);
    }
    folder = environment("XDG_STATE_HOME");
    if (folder) {
        return take_state_dir(options, folder, "/flipcade", error);
    }
    folder = environment("HOME");
    return folder ? take_state_dir(options, folder, "/.local/state/flipcade", error)
                  : take_state_dir(options, "/var/lib/flipcade", "", error);
}

// `given` is indexed by the options' letters.
static bool finish_options(struct options *options, const bool *given, struct error *error)
{
    options->json = given['j'];
    options->csv = given['C'];
    options->week = given['W'];
    options->check = given['K'];
    options->sample = given['e'];
    options->kiosk = given['k'];
    options->demo = given['m'];
    options->has_seed = given['n'];
    options->config_given = given['c'];
    options->state_dir_given = given['f'];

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
    if (options->replay &&
        (given['m'] || given['g'] || given['n'] || given['l'] || given['M'] || given['P'])) {
        return fail(error, "a replay sets its own game, so --replay takes no --demo, --game, "
                           "--mode, --players, --seed or --level");
    }
    if (given['S'] && !given['m']) {
        return fail(error, "--skill needs --demo");
    }
    bool starts_game = given['g'] || given['m'] || given['l'] || given['M'] || given['P'];
    if (starts_game && !settle_named_game(options, error)) {
        return false;
    }
    return given['f'] || default_state_dir(options, error);
}

static bool choose_command(struct command_line *line, char **words, int word_count,
                           const bool *given, struct error *error)
{
    const struct command *command = commands;
    while (word_count > 0 && (!*command->name || strcmp(command->name, words[0]) != 0)) {
        if (++command == commands + COUNT_OF(commands)) {
            return fail(error, "there is no command '%s'", words[0]);
        }
    }
    int files = max_int(word_count - 1, 0);
    if (files < command->least_files) {
        return fail(error, "%s needs a %s", command->name,
                    command->run == command_backup ? "folder" : "file");
    }
    if (files > command->most_files) {
        return fail(error, "%s does not take '%s'", command->name, words[command->most_files + 1]);
    }
    for (const struct option *option = long_options; option->name; option++) {
        if (given[option->val] && !strchr(COMMON_OPTIONS, option->val) &&
            !strchr(command->options, option->val)) {
            return fail(error, "--%s does not go with %s", option->name,
                        *command->name ? command->name : "running the cabinet");
        }
    }
    line->command = command->run;
    line->options.file = files > 0 ? words[1] : NULL;
    return true;
}

// `word` is the last one that getopt has finished with, which is not so for the x of -xy.
static bool refuse_option(const char *word, struct error *error)
{
    if (optopt == 0) {
        return fail(error, "there is no option '%s'", word);
    }
    for (const struct option *option = long_options; option->name; option++) {
        if (option->val == optopt && option->has_arg == no_argument && strchr(word, '=')) {
            return fail(error, "--%s takes no value", option->name);
        }
    }
    return fail(error, "there is no option '-%c'", optopt);
}

bool command_line_parse(struct command_line *line, int count, char **arguments, struct error *error)
{
    *line = (struct command_line){
        .options = {.display = "auto", .config = DEFAULT_CONFIG, .level = 1, .skill = SKILL_DEMO}};
    bool given[128] = {false};
    optind = 0;
    for (int letter; (letter = getopt_long(count, arguments, ":h", long_options, NULL)) != -1;) {
        if (letter == '?') {
            return refuse_option(arguments[optind - 1], error);
        }
        if (letter == ':' || (optarg && !*optarg)) {
            return fail(error, "--%s needs a value", name_of(letter == ':' ? optopt : letter));
        }
        if (letter == 'h' || letter == 'v') {
            line->command = letter == 'h' ? print_usage : print_version;
            return true;
        }
        given[letter] = true;
        if (optarg && !take_option(&line->options, letter, optarg, error)) {
            return false;
        }
    }
    return choose_command(line, arguments + optind, count - optind, given, error) &&
           finish_options(&line->options, given, error);
}
