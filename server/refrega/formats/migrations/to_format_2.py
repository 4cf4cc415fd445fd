"""From format 1 to format 2."""

from refrega.formats.migrations.migration import Migration

TO_FORMAT_2 = Migration()
