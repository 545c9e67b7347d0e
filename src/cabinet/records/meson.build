cabinet_sources += files(
  'archive.c', 'bindings.c', 'books.c', 'document.c', 'filing.c', 'saved_game.c', 'scores.c',
  'setup.c',
)
