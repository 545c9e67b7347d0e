# Describing a picture needs the fonts, to measure text, but not the libraries that paint.
scene_dep = declare_dependency(
  dependencies: text_dep,
  link_whole: static_library('scene',
    'scene/miniature.c', 'scene/scene.c', 'scene/scene_text.c', 'scene/flourishes.c', 'scene/theme.c',
    dependencies: text_uses),
)

gfx_uses = [
  scene_dep,
  text_uses,
  dependency('libjpeg', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('pixman-1', include_type: 'system'),
]
gfx_dep = declare_dependency(
  dependencies: scene_dep,
  link_with: static_library('gfx',
    'art/art_library.c', 'art/bitmap.c', 'art/glyph_atlas.c', 'art/jpeg_file.c',
    'art/packed_sprite.c', 'art/png_file.c', 'art/shrinker.c', 'art/sprite_cache.c',
    'art/sprite_scaling.c', 'art/sprite_worker.c',
    'render/backdrop.c', 'render/damage.c', 'render/marks.c', 'render/painter.c',
    'render/renderer.c', 'render/surface_write.c', 'render/viewport.c',
    # The loops over pixels are written for the compiler to vectorise.
    c_args: '-ftree-vectorize',
    dependencies: gfx_uses),
)
