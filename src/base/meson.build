base_dep = declare_dependency(
  include_directories: public_headers,
  dependencies: [cc.find_library('m'), dependency('threads'), dependency('zlib')],
  link_with: static_library('base',
    'control.c', 'error.c', 'file.c', 'last_words.c', 'log.c', 'memory.c', 'nanos.c',
    'running_game.c', 'text.c', 'warnings.c', 'written.c',
    include_directories: public_headers),
)
