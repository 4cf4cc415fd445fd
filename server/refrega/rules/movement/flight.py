"""A model that has lost its nerve runs as far from its enemies as its rate allows, engaged or not."""

from collections.abc import Sequence

from refrega.geometry.plane import Path, path_length
from refrega.model.requests import GM
from refrega.rules.board.bases import enemies_touching, gap
from refrega.rules.board.scale import tolerance
from refrega.rules.core.play import Play
from refrega.rules.movement.walk import set_out
from refrega.rules.paths.course import Course
from refrega.rules.paths.judge import judge
from refrega.rules.routes.router import router_of


def flee(play: Play, model_id: str, threats: Sequence[str]) -> bool:
    """Sets the model running from those enemies, who strike as it goes. False if it is boxed in, and struck there."""
    encounter, model = play.encounter, play.model(model_id)
    enemies = [play.model(key) for key in threats]

    def safety(path: Path) -> float:
        return min((gap(encounter, model, enemy, path[-1]) for enemy in enemies), default=0.0)

    stay = Course(model, (model.at,), "flight", tuple(threats))
    ways = router_of(encounter).escapes(encounter, stay, enemies)
    better = [way for way in ways if safety(way) > safety(stay.path) + tolerance(encounter)]
    # Of those that end equally far off, the most direct.
    better.sort(key=lambda way: (-round(safety(way), 6), path_length(way)))
    courses = (Course(model, way, "flight", stay.targets) for way in better)
    legal = (one for one in courses if judge(encounter, one).legal)
    course = next((one for one in legal if not enemies_touching(encounter, model, one.path[-1])), stay)
    verdict = judge(encounter, course)
    play.note(*verdict.notes)
    set_out(play, course, verdict, GM, encounter)
    return course is not stay
