storage_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('storage',
    'backup.c', 'backup_list.c', 'disk.c', 'file_system.c', 'folder_store.c', 'restore.c',
    'storage.c', 'transfer.c',
    dependencies: [base_dep, dependency('threads')]),
)
