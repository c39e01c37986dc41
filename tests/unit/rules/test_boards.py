import pytest

from landlord import rules, v1
from tests.support.rules.table import position

# Kind, US name, London name, group, and the figures: price, cost of a house and rents, or the tax.
PRINTED = """
go | GO | GO |  |
street | Mediterranean Avenue | Old Kent Road | brown | 60 50 2 10 30 90 160 250
chest | Community Chest | Community Chest |  |
street | Baltic Avenue | Whitechapel Road | brown | 60 50 4 20 60 180 320 450
tax | Income Tax | Income Tax |  | 200
railroad | Reading Railroad | King's Cross Station | railroad | 200
street | Oriental Avenue | The Angel Islington | light_blue | 100 50 6 30 90 270 400 550
chance | Chance | Chance |  |
street | Vermont Avenue | Euston Road | light_blue | 100 50 6 30 90 270 400 550
street | Connecticut Avenue | Pentonville Road | light_blue | 120 50 8 40 100 300 450 600
jail | Jail / Just Visiting | Jail / Just Visiting |  |
street | St. Charles Place | Pall Mall | pink | 140 100 10 50 150 450 625 750
utility | Electric Company | Electric Company | utility | 150
street | States Avenue | Whitehall | pink | 140 100 10 50 150 450 625 750
street | Virginia Avenue | Northumberland Avenue | pink | 160 100 12 60 180 500 700 900
railroad | Pennsylvania Railroad | Marylebone Station | railroad | 200
street | St. James Place | Bow Street | orange | 180 100 14 70 200 550 750 950
chest | Community Chest | Community Chest |  |
street | Tennessee Avenue | Marlborough Street | orange | 180 100 14 70 200 550 750 950
street | New York Avenue | Vine Street | orange | 200 100 16 80 220 600 800 1000
free_parking | Free Parking | Free Parking |  |
street | Kentucky Avenue | Strand | red | 220 150 18 90 250 700 875 1050
chance | Chance | Chance |  |
street | Indiana Avenue | Fleet Street | red | 220 150 18 90 250 700 875 1050
street | Illinois Avenue | Trafalgar Square | red | 240 150 20 100 300 750 925 1100
railroad | B. & O. Railroad | Fenchurch Street Station | railroad | 200
street | Atlantic Avenue | Leicester Square | yellow | 260 150 22 110 330 800 975 1150
street | Ventnor Avenue | Coventry Street | yellow | 260 150 22 110 330 800 975 1150
utility | Water Works | Water Works | utility | 150
street | Marvin Gardens | Piccadilly | yellow | 280 150 24 120 360 850 1025 1200
go_to_jail | Go To Jail | Go To Jail |  |
street | Pacific Avenue | Regent Street | green | 300 200 26 130 390 900 1100 1275
street | North Carolina Avenue | Oxford Street | green | 300 200 26 130 390 900 1100 1275
chest | Community Chest | Community Chest |  |
street | Pennsylvania Avenue | Bond Street | green | 320 200 28 150 450 1000 1200 1400
railroad | Short Line | Liverpool Street Station | railroad | 200
chance | Chance | Chance |  |
street | Park Place | Park Lane | dark_blue | 350 200 35 175 500 1100 1300 1500
tax | Luxury Tax | Super Tax |  | 100
street | Boardwalk | Mayfair | dark_blue | 400 200 50 200 600 1400 1700 2000
"""


@pytest.mark.parametrize("board", ["us", "london"])
def test_every_square_is_as_printed(board):
    squares = rules.printed_board(v1.BoardId(board)).squares
    for square, line in zip(squares, PRINTED.strip().splitlines(), strict=True):
        kind, us, london, group, figures = (cell.strip() for cell in line.split("|"))
        assert (square.kind, square.name, square.group or "") == (kind, us if board == "us" else london, group)
        held = [square.price, square.house_cost, *(square.rents if kind == "street" else []), square.tax]
        assert " ".join(str(figure) for figure in held if figure) == figures


def test_london_has_its_own_currency_and_names_for_the_groups():
    london = rules.printed_board(v1.BoardId.LONDON)
    assert (london.currency, rules.printed_board(v1.BoardId.US).currency) == ("£", "$")
    assert [group.name for group in london.groups if group.id not in ("railroad", "utility")] == [
        "South London",
        "Clerkenwell",
        "Westminster",
        "Farringdon",
        "Theatreland",
        "Piccadilly",
        "Mayfair edge",
        "Park Lane & Mayfair",
    ]


def test_a_london_game_is_told_in_pounds_and_london_names():
    table = position(board="london")
    table.ada.roll(1, 2)
    told = " ".join(record.text for record in table.ada.buy())
    assert "Whitechapel Road" in told
    assert "£60" in told
