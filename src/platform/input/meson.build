input_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('input',
    # Decisions, which touch no device.
    'axis.c', 'backlog.c', 'bindings.c', 'capabilities.c', 'controller.c', 'door.c', 'key_map.c',
    'layout.c', 'mapping_line.c', 'mappings.c', 'pad_layout.c', 'panel.c', 'seats.c', 'typing.c',
    # Devices, files and threads.
    'evdev.c', 'explain.c', 'input.c', 'keeper.c', 'lamps.c', 'mapping_sources.c', 'pointers.c',
    'reader.c', 'rumble.c', 'sysfs.c',
    dependencies: [base_dep, dependency('libevdev'), dependency('libinput', version: '>= 1.19'),
                   dependency('libudev'), dependency('threads')]),
)
