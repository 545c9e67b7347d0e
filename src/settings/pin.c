// A PIN is four digits where an owner writes it, and a hash of crypt(3) wherever we store it.
#include "private.h"

#include <crypt.h>
#include <ctype.h>
#include <string.h>

// SHA-512. The newer methods take 16 MB of memory, and four digits would be no safer for it.
#define METHOD "$6$"

// "*" if the setting is no good. Not crypt_r(), which AddressSanitizer replaces with a crash.
static const char *hash_of(const char *digits, const char *setting, struct crypt_data *work)
{
    const char *hash = crypt_rn(digits, setting, work, sizeof *work);
    return hash ? hash : "*";
}

bool is_pin(struct span text)
{
    bool all_digits = text.length == PIN_LENGTH;
    for (int i = 0; all_digits && i < text.length; i++) {
        all_digits = isdigit((unsigned char)text.start[i]);
    }
    return all_digits;
}

bool is_pin_hash(const char *text)
{
    return strncmp(text, METHOD, strlen(METHOD)) == 0 && strlen(strrchr(text, '$')) == 1 + 86;
}

void pin_hash(struct span pin, int64_t salt, char hash[PIN_HASH_SIZE])
{
    char digits[PIN_LENGTH + 1], setting[32];
    snprintf(digits, sizeof digits, "%.*s", pin.length, pin.start);
    snprintf(setting, sizeof setting, METHOD "%llx", (unsigned long long)salt);
    struct crypt_data work = {0};
    snprintf(hash, PIN_HASH_SIZE, "%s", hash_of(digits, setting, &work));
}

bool pin_matches(const char *typed, const char *pin)
{
    struct crypt_data work = {0};
    return strcmp(is_pin_hash(pin) ? hash_of(typed, pin, &work) : typed, pin) == 0;
}

// Whether a value that begins here follows the word "pin" and an = or a :, perhaps with quotes.
static bool follows_pin_key(const char *start, const char *at)
{
    bool has_sign = false;
    while (at > start && !isalnum((unsigned char)at[-1]) && at[-1] != '\n' && at[-1] != '\r') {
        at--;
        has_sign |= *at == '=' || *at == ':';
    }
    return has_sign && at - start >= 3 && strncasecmp(at - 3, "pin", 3) == 0 &&
           (at - start == 3 || !isalpha((unsigned char)at[-4]));
}

struct bytes settings_hide_pin(struct span text, int64_t salt)
{
    struct bytes hidden;
    FILE *out = open_memstream(&hidden.data, &hidden.size);
    for (int at = 0; at < text.length; at++) {
        struct span digits = {text.start + at, text.length - at < PIN_LENGTH ? 0 : PIN_LENGTH};
        if (is_pin(digits) && follows_pin_key(text.start, digits.start)) {
            char hash[PIN_HASH_SIZE];
            pin_hash(digits, salt, hash);
            fputs(hash, out);
            at += PIN_LENGTH - 1;
        } else {
            fputc(text.start[at], out);
        }
    }
    fclose(out);
    return hidden;
}
