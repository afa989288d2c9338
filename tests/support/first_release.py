"""The files that the first release stored and gave. tests/released/README.md describes them."""

import json
import shutil

from support.catalogue_folder import REPOSITORY, CatalogueFolder

FROZEN = REPOSITORY / "tests/released/v1"


def frozen(name):
    return (FROZEN / name).read_text(encoding="utf-8")


def by_id(papers):
    return {paper["id"]: paper for paper in papers}


RELEASED_PAPERS = by_id(map(json.loads, frozen("gave/export.jsonl").splitlines()))


class StoredCatalogue(CatalogueFolder):
    @classmethod
    def unpack(cls, root, own_templates=True):
        shutil.copytree(FROZEN / "catalogue", root, dirs_exist_ok=True)
        if not own_templates:
            shutil.rmtree(root / "content/templates")
        return cls(root)

    @property
    def site(self):
        return self.root / "public"

    def page(self, address):
        return self.read(f"public/{address}index.html")
