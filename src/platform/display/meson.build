libdrm_dep = dependency('libdrm', version: '>= 2.4.112')
display_uses = [base_dep, libdrm_dep, dependency('libudev')]
display_dep = declare_dependency(
  dependencies: display_uses,
  link_with: static_library('display',
    # Decisions, which touch no device.
    'choice.c', 'modes.c', 'recovery.c', 'request.c',
    # Devices.
    'display.c', 'explain.c', 'fbdev.c', 'headless.c', 'hotplug.c', 'kms.c', 'kms_buffer.c',
    'kms_property.c', 'survey.c',
    dependencies: display_uses),
)
