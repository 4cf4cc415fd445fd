"""The computer at a table: which models it is given, how its turns are carried out, and play without a GM."""
