system_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('system',
    'broadcast.c', 'helper.c', 'time_of_day.c', 'unit.c', 'wakefulness.c',
    dependencies: [base_dep, dependency('libsystemd')]),
)
