import pytest

from paperhall.problems import PaperhallError
from paperhall.readers import read_dump
from paperhall.workspace.dump_settings import DumpSettings


class Reader:
    """Reads text or bytes as a dump, and keeps the warnings of the last read."""

    def __init__(self, folder):
        self.path = folder / "dump"
        self.warnings = []

    def __call__(self, content, name="dump.txt", **settings):
        self.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.warnings = []
        return read_dump(self.path, f"content/dumps/{name}", DumpSettings(**settings), self.warnings)

    def one(self, content, name="dump.txt", **settings):
        (record,) = self(content, name, **settings)
        return record

    def refusal(self, content, name="dump.txt", **settings):
        with pytest.raises(PaperhallError) as raised:
            self(content, name, **settings)
        problem = raised.value.problems[0]
        assert problem.origin.file == f"content/dumps/{name}"
        assert problem.hint
        return problem

    @property
    def warned_lines(self):
        return [problem.origin.line for problem in self.warnings]

    @property
    def skipped_lines(self):
        return [problem.origin.line for problem in self.warnings if problem.skipped_record]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    return Reader(tmp_path_factory.mktemp("dumps"))
