# The cabinet's test driver is built with these.
memory_store_sources = files('disk_contents.c', 'simulated_calls.c', 'simulated_disk.c',
  'simulated_vfs.c')

unit_tests += {'storage': {
  'sources': [files('test_storage.c', '../cabinet/memory_store.c'), memory_store_sources],
  'dependencies': [ledger_dep],
}}
