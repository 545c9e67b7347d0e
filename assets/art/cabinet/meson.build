art += {'cabinet': ['arrow', 'coin', 'crown', 'horizon', 'logo', 'sparkle']}
