art += {'cabinet': ['arrow', 'coin', 'crown', 'horizon', 'logo', 'ring', 'sparkle', 'speaker']}
