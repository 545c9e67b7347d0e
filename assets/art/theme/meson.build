art += {'theme': ['seats', 'star']}
large_art += {'theme': ['seats']}
