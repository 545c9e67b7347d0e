art += {'theme': ['seats', 'star']}
