foreach name : ['backup', 'clock', 'days_of_trade', 'evening', 'import', 'prices', 'real_disk',
                'stored_files', 'takings']
  unit_tests += {'records_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [backup_dep, cabinet_driver_dep],
    'suite': name in ['backup', 'evening'] ? 'slow' : 'unit',
  }}
endforeach
