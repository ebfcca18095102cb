"""SQL, migrations and the database drivers."""
