foreach name : ['choice', 'headless', 'modes', 'recovery', 'uploads']
  unit_tests += {
    'display_' + name: {'sources': files('test_' + name + '.c'), 'dependencies': [display_dep]},
  }
endforeach
