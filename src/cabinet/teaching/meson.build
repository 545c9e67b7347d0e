cabinet_sources += files(
  'calibration.c', 'coin_advice.c', 'coin_lesson.c', 'coin_lesson_view.c', 'input_test.c',
  'summons.c', 'wizard.c', 'wizard_view.c',
)
