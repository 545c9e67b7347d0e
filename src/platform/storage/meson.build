storage_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('storage',
    'disk.c', 'file_system.c', 'folder_store.c', 'storage.c',
    dependencies: [base_dep, dependency('threads')]),
)
