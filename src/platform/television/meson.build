television_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('television', 'cec.c', 'television.c', dependencies: base_dep),
)
