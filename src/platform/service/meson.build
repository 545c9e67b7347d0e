service_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('service', 'helper.c', 'service.c', 'wall_clock.c',
    dependencies: [base_dep, dependency('libsystemd')]),
)
