unit_tests += {
  'allocations': {
    'sources': files('test_allocations.c', 'allocation_counter.c'),
    'link_args': '-Wl,--wrap=renderer_draw',
    'dependencies': app_dep,
    'suite': 'slow',
  },
  'stored_replays': {'sources': files('test_stored_replays.c'), 'dependencies': app_dep},
}
