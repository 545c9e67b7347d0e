foreach name : ['calibration', 'wizard']
  unit_tests += {
    'teaching_' + name: {'sources': files('test_' + name + '.c'), 'dependencies': [cabinet_driver_dep]},
  }
endforeach
