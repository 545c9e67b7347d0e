unit_tests += {'renderer': {'sources': files('test_renderer.c'), 'dependencies': gfx_uses + gfx_dep}}
