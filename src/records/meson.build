records_dep = declare_dependency(
  dependencies: [ledger_dep, replay_dep],
  link_with: static_library('records',
    'archive.c', 'calendar.c', 'contest_rules.c', 'filing.c', 'game_files.c', 'prices.c', 'save_round.c',
    'saved_game.c',
    dependencies: [ledger_dep, replay_dep]),
)
