text_uses = [base_dep]
foreach name : ['freetype2', 'fribidi', 'harfbuzz']
  text_uses += dependency(name, include_type: 'system')
endforeach
text_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('text',
    'font.c', 'font_file.c', 'font_memory.c', 'format_check.c', 'language.c', 'plural_rule.c',
    'po_file.c', 'shaping.c', 'typesetting.c',
    c_args: '-DDEFAULT_FONT="@0@"'.format(get_option('font')),
    dependencies: text_uses),
)
