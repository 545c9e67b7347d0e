ledger_uses = [scene_dep, settings_dep, storage_dep, dependency('sqlite3')]
ledger_dep = declare_dependency(
  dependencies: ledger_uses,
  link_with: static_library('ledger',
    'bindings.c', 'bindings_rows.c', 'books.c', 'contests.c', 'csv.c', 'days.c', 'ledger.c', 'ledger_files.c', 'money.c', 'records.c',
    'rows.c', 'score_rows.c', 'scores.c', 'sql.c', 'takings.c', 'released/documents.c', 'released/import.c',
    dependencies: ledger_uses),
)
