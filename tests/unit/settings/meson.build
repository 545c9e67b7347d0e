foreach name : ['last_good', 'settings']
  unit_tests += {name: {'sources': files('test_' + name + '.c'), 'dependencies': [settings_dep]}}
endforeach
