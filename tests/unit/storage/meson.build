# The cabinet's test driver is built with these.
memory_store_sources = files('disk_contents.c', 'simulated_calls.c', 'simulated_disk.c')

unit_tests += {'storage': {
  'sources': [files('test_storage.c', '../cabinet/memory_store.c'), memory_store_sources],
  'dependencies': [storage_dep],
}}
unit_tests += {'storage_backup': {
  'sources': [files('test_backup.c'), memory_store_sources],
  'dependencies': [storage_dep],
}}
