"""The lid of the box: a city at its height."""

from bot.render.games.peloponnes import panorama
from bot.render.painting import Piece
from engines.games.peloponnes.pack import PeloponnesPack
from engines.games.peloponnes.state import City


def draw(pack: PeloponnesPack) -> Piece:
    city = City(inhabitants=12, buildings=list(pack.buildings), lands=list(pack.lands[::3]))
    return panorama.draw(city, fleet=())
