subdir('unit')
subdir('gallery')
subdir('guest')
if get_option('fuzz')
  subdir('fuzz')
endif

add_test_setup('quick', exclude_suites: 'slow', is_default: true)
add_test_setup('all')
