# Describing a picture needs the font, to measure text, and none of the other drawing libraries.
scene_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('scene', 'font.c', 'language.c', 'scene.c', 'scene_text.c', 'theme.c',
    c_args: '-DDEFAULT_FONT="@0@"'.format(get_option('font')),
    dependencies: [base_dep, dependency('freetype2', include_type: 'system')]),
)

gfx_uses = [
  scene_dep,
  dependency('pixman-1', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
]
gfx_dep = declare_dependency(
  dependencies: scene_dep,
  link_with: static_library('gfx',
    'art_library.c', 'damage.c', 'marks.c', 'painter.c', 'renderer.c', 'sprite_stamp.c',
    'stamp.c', 'stamp_cache.c', 'surface_write.c', 'viewport.c',
    dependencies: gfx_uses),
)
