# The harness compiles these itself. They are here for the warnings and for clang-tidy.
guest_programs = {
  'agent': '../../tools/vcab/guest/agent.c',
  'png_to_ppm': 'png_to_ppm.c',
  'terminal_modes': 'terminal_modes.c',
  'uinput': '../../tools/vcab/guest/uinput.c',
}
foreach name, source : guest_programs
  executable('guest_' + name, source,
    dependencies: [dependency('libdrm'), dependency('libevdev'), dependency('libpng')])
endforeach
shared_module('guest_driver_faults', 'driver_faults.c', dependencies: dependency('libdrm'))
shared_module('guest_heap_probe', 'heap_probe.c', dependencies: dependency('threads'))
