"""The encounter and its parts, as frozen records. Data only: no rule lives here."""
