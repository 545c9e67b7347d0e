# Describing a picture needs the fonts, to measure text, but not the libraries that paint.
text_uses = [base_dep]
foreach name : ['freetype2', 'fribidi', 'harfbuzz']
  text_uses += dependency(name, include_type: 'system')
endforeach
scene_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('scene',
    'catalogue.c', 'font.c', 'font_file.c', 'font_memory.c', 'format_check.c', 'language.c',
    'plural_rule.c', 'scene.c', 'scene_text.c', 'shaping.c', 'theme.c', 'typesetting.c',
    c_args: '-DDEFAULT_FONT="@0@"'.format(get_option('font')),
    dependencies: text_uses),
)

gfx_uses = [
  scene_dep,
  text_uses,
  dependency('libpng', include_type: 'system'),
  dependency('pixman-1', include_type: 'system'),
  dependency('threads'),
]
gfx_dep = declare_dependency(
  dependencies: scene_dep,
  link_with: static_library('gfx',
    'art_library.c', 'backdrop.c', 'bitmap.c', 'damage.c', 'glyph_atlas.c', 'marks.c',
    'packed_sprite.c', 'painter.c', 'png_file.c', 'renderer.c', 'shrinker.c', 'sprite_cache.c',
    'sprite_scaling.c', 'sprite_worker.c', 'surface_write.c', 'viewport.c',
    # The loops over pixels are written for the compiler to vectorise.
    c_args: '-ftree-vectorize',
    dependencies: gfx_uses),
)
