from tests.services.planted import FAULTS, ROOT


    assert [name for name, fault in FAULTS.items() if not (ROOT / fault.test).is_file()] == []
