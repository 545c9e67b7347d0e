input_uses = [base_dep, dependency('libevdev'), dependency('libinput', version: '>= 1.19'),
              dependency('libudev')]
input_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('input',
    'explain.c', 'input.c',
    'devices/backlog.c', 'devices/coldplug.c', 'devices/evdev.c', 'devices/keeper.c',
    'devices/lamps.c', 'devices/pointers.c', 'devices/reader.c', 'devices/rumble.c',
    'devices/sysfs.c',
    'mapping/bindings.c', 'mapping/capabilities.c', 'mapping/key_map.c', 'mapping/layout.c',
    'mapping/layout_build.c', 'mapping/mapping_line.c', 'mapping/mapping_sources.c',
    'mapping/mappings.c', 'mapping/pad_layout.c',
    'pins/pins.c', 'pins/wiring.c',
    'seats/axis.c', 'seats/controller.c', 'seats/door.c', 'seats/echo.c', 'seats/gun_parts.c',
    'seats/panel.c', 'seats/seats.c',
    'seats/typing.c',
    dependencies: input_uses),
)
