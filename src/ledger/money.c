// Writes amounts of money.
#include "gfx/scene/scene.h"
#include "takings.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <inttypes.h>
#include <string.h>

// ISO 4217 gives these no smaller unit, or a thousandth. The others have a hundredth.
#define WITHOUT_DECIMALS "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"
#define WITH_THREE_DECIMALS "BHD IQD JOD KWD LYD OMR TND"

static const struct {
    const char *codes, *sign;
} signs[] = {{"EUR", "€"}, {"GBP", "£"}, {"USD CAD AUD NZD MXN", "$"}, {"JPY", "¥"}};

struct currency_code currency_code(const char *currency)
{
    struct currency_code code = {0};
    for (int i = 0; i < 3 && isalpha((unsigned char)currency[i]); i++) {
        code.text[i] = (char)toupper((unsigned char)currency[i]);
    }
    return strlen(code.text) == 3 && currency[3] == '\0' ? code : (struct currency_code){0};
}

static int decimals_of(struct currency_code code)
{
    return strstr(WITHOUT_DECIMALS, code.text) ? 0 : strstr(WITH_THREE_DECIMALS, code.text) ? 3 : 2;
}

static int units_in_one(struct currency_code code)
{
    static const int powers[] = {1, 10, 100, 1000};
    return powers[decimals_of(code)];
}

void money_format_plain(int64_t amount, const char *currency, char text[MONEY_TEXT_SIZE])
{
    struct currency_code code = currency_code(currency);
    int one = units_in_one(code);
    if (one == 1) {
        snprintf(text, MONEY_TEXT_SIZE, "%" PRId64, amount);
    } else {
        snprintf(text, MONEY_TEXT_SIZE, "%" PRId64 ".%0*d", amount / one, decimals_of(code),
                 (int)(amount % one));
    }
}

static const char *sign_of(struct currency_code code)
{
    for (int i = 0; code.text[0] != '\0' && i < COUNT_OF(signs); i++) {
        if (strstr(signs[i].codes, code.text)) {
            return signs[i].sign;
        }
    }
    return NULL;
}

// With the marks that `example` has for the thousands and the decimals.
static void write_number(int64_t amount, struct currency_code code, const char *example,
                         char text[MONEY_TEXT_SIZE])
{
    const char *one = strchr(example, '1'), *thousand = strstr(example, "000");
    int mark_size = one && thousand > one ? min_int((int)(thousand - one) - 1, 3) : 0;
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, amount / units_in_one(code)), used = 0;
    for (int i = 0; i < count && used < MONEY_TEXT_SIZE - 9; i++) {
        bool ends_group = i < count - 1 && (count - i) % 3 == 1;
        used += sprintf(text + used, "%c%.*s", digits[i], ends_group ? mark_size : 0,
                        one ? one + 1 : "");
    }
    int part = (int)(amount % units_in_one(code));
    if (part > 0) {
        sprintf(text + used, "%c%0*d", thousand && thousand[3] == ',' ? ',' : '.',
                decimals_of(code), part);
    }
}

void money_format(int64_t amount, const char *currency, char text[MONEY_TEXT_SIZE])
{
    // Translators: an amount of money as your language writes it. Keep the word {sign}.
    const char *example = translate("{sign}1,000.00");
    struct currency_code code = currency_code(currency);
    const char *sign = sign_of(code);
    bool sign_is_first = sign && example[0] == '{';
    if (sign_is_first && strcmp(code.text, "GBP") == 0 && amount > 0 && amount < 100) {
        snprintf(text, MONEY_TEXT_SIZE, "%dp", (int)amount);
        return;
    }
    char number[MONEY_TEXT_SIZE];
    write_number(amount, code, example, number);
    if (sign_is_first) {
        snprintf(text, MONEY_TEXT_SIZE, "%s%.34s", sign, number);
    } else {
        snprintf(text, MONEY_TEXT_SIZE, "%.34s%s%s", number, code.text[0] ? " " : "",
                 sign ? sign : code.text);
    }
}
