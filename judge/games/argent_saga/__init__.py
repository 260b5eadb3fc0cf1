"""Argent Saga, by its Comprehensive Rules 2.0."""

from judge.games.argent_saga.engine import ArgentSaga

ENGINE = ArgentSaga()
