cabinet_sources += files('calibration.c', 'input_test.c', 'summons.c', 'wizard.c', 'wizard_view.c')
