turn: 1
result: Keep
kind: intercept
faction: Red
winner: Red
title: The Toll
report: We waited.
