"""From format 1 to format 2."""

from refrega.formats.migrations.blows_and_mounts import give_the_mount_its_effects, make_the_blow_replayable
from refrega.formats.migrations.durations import count_from_the_present_turn, count_on_the_bearer
from refrega.formats.migrations.migration import Migration
from refrega.formats.migrations.origins import name_the_origin

TO_FORMAT_2 = Migration(
    old_defaults={"players_keep_sheets": False, "engaged_watch": False, "full_cover_squares": 1},
    model=(count_on_the_bearer, give_the_mount_its_effects, make_the_blow_replayable),
    encounter=(count_from_the_present_turn, name_the_origin),
)
