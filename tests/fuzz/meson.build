# Every build compiles the targets, so that they meet its warnings. Only clang can fuzz with them.
# Other builds run each over its seeds.
uses = [backup_dep, base_dep, cabinet_driver_dep, display_dep, gfx_dep, input_dep,
        settings_dep, storage_dep]
foreach source : run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && ls *.c',
                             check: true).stdout().split()
  name = fs.stem(source)
  target = static_library('fuzz_target_' + name, name + '.c',
    c_args: '-DASSET_DIR="@0@"'.format(asset_build_dir),
    dependencies: uses,
  )
  if get_option('fuzz')
    executable('fuzz_' + name,
      objects: target.extract_objects(name + '.c'),
      link_args: '-fsanitize=fuzzer',
      dependencies: uses,
    )
  elif get_option('b_sanitize') == 'address,undefined'
    seeds = {'maze': ['../../games/maze/mazes'], 'replay': ['../replays', 'seeds/replay']}
    test('seeds_' + name,
      executable('seeds_' + name, 'runner/main.c',
        objects: target.extract_objects(name + '.c'),
        dependencies: uses,
      ),
      args: seeds.get(name, 'seeds' / name),
      workdir: meson.current_source_dir(),
      depends: asset_targets,
      suite: 'unit',
      timeout: 120,
    )
  endif
endforeach
static_library('seed_runner', 'runner/main.c', dependencies: base_dep) # For the warnings.
