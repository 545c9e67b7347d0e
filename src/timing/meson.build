timing_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('timing',
    'flip_clock.c', 'governor.c', 'lead.c', 'pacer.c', 'statistics.c', 'tick_clock.c',
    dependencies: base_dep),
)
