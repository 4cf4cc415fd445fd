from dataclasses import replace

from refrega.rules.core.memo import remembers_last
from tests.support.scene import Scene, hero


def test_an_answer_is_kept_only_for_the_same_question_about_the_same_encounter():
    encounter, asked = Scene(hero("a", (5, 5))).encounter, []
    double = remembers_last(lambda _, number: asked.append(number) or 2 * number)
    assert [double(encounter, 1), double(encounter, 1), double(encounter, 2)] == [2, 2, 4]
    assert double(replace(encounter), 2) == 4
    assert asked == [1, 2, 2]
