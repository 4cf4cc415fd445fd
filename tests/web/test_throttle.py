import pytest

from refrega.model.errors import TooOftenError
from refrega.model.requests import GM, Actor
from refrega.web.throttle import Allowance, Pacer

ANA, BO = Actor(role="player", seat="ana"), Actor(role="player", seat="bo")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


def test_an_allowance_runs_out_and_refills():
    clock = Clock()
    allowance = Allowance(3, 0.5, clock)
    allowance.spend("a", 3)
    assert allowance.wait("a") == 0
    allowance.spend("a")
    assert (allowance.wait("a"), allowance.wait("b")) == (2, 0)
    clock.sleep(2)
    assert allowance.wait("a") == 0


def busy_share(pacer, clock, actor, requests):
    began = clock.now
    for _ in range(requests):
        with pacer.turn_of(actor):
            clock.sleep(0.01)
    return requests * 0.01 / (clock.now - began)


def test_a_flooding_player_is_held_to_a_share_of_the_server_and_nobody_else_is_slowed():
    clock = Clock()
    pacer = Pacer(clock.sleep, clock)
    assert busy_share(pacer, clock, ANA, 10_000) == pytest.approx(0.5, abs=0.02)
    assert busy_share(pacer, clock, BO, 100) == pytest.approx(1)
    assert busy_share(pacer, clock, GM, 10_000) == pytest.approx(1)


def test_a_debt_too_long_to_wait_out_is_a_refusal():
    clock = Clock()
    pacer = Pacer(clock.sleep, clock)
    with pacer.turn_of(ANA):
        clock.sleep(10)
    with pytest.raises(TooOftenError), pacer.turn_of(ANA):
        pass


def test_slow_queries_never_slow_the_same_players_drag():
    clock = Clock()
    pacer = Pacer(clock.sleep, clock)
    with pacer.turn_of(ANA, is_query=True):
        clock.sleep(10)
    assert busy_share(pacer, clock, ANA, 100) == pytest.approx(1)
