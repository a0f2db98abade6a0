from tests.core.conftest import dig_is_registered as dig_is_registered
