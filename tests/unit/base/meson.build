unit_tests += {'base': {'sources': files('test_base.c'), 'dependencies': []}}
unit_tests += {'warnings': {'sources': files('test_warnings.c'), 'dependencies': []}}
