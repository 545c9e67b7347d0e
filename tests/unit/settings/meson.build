foreach name : ['last_good', 'public_room', 'settings']
  unit_tests += {name: {'sources': files('test_' + name + '.c'), 'dependencies': [settings_dep]}}
endforeach
