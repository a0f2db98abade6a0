from tests.core.conftest import dig_is_registered

__all__ = ["dig_is_registered"]
