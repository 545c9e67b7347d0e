storage_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('storage', 'disk.c', 'queue.c', 'storage.c',
    dependencies: [base_dep, dependency('threads')]),
)
