subdir('unit')
subdir('gallery')
subdir('command_line')
subdir('fuzz')
subdir('guest')
if fs.exists('window/meson.build')
  subdir('window')
endif
test('layers', find_program('python3'), args: files('layers/test_layers.py'), suite: 'unit')

add_test_setup('quick', exclude_suites: 'slow', is_default: true)
add_test_setup('all')
