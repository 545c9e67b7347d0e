art += {'boulders': []}
