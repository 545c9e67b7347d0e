foreach name : ['choice', 'headless', 'modes', 'recovery', 'screens', 'uploads']
  unit_tests += {
    'display_' + name: {'sources': files('test_' + name + '.c'), 'dependencies': [display_dep]},
  }
endforeach
