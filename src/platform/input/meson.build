input_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('input',
    # Decisions, which touch no device.
    'axis.c', 'bindings.c', 'capabilities.c', 'layout.c', 'mappings.c', 'panel.c', 'seats.c',
    # Devices.
    'evdev.c', 'explain.c', 'input.c', 'pointers.c', 'rumble.c', 'sysfs.c',
    dependencies: [base_dep, dependency('libevdev'), dependency('libinput', version: '>= 1.19'),
                   dependency('libudev'), dependency('threads')]),
)
