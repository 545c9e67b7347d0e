# Describing a picture needs none of the libraries that drawing it does.
scene_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('scene', 'scene.c', 'theme.c', dependencies: base_dep),
)

gfx_uses = [
  scene_dep,
  dependency('pixman-1', include_type: 'system'),
  dependency('freetype2', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
]
gfx_dep = declare_dependency(
  dependencies: scene_dep,
  link_with: static_library('gfx',
    'art_library.c', 'damage.c', 'font.c', 'marks.c', 'painter.c', 'renderer.c', 'sprite_stamp.c',
    'stamp.c', 'stamp_cache.c', 'surface_write.c', 'viewport.c',
    dependencies: gfx_uses),
)
