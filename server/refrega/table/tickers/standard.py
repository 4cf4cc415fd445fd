"""The tickers that every table runs."""

from refrega.table.tickers import computer, turn_clock

TICKERS = (turn_clock.TICKER, computer.TICKER)
