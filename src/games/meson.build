# A game is three libraries: its rules, its view and its autopilot. The rules are built with these
# arguments, which stop them from including the other two.
rules_args = ['-include', meson.project_source_root() / 'include/flipcade/games/rules_only.h']

subdir('maze')
subdir('boulders')
subdir('pearls')
games_dep = declare_dependency(dependencies: [maze_dep, boulders_dep, pearls_dep])
