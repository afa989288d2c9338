import pytest

from paperhall.problems import Notice, PaperhallError
from paperhall.readers import read_dump
from paperhall.readers.notices import UnreadNotice
from paperhall.workspace.settings.dump_settings import DumpSettings


class Reader:
    """Reads text or bytes as a dump, and keeps the warnings of the last read."""

    def __init__(self, folder):
        self.path = folder / "dump"
        self.problems = []

    def __call__(self, content, name="dump.txt", **settings):
        self.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.problems = []
        return read_dump(self.path, f"content/dumps/{name}", DumpSettings(**settings), self.problems)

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
    def warnings(self):
        return [problem for problem in self.problems if not isinstance(problem, Notice)]

    @property
    def notes(self):
        return [problem for problem in self.problems if type(problem) is Notice]

    @property
    def unread(self):
        return [name for problem in self.problems if isinstance(problem, UnreadNotice) for name in problem.names]

    @property
    def warned_lines(self):
        return [problem.origin.line for problem in self.warnings]

    @property
    def skipped_lines(self):
        return [problem.origin.line for problem in self.warnings if problem.skipped_record]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    return Reader(tmp_path_factory.mktemp("dumps"))
