// The kernel passes on a remote's keys only once a program has claimed an address. And a television
// sends them only to the device that has said that it is the one being watched.
#include "cec.h"

#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/cec-funcs.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define SHOWN_NAME "flipcade"

static const struct cec_log_addrs playback_device = {
    .cec_version = CEC_OP_CEC_VERSION_1_4,
    .num_log_addrs = 1,
    .vendor_id = CEC_VENDOR_ID_NONE,
    .flags = CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU,
    .osd_name = SHOWN_NAME,
    .primary_device_type = {CEC_OP_PRIM_DEVTYPE_PLAYBACK},
    .log_addr_type = {CEC_LOG_ADDR_TYPE_PLAYBACK},
    .all_device_types = {CEC_OP_ALL_DEVTYPE_PLAYBACK},
};

bool cec_open(struct cec_adapter *adapter, const char *path)
{
    *adapter = (struct cec_adapter){.fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC)};
    snprintf(adapter->path, sizeof adapter->path, "%s", path);
    struct cec_log_addrs claim = playback_device, present;
    // A claim outlasts its program, so after a crash we find our own.
    bool is_ours =
        ioctl(adapter->fd, CEC_ADAP_G_LOG_ADDRS, &present) == 0 &&
        (present.num_log_addrs == 0 ? ioctl(adapter->fd, CEC_ADAP_S_LOG_ADDRS, &claim) == 0
                                    : strcmp(present.osd_name, SHOWN_NAME) == 0);
    if (!is_ours) {
        close(adapter->fd);
        return false;
    }
    ioctl(adapter->fd, CEC_S_MODE, &(uint32_t){CEC_MODE_INITIATOR | CEC_MODE_FOLLOWER});
    log_info("television control on %s", path);
    return true;
}

void cec_close(struct cec_adapter *adapter)
{
    ioctl(adapter->fd, CEC_ADAP_S_LOG_ADDRS, &(struct cec_log_addrs){0});
    close(adapter->fd);
}

static struct cec_msg message_to(const struct cec_adapter *adapter, uint8_t receiver)
{
    struct cec_log_addrs own = {0};
    ioctl(adapter->fd, CEC_ADAP_G_LOG_ADDRS, &own);
    struct cec_msg message;
    cec_msg_init(&message, own.log_addr_mask ? own.log_addr[0] : CEC_LOG_ADDR_UNREGISTERED,
                 receiver);
    return message;
}

static void claim_input(struct cec_adapter *adapter)
{
    struct cec_msg message = message_to(adapter, CEC_LOG_ADDR_BROADCAST);
    cec_msg_active_source(&message, adapter->physical_address);
    ioctl(adapter->fd, CEC_TRANSMIT, &message);
    adapter->is_watched = true;
}

// A television that sleeps may cut us off, and this is the one message that needs no address.
static void wake(const struct cec_adapter *adapter)
{
    struct cec_msg message = message_to(adapter, CEC_LOG_ADDR_TV);
    cec_msg_image_view_on(&message);
    ioctl(adapter->fd, CEC_TRANSMIT, &message);
}

// Every message that changes the input ends with the new one's address.
static bool names_our_input(const struct cec_adapter *adapter, const struct cec_msg *message)
{
    const uint8_t *end = message->msg + message->len;
    return (end[-2] << 8 | end[-1]) == adapter->physical_address;
}

static void answer(struct cec_adapter *adapter, const struct cec_msg *message)
{
    struct cec_msg reply = message_to(adapter, cec_msg_initiator(message));
    switch (cec_msg_opcode(message)) {
    case CEC_MSG_ACTIVE_SOURCE:
    case CEC_MSG_ROUTING_CHANGE:
    case CEC_MSG_SET_STREAM_PATH:
        adapter->is_watched = names_our_input(adapter, message);
        // fall through
    case CEC_MSG_REQUEST_ACTIVE_SOURCE:
        if (adapter->is_watched && adapter->screen_is_on) {
            claim_input(adapter);
        }
        return;
    case CEC_MSG_GIVE_DEVICE_POWER_STATUS:
        cec_msg_report_power_status(&reply, CEC_OP_POWER_STATUS_ON);
        break;
    case CEC_MSG_MENU_REQUEST: // Some televisions keep the arrow keys unless a menu is up.
        cec_msg_menu_status(&reply, CEC_OP_MENU_STATE_ACTIVATED);
        break;
    case CEC_MSG_FEATURE_ABORT:
    case CEC_MSG_STANDBY:
    case CEC_MSG_USER_CONTROL_PRESSED:
    case CEC_MSG_USER_CONTROL_RELEASED:
        return;
    default:
        if (cec_msg_is_broadcast(message) ||
            cec_msg_initiator(message) == CEC_LOG_ADDR_UNREGISTERED) {
            return;
        }
        cec_msg_feature_abort(&reply, cec_msg_opcode(message), CEC_OP_ABORT_UNRECOGNIZED_OP);
    }
    ioctl(adapter->fd, CEC_TRANSMIT, &reply);
}

bool cec_serve(struct cec_adapter *adapter, bool screen_is_on)
{
    for (struct cec_event event = {0}; ioctl(adapter->fd, CEC_DQEVENT, &event) == 0;) {
        if (event.event == CEC_EVENT_STATE_CHANGE) {
            adapter->physical_address = event.state_change.phys_addr;
            adapter->has_logical_address = event.state_change.log_addr_mask != 0;
        }
    }
    bool has_come_on = screen_is_on && !adapter->screen_is_on;
    adapter->screen_is_on = screen_is_on;
    adapter->must_claim_input = has_come_on || (adapter->must_claim_input && screen_is_on);
    if (has_come_on || (adapter->must_claim_input && adapter->has_logical_address)) {
        wake(adapter);
    }
    if (adapter->must_claim_input && adapter->has_logical_address) {
        claim_input(adapter);
        adapter->must_claim_input = false;
    }
    for (;;) {
        struct cec_msg message = {0};
        if (ioctl(adapter->fd, CEC_RECEIVE, &message) < 0) {
            return errno != ENODEV;
        }
        // The results of our own messages arrive here too.
        if (!message.tx_status && message.len > 1) {
            answer(adapter, &message);
        }
    }
}
