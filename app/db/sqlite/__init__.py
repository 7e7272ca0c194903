"""The SQLite implementation of `app.db.database.Database`."""
