foreach name : ['arms', 'game', 'match']
  unit_tests += {'pearls_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [pearls_dep],
  }}
endforeach
