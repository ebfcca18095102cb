from tests.services.planted import FAULTS, ROOT


def test_each_fault_names_a_test_file():
    assert [name for name, fault in FAULTS.items() if not (ROOT / fault.test).is_file()] == []
