backup_dep = declare_dependency(
  dependencies: ledger_dep,
  link_with: static_library('backup',
    'make.c', 'backup_list.c', 'contents.c', 'restore.c', 'transfer.c', 'way_back.c',
    dependencies: ledger_dep),
)
