"""The tickers that every table runs."""

from refrega.table.tickers import turn_clock

TICKERS = (turn_clock.TICKER,)
