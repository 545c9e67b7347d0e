libdrm_dep = dependency('libdrm', version: '>= 2.4.112')
display_uses = [base_dep, libdrm_dep, dependency('libudev'), dependency('threads')]
display_dep = declare_dependency(
  dependencies: display_uses,
  link_with: static_library('display',
    # Decisions, which touch no device.
    'choice.c', 'mode_text.c', 'modes.c', 'recovery.c', 'request.c', 'uploads.c',
    # Finding a screen and keeping it lit.
    'display.c', 'explain.c', 'hotplug.c', 'lighting.c', 'search.c', 'survey.c',
    # The kinds of output.
    'fbdev.c', 'headless.c', 'kms_buffer.c', 'kms_card.c', 'kms_output.c', 'kms_prepare.c',
    'kms_property.c',
    dependencies: display_uses),
)
