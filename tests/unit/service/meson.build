foreach name : ['controls', 'lock', 'pages']
  unit_tests += {'service_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [cabinet_driver_dep],
  }}
endforeach
