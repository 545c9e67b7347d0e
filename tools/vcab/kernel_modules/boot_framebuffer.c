// A kernel module that offers the firmware's framebuffer to simpledrm, as kernels built with
// CONFIG_SYSFB_SIMPLEFB do by themselves. Debian's are not.
#include <linux/module.h>
#include <linux/platform_data/simplefb.h>
#include <linux/platform_device.h>
#include <linux/screen_info.h>

static int __init offer_framebuffer(void)
{
    const struct screen_info *screen = &screen_info;
    struct simplefb_platform_data mode = {
        .width = screen->lfb_width,
        .height = screen->lfb_height,
        .stride = screen->lfb_linelength,
        .format = screen->lfb_depth == 16   ? "r5g6b5"
                  : screen->lfb_depth == 24 ? "r8g8b8"
                                            : "x8r8g8b8",
    };
    struct resource memory = DEFINE_RES_MEM(screen->lfb_base, mode.stride * mode.height);

    if (!screen->lfb_base) {
        return -ENODEV;
    }
    return PTR_ERR_OR_ZERO(platform_device_register_resndata(NULL, "simple-framebuffer", 0, &memory,
                                                             1, &mode, sizeof mode));
}

module_init(offer_framebuffer);
MODULE_DESCRIPTION("The firmware's framebuffer as a simple-framebuffer device");
MODULE_LICENSE("Dual MIT/GPL");
