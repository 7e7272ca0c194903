"""Who is calling: principals, their keys, and the secrets of the service itself."""
