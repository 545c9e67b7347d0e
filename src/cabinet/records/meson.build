cabinet_sources += files(
  'archive.c', 'calendar.c', 'filing.c', 'game_files.c', 'prices.c', 'save_round.c', 'saved_game.c',
)
