libdrm_dep = dependency('libdrm', version: '>= 2.4.112')
display_uses = [base_dep, libdrm_dep, dependency('libudev'), dependency('threads')]
display_dep = declare_dependency(
  dependencies: display_uses,
  link_with: static_library('display',
    'choice.c', 'display.c', 'explain.c', 'fbdev.c', 'headless.c', 'hotplug.c', 'lighting.c', 'marquee.c',
    'recovery.c', 'request.c', 'search.c', 'survey.c',
    'kms/buffer.c', 'kms/card.c', 'kms/output.c', 'kms/prepare.c', 'kms/property.c',
    'kms/uploads.c',
    'modes/mode.c', 'modes/mode_text.c', 'modes/modeline.c', 'modes/monitor.c',
    'modes/ranking.c',
    dependencies: display_uses),
)
