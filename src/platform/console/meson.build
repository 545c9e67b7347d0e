console_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('console', 'console.c', dependencies: base_dep),
)
