// The service menu's pages of the books: cash-up with its chart, by day, by game, and the totals.
#include "figures.h"
#include "menu.h"

#include <inttypes.h>

#define CHART_DAYS 14
#define LISTED_DAYS 12
#define GAMES_ON_A_PAGE 9

static struct figures begin_amounts(struct scene *scene, struct rect area, int lines)
{
    struct figures figures = figures_begin(scene, area, lines + 1, 3, 0.64F);
    figures_headings(&figures,
                     (const char *[]){translate("COINS"), translate("MONEY"), translate("PLAYS")});
    return figures;
}

static void add_amounts(struct figures *figures, const struct service *service, const char *label,
                        struct amounts amounts)
{
    char coins[24], money[MONEY_TEXT_SIZE] = "-", plays[24];
    snprintf(coins, sizeof coins, "%" PRId64, amounts.coins);
    snprintf(plays, sizeof plays, "%" PRId64, amounts.plays);
    if (amounts.money != 0) {
        money_format(amounts.money, service->settings->coins_currency, money);
    }
    figures_line(figures, label, (const char *[]){coins, money, plays});
}

static void describe_note(struct scene *scene, struct rect area, const char *note)
{
    scene_paragraph(scene,
                    (struct label){rect_centre(area).x, area.y + 14, TEXT_SMALL, THEME_WHITE,
                                   .max_width = area.width},
                    "%s", note);
}

static void describe_no_clock(struct scene *scene, struct rect area)
{
    describe_note(scene, area,
                  translate("The clock is not right, so new takings get no date. You can set it "
                            "under Cabinet."));
}

// A bar for each day. It shows money if there is any, else coins, and in free play the plays.
static void describe_chart(struct scene *scene, const struct takings *takings, struct rect area)
{
    int first_day = takings->today - CHART_DAYS + 1;
    struct amounts sum = takings_sum(takings, first_day, takings->today);
    int64_t heights[CHART_DAYS], highest = 1;
    for (int i = 0; i < CHART_DAYS; i++) {
        struct amounts day = takings_sum(takings, first_day + i, first_day + i);
        heights[i] = sum.money > 0 ? day.money : sum.coins > 0 ? day.coins : day.plays;
        highest = heights[i] > highest ? heights[i] : highest;
    }
    theme_panel(scene, area, THEME_CYAN);
    scene_text(scene,
               (struct label){area.x + 8, area.y + 9, TEXT_SMALL, THEME_MUTED, ALIGN_LEFT,
                              area.width - 16},
               "%s",
               sum.money > 0   ? translate("Money in the last 14 days")
               : sum.coins > 0 ? translate("Coins in the last 14 days")
                               : translate("Plays in the last 14 days"));

    float pitch = (area.width - 12) / CHART_DAYS;
    float floor = area.y + area.height - 15, room = area.height - 33;
    for (int i = 0; i < CHART_DAYS; i++) {
        float x = area.x + 6 + i * pitch;
        float height = fmaxf(room * (float)heights[i] / (float)highest, 1);
        colour tint = i == CHART_DAYS - 1 ? THEME_GOLD : THEME_CYAN;
        scene_fill(scene, (struct fill){{x + 2, floor - height, pitch - 4, height}, tint});
        struct tm date;
        gmtime_r(&(time_t){(time_t)(first_day + i) * 24 * 60 * 60}, &date);
        scene_text(scene, (struct label){x + pitch / 2, floor + 7, TEXT_SMALL, THEME_WHITE}, "%d",
                   date.tm_mday);
    }
}

static void describe_cash_up(const struct service *service, struct scene *scene, struct rect area)
{
    const struct takings *takings = &service->archive->takings;
    int today = takings->today, monday = today == NO_DAY ? NO_DAY : first_day_of_week(today);
    const struct {
        const char *label;
        int first, last;
    } periods[] = {
        {translate("Today"), today, today},
        {translate("Yesterday"), today - 1, today - 1},
        {translate("This week"), monday, today},
        {translate("Last week"), monday - 7, monday - 1},
    };
    struct rect top = {area.x, area.y, area.width, area.height * 0.52F};
    int dated = today == NO_DAY ? 0 : COUNT_OF(periods);
    struct figures figures = begin_amounts(scene, top, dated + 1);
    for (int i = 0; i < dated; i++) {
        add_amounts(&figures, service, periods[i].label,
                    takings_sum(takings, periods[i].first, periods[i].last));
    }
    add_amounts(&figures, service, translate("No date"), takings->undated);
    float below = figures.line.y + 9;
    struct rect rest = {area.x, below, area.width, area.y + area.height - below};
    if (today == NO_DAY) {
        describe_no_clock(scene, rest);
    } else {
        describe_chart(scene, takings, rest);
    }
}

static void describe_days(const struct service *service, struct scene *scene, struct rect area)
{
    const struct takings *takings = &service->archive->takings;
    if (takings->today == NO_DAY) {
        describe_no_clock(scene, area);
        return;
    }
    struct figures figures = begin_amounts(scene, area, LISTED_DAYS);
    for (int day = takings->today; day > takings->today - LISTED_DAYS; day--) {
        char date[DAY_TEXT_SIZE];
        day_format(day, date);
        add_amounts(&figures, service, date, takings_sum(takings, day, day));
    }
}

static const char *game_title(const struct lineup *lineup, const char *id)
{
    for (int i = 0; i < lineup->count; i++) {
        if (span_is(span_of(id), lineup->offers[i].game->id)) {
            return translate(lineup->offers[i].game->title);
        }
    }
    return id;
}

// Many games take several pages.
static void describe_games(const struct service *service, struct scene *scene, struct rect area,
                           int page, bool this_week)
{
    const struct takings *takings = &service->archive->takings;
    if (this_week && takings->today == NO_DAY) {
        describe_no_clock(scene, area);
        return;
    }
    const struct game_takings *games = &takings->games[page * GAMES_ON_A_PAGE];
    int count = min_int(takings->game_count - page * GAMES_ON_A_PAGE, GAMES_ON_A_PAGE);
    struct figures figures = begin_amounts(scene, area, count + 1);
    for (int i = 0; i < count; i++) {
        add_amounts(&figures, service, game_title(service->lineup, games[i].id),
                    this_week ? games[i].this_week : games[i].ever);
    }
    const int64_t *counts = service->archive->records.books.lifetime.counts;
    add_amounts(&figures, service, translate("In all"),
                this_week ? takings_sum(takings, first_day_of_week(takings->today), takings->today)
                          : (struct amounts){counts[COUNTER_COINS], counts[COUNTER_MONEY],
                                             counts[COUNTER_PLAYS]});
    area.y = figures.line.y + 2;
    describe_note(scene, area, translate("A coin counts for a game when its credit is played."));
}

static void describe_totals(const struct service *service, struct scene *scene, struct rect area)
{
    const struct books *books = &service->archive->records.books;
    struct figures figures = figures_begin(scene, area, COUNTER_LINES + 3, 2, 0.56F);
    figures_headings(&figures, (const char *[]){translate("LIFETIME"), translate("SINCE RESET")});
    char money[2][MONEY_TEXT_SIZE];
    money_format(books->lifetime.counts[COUNTER_MONEY], service->settings->coins_currency,
                 money[0]);
    money_format(books->period.counts[COUNTER_MONEY], service->settings->coins_currency, money[1]);
    figures_line(&figures, translate("Money"), (const char *[]){money[0], money[1]});
    for (int i = 0; i < COUNTER_LINES; i++) {
        struct counter_line lifetime = counter_line(&books->lifetime, i);
        struct counter_line period = counter_line(&books->period, i);
        figures_line(&figures, translate(lifetime.label),
                     (const char *[]){lifetime.value, period.value});
    }
    figures_value(&figures, translate("Credits waiting"), "%" PRId64, books->credits);
}

enum section { CASH_UP, BY_DAY, GAMES_THIS_WEEK, GAMES_IN_ALL, TOTALS, SECTION_COUNT };

static int pages_in(const struct service *service, enum section section)
{
    int games = service->archive->takings.game_count;
    bool lists_games = section == GAMES_THIS_WEEK || section == GAMES_IN_ALL;
    return lists_games && games > 0 ? (games + GAMES_ON_A_PAGE - 1) / GAMES_ON_A_PAGE : 1;
}

static int page_count(const struct service *service)
{
    int count = 0;
    for (enum section section = 0; section < SECTION_COUNT; section++) {
        count += pages_in(service, section);
    }
    return count;
}

static struct answer tick_books(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    int step = pressed_onwards(tick->presses);
    if (step != 0) {
        service->page = wrap_int(service->page + step, page_count(service));
        cues_play(tick->cues, "cabinet/move");
    }
    return menu_tick_report(state, tick);
}

static void describe_books(const void *state, const struct view *view)
{
    static const char *const titles[SECTION_COUNT] = {
        TRANSLATABLE("CASH-UP"), TRANSLATABLE("BY DAY"), TRANSLATABLE("GAMES THIS WEEK"),
        TRANSLATABLE("GAMES IN ALL"), TRANSLATABLE("TOTALS")};
    const struct service *service = state;
    enum section section = CASH_UP;
    int page = service->page;
    while (section < TOTALS && page >= pages_in(service, section)) {
        page -= pages_in(service, section++);
    }
    struct rect area = service_frame(view, translate(titles[section]),
                                     translate("LEFT, RIGHT: PAGE     FIRE: BACK"));
    scene_text(
        view->scene,
        (struct label){area.x + area.width, area.y - 12, TEXT_SMALL, THEME_MUTED, ALIGN_RIGHT},
        "%d/%d", service->page + 1, page_count(service));
    ui_touch_action(view, area, ACTION_RIGHT);
    switch (section) {
    case CASH_UP:
        describe_cash_up(service, view->scene, area);
        break;
    case BY_DAY:
        describe_days(service, view->scene, area);
        break;
    case TOTALS:
        describe_totals(service, view->scene, area);
        break;
    default:
        describe_games(service, view->scene, area, page, section == GAMES_THIS_WEEK);
    }
}

const struct screen books_screen = {"books", tick_books, describe_books, GROUP_SERVICE};
