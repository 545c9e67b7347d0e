# The harness compiles the guest's C files itself. They are here for the warnings and for clang-tidy.
static_library('guest_programs',
  run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && ls *.c ../../tools/vcab/guest/*.c',
    check: true).stdout().split(),
  dependencies: [dependency('alsa'), dependency('libdrm'), dependency('libevdev'), dependency('libpng')],
)
