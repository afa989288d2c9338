import pytest

from support.first_release import StoredCatalogue, by_id


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The stored catalogue, built as its workflow does it. Tests that change it take `stored`."""
    catalogue = StoredCatalogue.unpack(tmp_path_factory.mktemp("released"))
    catalogue.run("build", "--for-pages")
    return catalogue


@pytest.fixture(scope="session")
def papers(built):
    return by_id(built.export())


@pytest.fixture
def stored(tmp_path):
    return StoredCatalogue.unpack(tmp_path / "catalogue")
