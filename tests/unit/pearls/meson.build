foreach name : ['arms', 'pools', 'game', 'match']
  unit_tests += {'pearls_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [game_code['pearls']],
  }}
endforeach
