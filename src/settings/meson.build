settings_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('settings',
    'file.c', 'initials.c', 'last_good.c', 'layers.c', 'menu.c', 'message.c', 'names.c',
    'opening_hours.c', 'pin.c', 'print.c', 'spellings.c', 'table.c', 'time_zones.c', 'value.c',
    dependencies: [base_dep, dependency('libcrypt')]),
)
