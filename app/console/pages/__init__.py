"""Each module here holds one section of the console, as `pages`."""
