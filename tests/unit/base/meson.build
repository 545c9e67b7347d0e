unit_tests += {'base': {'sources': files('test_base.c'), 'dependencies': []}}
