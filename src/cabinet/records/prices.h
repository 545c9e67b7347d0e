// Turns coins into credits, and credits into plays. A play has its price in money if the settings
// give one and a slot has a value. Otherwise it has its price in coins.
#pragma once

#include <flipcade/cabinet/records.h>
#include <flipcade/cabinet/settings.h>

enum coin_outcome {
    COIN_ACCEPTED, // It bought credits, or counts towards the next.
    // With the rest, the player must be told that the coin, or some of it, bought nothing.
    COIN_IN_FREE_PLAY,
    COIN_OVER_LIMIT, // There are as many credits as the settings allow.
    COIN_WITHOUT_VALUE,
};

// A coin is always counted in the books, whatever it buys.
enum coin_outcome books_take_coin(struct books *books, const struct settings *settings, int slot);
void books_give_service_credit(struct books *books, const struct settings *settings);

// A game costs one credit for each player.
bool books_can_pay(const struct books *books, const struct settings *settings, int players);
void books_pay(struct books *books, const struct settings *settings, int players);
// Takes away the credits, and what was put in towards the next.
void books_clear_credits(struct books *books);

// These are translated, for the screen.
#define PRICE_TEXT_SIZE 128
// "50p A PLAY, 3 FOR £1" or "2 COINS A PLAY"; empty in free play.
void price_text(const struct settings *settings, char text[PRICE_TEXT_SIZE]);
// "FREE PLAY", "CREDITS 2", "CREDITS 2 + 1/3" or "CREDITS 2 + 20p".
void credits_text(const struct books *books, const struct settings *settings,
                  char text[PRICE_TEXT_SIZE]);
