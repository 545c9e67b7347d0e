cabinet_sources += files(
  'books_pages.c', 'errand_menus.c', 'figures.c', 'hours_menu.c', 'keypad.c', 'language_menu.c',
  'lock.c', 'menu.c',
  'menu_picture.c', 'menus.c', 'offer_menu.c', 'patterns.c', 'reports.c', 'scores_menu.c',
  'service.c', 'setting_rows.c',
)
