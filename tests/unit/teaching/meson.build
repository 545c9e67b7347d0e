foreach name : ['calibration', 'coin_lesson', 'wizard']
  unit_tests += {
    'teaching_' + name: {'sources': files('test_' + name + '.c'), 'dependencies': [cabinet_driver_dep]},
  }
endforeach
