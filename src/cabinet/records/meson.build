cabinet_sources += files(
  'archive.c', 'bindings.c', 'books.c', 'books_document.c', 'document.c', 'document_file.c',
  'filing.c', 'game_files.c', 'replay_list.c', 'save_round.c', 'saved_game.c', 'scores.c',
  'setup.c',
)
