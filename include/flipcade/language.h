// The language of all that is on screen. A *message* is an English string literal, and is
// its own key in the translations, as in gettext.
//
//     scene_text(scene, label, "LEVEL %d", level);           a format is looked up for you
//     figure.caption = translate("BEST");                    any other message, by translate()
//     static const char *names[] = {TRANSLATABLE("EASY")};   in a table; translate() it when shown
//     scene_text(scene, label, translate_plural("%d COIN", "%d COINS", coins), coins);
//     scene_text(scene, label, "%s", maze->name);            an owner's or a device's text
//
// Text from an owner or a device is never looked up and is never a format. Write whole phrases:
// words that are joined by code cannot be put in another order.
#pragma once

// Marks a literal for xgettext to find, and changes nothing.
#define TRANSLATABLE(message) message

// The message in the present language, or in English if it has no translation. The result may be
// used as a format. Look it up when it is shown, as the language can change between frames.
const char *translate(const char *message) __attribute__((format_arg(1)));
const char *translate_plural(const char *one, const char *many, long long count)
    __attribute__((format_arg(1), format_arg(2)));
