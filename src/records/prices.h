// Turns coins into credits, and credits into plays. A play has its price in money if the settings
// give one and a slot has a value. Otherwise it has its price in coins.
#pragma once

#include "ledger/records.h"

bool coins_have_values(const struct settings *settings);
bool charges_money(const struct settings *settings);

enum coin_outcome { COIN_ACCEPTED, COIN_IN_FREE_PLAY };

// A coin is always counted in the books, and outside free play it always buys.
enum coin_outcome books_take_coin(struct books *books, const struct settings *settings, int slot);
// Buys what the money that is waiting can buy. Prices may have changed since it was put in.
void books_settle(struct books *books, const struct settings *settings);
void books_give_service_credit(struct books *books, const struct settings *settings);

// A game costs one credit for each player.
bool books_can_pay(const struct books *books, const struct settings *settings, int players);
// Returns the coins and money that were behind those credits.
struct amounts books_pay(struct books *books, const struct settings *settings, int players);
// Takes away the credits, and what was put in towards the next.
void books_clear_credits(struct books *books);

// These are translated, for the screen.
#define PRICE_TEXT_SIZE 128
// "50p A PLAY, 3 FOR £1" or "2 COINS A PLAY"; empty in free play.
void price_text(const struct settings *settings, char text[PRICE_TEXT_SIZE]);
// "FREE PLAY", "CREDITS 2", "CREDITS 2 + 1/3" or "CREDITS 2 + 20p".
void credits_text(const struct books *books, const struct settings *settings,
                  char text[PRICE_TEXT_SIZE]);
