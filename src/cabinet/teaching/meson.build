cabinet_sources += files('input_test.c', 'wizard.c')
