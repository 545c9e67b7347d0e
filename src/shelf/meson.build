shelf_uses = [base_dep, scene_dep, sound_dep, dependency('dl')]
published = meson.current_source_dir() / 'published.list'
shelf_dep = declare_dependency(
  dependencies: shelf_uses,
  # A program that loads games has all the functions of the interface, and shows them no others.
  link_args: ['-Wl,--dynamic-list=' + published,
              '-Wl,--undefined=scene_text,--undefined=theme_panel'],
  link_with: static_library('shelf',
    'file_kind.c', 'library_file.c', 'loading.c', 'manifest.c', 'shelf.c',
    c_args: '-DPROCESSOR="@0@"'.format(host_machine.cpu_family()),
    dependencies: shelf_uses),
)
