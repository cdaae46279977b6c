import pytest

from worldreplay.scorer.answers import Contact, People

NAMES = {
    "omar": "Omar Haddad",
    "maya": "Maya Chen",
    "victor": "Victor Kane",
    "lena": "Lena Fischer",
    "will": "Will Turner",
    "may": "May Tanaka",
    "mark": "Mark Ellis",
    "sam.o": "Sam Okafor",
    "sam.r": "Sam Rivera",
    "jose": "José Núñez",
    "siobhan": "Siobhán O'Brien",
}


@pytest.fixture(scope="session")
def directory():
    return People(
        Contact(handle=handle, name=name, email=f"{handle}@northwind.example") for handle, name in NAMES.items()
    )
