unit_tests += {'settings': {'sources': files('test_settings.c'), 'dependencies': [settings_dep]}}
