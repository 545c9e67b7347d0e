"""Reads a guest's ledger as an owner's script would."""

import contextlib
import sqlite3


def ask_ledger(guest, state_folder, query):
    """No rows if the copy was taken in the middle of a save."""
    copy = guest.folder / "ledger.db"
    guest.get(f"{state_folder}/ledger.db", copy)
    with contextlib.closing(sqlite3.connect(copy)) as ledger:
        try:
            return ledger.execute(query).fetchall()
        except sqlite3.DatabaseError:
            return []
