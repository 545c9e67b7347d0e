cabinet_sources += files(
  'archive.c', 'bindings.c', 'books.c', 'books_document.c', 'calendar.c', 'cash_up.c', 'document.c',
  'document_file.c', 'filing.c', 'game_files.c', 'money.c', 'prices.c', 'replay_list.c',
  'save_round.c', 'saved_game.c', 'scores.c', 'setup.c', 'takings.c', 'takings_csv.c',
  'takings_documents.c', 'week.c',
)
