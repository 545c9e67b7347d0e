unit_tests += {'storage': {'sources': files('test_storage.c'), 'dependencies': [storage_dep]}}
