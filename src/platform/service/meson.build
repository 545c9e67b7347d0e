service_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('service', 'helper.c', 'service.c',
    dependencies: [base_dep, dependency('libsystemd')]),
)
