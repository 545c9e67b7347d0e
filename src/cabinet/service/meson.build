cabinet_sources += files(
  'input_test.c', 'menus.c', 'patterns.c', 'reports.c', 'service.c', 'wizard.c',
)
