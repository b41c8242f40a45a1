"""Alembic's entry point. `Store` supplies the connection, inside one transaction."""

from alembic import context

from camreid.store import schema

context.configure(connection=context.config.attributes["connection"], version_table=schema.VERSION_TABLE)
context.run_migrations()
