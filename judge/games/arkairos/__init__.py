"""ARKAIROS, by its Official User Manual V1.1 Alpha."""

from judge.games.arkairos.engine import Arkairos

ENGINE = Arkairos()
