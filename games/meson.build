# Every folder here with a game.ini is a game, and every C file in it is part of its library. Games
# see only the interface, as anybody else's do. assets/meson.build gathers each one's files.
list_files = [find_program('sh'), '-c', 'cd "$MESON_SOURCE_ROOT/games" && find "$@" | sort', 'sh']
render_art = find_program('render-art')
game_uses = [interface_dep, cc.find_library('m')]
rules_args = ['-include', meson.project_source_root() / 'include/flipcade/rules_only.h']

game_parts = []
game_files = []
game_code = {} # For the tests that look inside a game.
foreach manifest : run_command(list_files, '.', '-name', 'game.ini', check: true).stdout().split()
  game = fs.name(fs.parent(manifest))
  sources = {'rules': [], 'rest': [], 'art': []}
  foreach file : run_command(list_files, game, '-type', 'f', check: true).stdout().split()
    if file.startswith(game / 'art/')
      sources += {'art': sources['art'] + [file]}
    elif file.endswith('.c')
      kind = file.startswith(game / 'rules/') ? 'rules' : 'rest'
      sources += {kind: sources[kind] + [file]}
    elif not file.endswith('.h')
      game_files += files(file)
    endif
  endforeach

  code = []
  foreach kind, arguments : {'rest': [], 'rules': rules_args}
    code += static_library(game + '-' + kind, sources[kind],
      c_args: arguments, gnu_symbol_visibility: 'hidden', dependencies: game_uses)
  endforeach
  game_code += {game: declare_dependency(
    include_directories: include_directories('..'), link_with: code, dependencies: scene_dep)}

  game_parts += [
    meson.current_source_dir() / game,
    shared_module(game, name_prefix: '', link_whole: code, dependencies: game_uses),
    custom_target(output: game + '-art', depend_files: sources['art'],
      command: [render_art, meson.current_source_dir() / game / 'art', '@OUTPUT@']),
  ]
endforeach
