import pytest

from tests.course.school import School


@pytest.fixture
def school(database):
    return School(database)


@pytest.fixture
def staff(school):
    return school.staff


@pytest.fixture
def ana(school):
    return school.member(101, "Ana")


@pytest.fixture
def ben(school):
    return school.member(102, "Ben")
