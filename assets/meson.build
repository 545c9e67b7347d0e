# The build folder gets the same tree as the installation, so the program runs from either.
subdir('art')
subdir('languages')
subdir('mazes')
subdir('sounds')

asset_targets = [art_targets, language_targets, sound_targets]
