storage_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('storage', 'disk.c', 'file_system.c', 'store.c', 'store_thread.c',
    dependencies: base_dep),
)
