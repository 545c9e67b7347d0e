unit_tests += {
  'allocations': {
    'sources': files('test_allocations.c', 'allocation_counter.c'),
    'link_args': '-Wl,--wrap=renderer_draw',
    'dependencies': [app_dep, real_games_dep],
    'suite': 'slow',
  },
  'broadcast': {'sources': files('test_broadcast.c'), 'dependencies': system_dep},
  'owners_files': {'sources': files('test_owners_files.c'), 'dependencies': app_dep},
  'stored_replays': {'sources': files('test_stored_replays.c'),
                     'dependencies': [cabinet_dep, real_games_dep]},
}
