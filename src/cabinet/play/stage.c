// Starts and draws the game on the screen.
#include "stage.h"

#include "game/game_calls.h"
#include <assert.h>

void stage_init(struct stage *stage, const struct cabinet_setup *setup, const struct lineup *lineup,
                const struct archive *archive, const struct showcases *showcases)
{
    stage->settings = setup->settings;
    stage->machine = setup->machine;
    stage->showcases = showcases;
    stage->lineup = lineup;
    stage->archive = archive;
    session_init(&stage->session);
    session_init(&stage->record);
}

void stage_finish(struct stage *stage)
{
    session_finish(&stage->session);
    session_finish(&stage->record);
}

static void add_files(struct game_content *to, const struct game_mode *mode, bool owners)
{
    int count = mode->content ? mode->content->count : 0;
    for (int i = 0; i < count; i++) {
        if ((i >= count - mode->owners_files) == owners) {
            to->files[to->count++] = mode->content->files[i];
        }
    }
}

// Puts the owner's files after the game's, before them or in their place.
static struct game_content arranged(const struct game_mode *mode, enum own_mazes place)
{
    struct game_content result = {0};
    add_files(&result, mode, place != OWN_MAZES_AFTER);
    if (place != OWN_MAZES_ALONE || result.count == 0) {
        add_files(&result, mode, place == OWN_MAZES_AFTER);
    }
    return result;
}

// Also sets the content.
static struct game_options options_for(struct stage *stage, struct order order, uint32_t seed,
                                       int level)
{
    const struct game_mode *mode = order.offer->mode;
    if (order.challenge_day != 0) {
        struct challenge challenge =
            challenge_of_day(stage->lineup->catalogue, order.challenge_day);
        assert(challenge.mode == mode);
        stage->content = challenge_content(&challenge, stage->new_content);
        return challenge_options(&challenge);
    }
    struct terms terms = terms_of_play(stage->archive, order.offer->game, mode);
    stage->content = arranged(mode, stage->settings->game_own_mazes);
    return (struct game_options){.seed = seed,
                                 .first_level = level,
                                 .lives = terms.lives,
                                 .extra_life_score = terms.extra_life_score,
                                 .difficulty = terms.difficulty,
                                 .rules_version = mode->rules_version};
}

bool stage_start(struct stage *stage, struct order order, uint32_t seed, int level,
                 struct error *error)
{
    const struct game_mode *mode = order.offer->mode;
    game_load(order.offer->game, GAME_WHOLE);
    struct game_options options = options_for(stage, order, seed, level);
    options.seats = mode->open ? order.seats : FIRST_SEATS(seat_count(order.seats));
    options.tall = mode->has_tall_field && stage->machine->tall;
    // A game is not scored apart for an assist that it has no use for.
    options.assists = order.assists & (mode->firing == FIRE_SELDOM ? ~(unsigned)ASSIST_FIRE : ~0U);
    stage->attended = stage->has_pace = false;
    stage->is_new =
        session_start(&stage->session, order.offer->game, mode, &options, &stage->content, error);
    stage->session.challenge_day = order.challenge_day;
    return stage->is_new;
}

bool stage_start_demo(struct stage *stage, struct order order, uint32_t seed, int level)
{
    return game_load(order.offer->game, GAME_WHOLE) && order.offer->mode->code.autopilot &&
           stage_start(stage, order, seed, level, &(struct error){0});
}

void stage_step_demo(struct stage *stage, struct game_output *output)
{
    struct game_input input = {0};
    session_autopilot(&stage->session, SKILL_DEMO, &input);
    session_step(&stage->session, &input, output);
}

bool stage_start_replay(struct stage *stage, struct bytes file)
{
    stage->attended = stage->has_pace = false;
    stage->is_new =
        playback_start(&stage->playback, file, &stage->lineup->catalogue, &stage->session) &&
        game_load(stage->session.type, GAME_WHOLE);
    return stage->is_new;
}

void stage_race_record(struct stage *stage)
{
    struct bytes best = showcase_of(stage->showcases, session_table(&stage->session).text);
    stage->has_pace =
        stage->session.mode->races_record && best.size > 0 &&
        playback_start(&stage->record_playback, best, &stage->lineup->catalogue, &stage->record);
    stage_keep_pace(stage);
}

void stage_keep_pace(struct stage *stage)
{
    struct playback *playback = &stage->record_playback;
    while (stage->has_pace && stage->record.ticks < stage->session.ticks &&
           playback_step(playback, &stage->record, &(struct game_output){0})) {
    }
    stage->has_pace &= playback->state == PLAYBACK_PLAYING || playback->state == PLAYBACK_ENDED;
}

int64_t stage_time_left(const struct stage *stage)
{
    int minutes = stage->settings->game_time_limit_minutes;
    return minutes > 0 ? MINUTES(minutes) - stage->session.ticks : INT64_MAX;
}

seat_set stage_places_on_offer(const struct stage *stage)
{
    const struct game_status *status = &stage->session.status;
    bool ends_soon = status->over || stage_time_left(stage) < FAIR_TICKS ||
                     (status->final_ticks > 0 && status->final_ticks < FAIR_TICKS);
    return stage->attended && !ends_soon ? status->open_seats : 0;
}

static int32_t best_of_people(const struct game_status *status)
{
    int32_t best = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        best = status->players & SEAT(seat) ? max_int(best, status->scores[seat]) : best;
    }
    return best;
}

int32_t stage_score(const struct stage *stage)
{
    const struct game_status *status = &stage->session.status;
    return stage->session.mode->company == COMPANY_IN_TURNS ? status->scores[status->turn]
                                                            : best_of_people(status);
}

struct game_view stage_view(const struct stage *stage, float blend)
{
    const struct session *session = &stage->session;
    return (struct game_view){
        .blend = blend,
        .calm = stage->settings->display_calm || (session->options.assists & ASSIST_CALM),
        .cocktail = stage->settings->cabinet_cocktail,
        .best_score = board_of_game(stage->lineup, stage->archive, session).table->rows[0].points,
        .unattended = !stage->attended,
        .invited = stage_places_on_offer(stage),
        .has_pace = stage->has_pace,
        .record_pace = best_of_people(&stage->record.status),
    };
}

void stage_describe(const struct stage *stage, float blend, struct scene *scene)
{
    struct game_view view = stage_view(stage, blend);
    game_draw(&stage->session, &view, scene);
}
