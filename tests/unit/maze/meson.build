foreach name : ['chasers', 'hero', 'match', 'reader', 'view']
  unit_tests += {'maze_' + name: {
    'sources': files('table.c', 'test_' + name + '.c'),
    'dependencies': [maze_dep],
  }}
endforeach
unit_tests += {'maze_soak': {
  'sources': files('table.c', 'test_soak.c'),
  'dependencies': [maze_dep],
  'suite': 'slow',
}}
