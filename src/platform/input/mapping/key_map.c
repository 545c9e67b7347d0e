// MAME's default keys, which key encoders send as they come, and the I-PAC4's for player 4.
#include "key_map.h"

#include <linux/input.h>

// clang-format off
#define P1(action) {true, ACTION_##action, OWN_SEAT}
#define P2(action) {true, ACTION_##action, 1}
#define P3(action) {true, ACTION_##action, 2}
#define P4(action) {true, ACTION_##action, 3}
#define BUTTON_2(player) {true, ACTION_FIRE, player, .is_second = true}
#define CABINET(action) {true, ACTION_##action, 0}

static const struct role two_player_keys[KEY_CNT] = {
    [KEY_UP] = P1(UP), [KEY_DOWN] = P1(DOWN), [KEY_LEFT] = P1(LEFT), [KEY_RIGHT] = P1(RIGHT),
    [KEY_LEFTCTRL] = P1(FIRE), [KEY_LEFTALT] = BUTTON_2(OWN_SEAT),
    [KEY_SPACE] = P1(FIRE), [KEY_LEFTSHIFT] = P1(FIRE),
    [KEY_Z] = P1(FIRE), [KEY_X] = BUTTON_2(OWN_SEAT), [KEY_C] = P1(FIRE), [KEY_V] = P1(FIRE),
    [KEY_1] = P1(START), [KEY_ENTER] = P1(START), [KEY_KPENTER] = P1(START),
    [KEY_5] = P1(COIN), [KEY_7] = P1(COIN),

    [KEY_R] = P2(UP), [KEY_F] = P2(DOWN), [KEY_D] = P2(LEFT), [KEY_G] = P2(RIGHT),
    [KEY_A] = P2(FIRE), [KEY_S] = BUTTON_2(1), [KEY_Q] = P2(FIRE), [KEY_W] = P2(FIRE),
    [KEY_E] = P2(FIRE), [KEY_I] = P2(FIRE), [KEY_K] = P2(FIRE), [KEY_J] = P2(FIRE),
    [KEY_L] = P2(FIRE),
    [KEY_2] = P2(START), [KEY_6] = P2(COIN), [KEY_8] = P2(COIN),

    // Remote controls.
    [KEY_OK] = P1(START), [KEY_SELECT] = P1(START),
    [KEY_RED] = P1(FIRE), [KEY_GREEN] = BUTTON_2(OWN_SEAT),
    [KEY_YELLOW] = P1(FIRE), [KEY_BLUE] = P1(FIRE),
    [KEY_PLAYPAUSE] = CABINET(PAUSE), [KEY_PAUSECD] = CABINET(PAUSE),

    [KEY_P] = CABINET(PAUSE), [KEY_PAUSE] = CABINET(PAUSE),
    [KEY_F2] = CABINET(SERVICE), [KEY_9] = CABINET(SERVICE_CREDIT),
    [KEY_F11] = CABINET(OVERLAY), [KEY_ESC] = CABINET(QUIT),

    [KEY_POWER] = CABINET(POWER), [KEY_MUTE] = CABINET(MUTE),
    [KEY_VOLUMEUP] = CABINET(VOLUME_UP), [KEY_VOLUMEDOWN] = CABINET(VOLUME_DOWN),
};

// Players 3 and 4 take some of their keys from the spare buttons of players 1 and 2.
static const struct role further_keys[KEY_CNT] = {
    [KEY_I] = P3(UP), [KEY_K] = P3(DOWN), [KEY_J] = P3(LEFT), [KEY_L] = P3(RIGHT),
    [KEY_RIGHTCTRL] = P3(FIRE), [KEY_RIGHTSHIFT] = BUTTON_2(2),
    [KEY_ENTER] = P3(FIRE), [KEY_O] = P3(FIRE),
    [KEY_3] = P3(START), [KEY_7] = P3(COIN),

    [KEY_KP8] = P4(UP), [KEY_KP2] = P4(DOWN), [KEY_KP4] = P4(LEFT), [KEY_KP6] = P4(RIGHT),
    [KEY_KP0] = P4(FIRE), [KEY_KPDOT] = BUTTON_2(3), [KEY_KPENTER] = P4(FIRE),
    [KEY_Y] = P4(UP), [KEY_N] = P4(DOWN), [KEY_V] = P4(LEFT), [KEY_U] = P4(RIGHT),
    [KEY_B] = P4(FIRE), [KEY_E] = BUTTON_2(3), [KEY_H] = P4(FIRE), [KEY_M] = P4(FIRE),
    [KEY_4] = P4(START), [KEY_8] = P4(COIN),
};
// clang-format on

struct role key_map_role(int code, int players)
{
    if (further_keys[code].given && further_keys[code].player < players) {
        return further_keys[code];
    }
    struct role role = two_player_keys[code];
    if (role.player < players) {
        return role;
    }
    // A cabinet for one player may still have two coin slots.
    return role.action == ACTION_COIN ? role : (struct role){0};
}

struct role key_map_machine_role(int code)
{
    return two_player_keys[code].action >= ACTION_POWER ? two_player_keys[code] : (struct role){0};
}
