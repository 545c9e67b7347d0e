art += {'cabinet': ['arrow', 'coin', 'crown', 'horizon', 'logo', 'medal', 'ring', 'sparkle', 'speaker']}
