cabinet_sources += files('menus.c', 'patterns.c', 'reports.c', 'service.c')
