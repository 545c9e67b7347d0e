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
} signs[] = {{"GBP", "£"}, {"USD CAD AUD NZD MXN", "$"}, {"JPY", "¥"}};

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

void money_format(int64_t amount, const char *currency, char text[MONEY_TEXT_SIZE])
{
    struct currency_code code = currency_code(currency);
    long long whole = amount / units_in_one(code);
    int part = (int)(amount % units_in_one(code));
    if (strcmp(code.text, "GBP") == 0 && whole == 0 && part > 0) {
        snprintf(text, MONEY_TEXT_SIZE, "%dp", part);
        return;
    }
    // Each language has its own place for the euro's sign, and its own decimal mark.
    if (strcmp(code.text, "EUR") == 0 && part > 0) {
        snprintf(text, MONEY_TEXT_SIZE, translate("€%lld.%02d"), whole, part);
        return;
    }
    if (strcmp(code.text, "EUR") == 0) {
        snprintf(text, MONEY_TEXT_SIZE, translate("€%lld"), whole);
        return;
    }
    char number[MONEY_TEXT_SIZE];
    money_format_plain(part > 0 ? amount : whole, part > 0 ? currency : "", number);
    for (int i = 0; code.text[0] != '\0' && i < COUNT_OF(signs); i++) {
        if (strstr(signs[i].codes, code.text)) {
            snprintf(text, MONEY_TEXT_SIZE, "%s%s", signs[i].sign, number);
            return;
        }
    }
    snprintf(text, MONEY_TEXT_SIZE, "%s%s%s", number, code.text[0] != '\0' ? " " : "", code.text);
}
