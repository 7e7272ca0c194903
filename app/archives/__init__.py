"""What the service knows of calls that have left its database. `app.maintenance.archiving` moves them."""
