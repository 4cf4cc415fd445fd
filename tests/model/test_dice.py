from random import Random

import pytest

from refrega.model.dice import MAX_EXPLOSIONS, parse_dice
from refrega.model.errors import MalformedError
from tests.support.loaded_dice import LoadedDice


@pytest.mark.parametrize(
    ("formula", "faces", "total", "text"),
    [
        ("2d6+3", [4, 2], 9, "2d6+3: [4, 2] + 3 = 9"),
        (" 2 D 6 + 3 ", [4, 2], 9, "2d6+3: [4, 2] + 3 = 9"),
        ("２ｄ６＋３", [4, 2], 9, "2d6+3: [4, 2] + 3 = 9"),
        ("2W6", [4, 2], 6, "2d6: [4, 2] = 6"),
        ("1d4 − 1", [1], 0, "1d4-1: [1] - 1 = 0"),
        ("d%", [73], 73, "1d100: [73] = 73"),
        ("4d6kh3", [4, 1, 6, 2], 12, "4d6kh3: [4, (1), 6, 2] = 12"),
        ("4d6dl1", [4, 1, 6, 2], 12, "4d6kh3: [4, (1), 6, 2] = 12"),
        ("2d20 KL 1", [15, 3], 3, "2d20kl1: [(15), 3] = 3"),
        ("2 d 20 k l 1", [15, 3], 3, "2d20kl1: [(15), 3] = 3"),
        ("1d20 + -1", [7], 6, "1d20-1: [7] - 1 = 6"),
        ("1d20--1", [7], 8, "1d20+1: [7] + 1 = 8"),
        ("1d20 adv", [3, 15], 15, "1d20 adv: ([3]) [15] = 15"),
        ("1d20+5 ADV", [15, 3], 20, "1d20 adv+5: [15] ([3]) + 5 = 20"),
        ("d20 dis", [15, 3], 3, "1d20 dis: ([15]) [3] = 3"),
        ("2d6!", [6, 6, 1, 3], 16, "2d6!: [6!+6!+1, 3] = 16"),
        ("10-1d4+1d6", [3, 2], 9, "-1d4+1d6+10: -[3] + [2] + 10 = 9"),
        ("-7", [], -7, "-7"),
    ],
)
def test_a_roll_is_told_die_by_die(formula, faces, total, text):
    roll = parse_dice(formula).roll(LoadedDice(*faces))
    assert (roll.total, roll.text) == (total, text)


@pytest.mark.parametrize("formula", ["100d6", "1d1000", "1000000", "1+" * 99 + "11"])
def test_a_roll_at_a_limit_is_read(formula):
    dice = parse_dice(formula)
    assert dice.lowest <= dice.roll(Random(1)).total <= dice.highest


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("101d6", "at most 100 dice"),
        ("60d6+41d6", "at most 100 dice"),
        ("9" * 150 + "d6", "at most 100 dice"),
        ("1d1001", "sides"),
        ("1d0", "sides"),
        ("1000001", "number"),
        ("1+" * 100 + "1", "characters"),
        ("2d6kh3", "keep"),
        ("0d6", "keep"),
        ("1d1!", "explode"),
        ("", "Write the dice"),
        ("2d6 3", "“3”"),
        ("2d6+", "“\\+”"),
        ("2d6*2", "“\\*2”"),
        ("d6²", "Cannot read"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(formula, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_dice(formula)


def test_a_die_stops_exploding():
    assert parse_dice("1d6!").roll(LoadedDice(*[6] * 50)).total == 6 * (MAX_EXPLOSIONS + 1)


def test_real_dice_can_show_only_what_is_on_them():
    assert [parse_dice("2d6").can_show(total) for total in (1, 2, 12, 13)] == [False, True, True, False]
    assert parse_dice("2d6!").can_show(40)


def test_odd_input_is_refused_or_rolls_what_it_says():
    random = Random(7)
    pieces = [*"0126dDw+-−! %k\n\0²٣🎲(", "20", "d6", "kh", "kl", "dl", "adv", "dis", "999999999999"]
    read = 0
    for _ in range(20_000):
        try:
            dice = parse_dice("".join(random.choices(pieces, k=random.randint(0, 7))))
        except MalformedError:
            continue
        read += 1
        assert parse_dice(str(dice)) == dice
        assert dice.can_show(dice.roll(random).total)
    assert read > 500
