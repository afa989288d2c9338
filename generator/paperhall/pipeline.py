"""The order of a build's steps. The caller holds the catalogue's lock."""

from paperhall.builder.changed_files import ChangedFiles
from paperhall.builder.checks import check_links, check_size
from paperhall.builder.lunr_module import lunr_script
from paperhall.builder.mkdocs_run import run_mkdocs
from paperhall.catalogue import Assembly
from paperhall.catalogue.curation.text_faults import text_faults
from paperhall.catalogue.selection.choosing import left_out_notices
from paperhall.run import Run
from paperhall.second_core import meanwhile
from paperhall.site import (
    MadeApart,
    Renderer,
    SiteInputs,
    built_name,
    check_customisation,
    list_addresses,
    read_curator_pages,
    site_files,
)
from paperhall.workspace.fetch_advice import suggest_real_titles
from paperhall.workspace.storage.owned_folder import OwnedFolder
from paperhall.workspace.storage.shared_lines import write_lines
from paperhall.workspace.storage.store import KeptFiles


def build(run: Run, only_markdown: bool = False, for_pages: bool = False) -> Assembly:
    """The last good site stays until the new one has passed its checks."""
    layout, config, warnings = run.layout, run.config, run.warnings
    docs, site = OwnedFolder(layout, layout.docs, "docs"), OwnedFolder(layout, layout.root / config.site_dir, "site")

    own_pages = read_curator_pages(layout, config.unpublished)
    check_customisation(layout, config, own_pages)
    assembly = run.assemble()
    papers = assembly.collection.papers
    warnings += suggest_real_titles(papers, config.settings.sources, layout)
    warnings += (*assembly.doubts, *left_out_notices(assembly.choices))

    numbering, assignment = run.assign_topics(assembly.collection)
    analysis = run.analyse(numbering, assignment)

    inputs = SiteInputs(layout, config, assembly.collection, analysis, own_pages, lunr_script())
    renderer = Renderer(layout, config)
    apart = meanwhile(lambda: MadeApart.of(inputs, renderer, run.index(numbering, analysis)), len(papers))
    with apart as wait, run.progress("Writing pages and index"):
        pages = KeptFiles(run.store, "markdown", docs.path, renderer.key)
        markdown = docs.stage(site_files(inputs, renderer, pages, wait))
    warnings += text_faults(papers)

    # The ledger goes first: no address is published before it is on record.
    site.expect(set(map(built_name, markdown.names)))
    write_lines(layout, layout.ledger, assembly.next_ledger.to_bytes(list_addresses(markdown.names)), for_pages)
    if assignment.found_state:
        write_lines(layout, layout.found_topics, assignment.found_state, for_pages)
    docs.publish(markdown, warnings)
    if only_markdown:
        return assembly

    with run.progress("Building with MkDocs"):
        changes = ChangedFiles(run.store, site.path, pages.checksums)
        run_mkdocs(layout, site.empty_staging(), warnings, changes)
    with run.progress("Checking links"):
        built = site.compare_staged(changes.kept.names)
        check_links(site.places(built), config, changes.kept.names, site.lost_in(built))
        check_size(site.places(built), config, for_pages, warnings)
    site.publish(built, warnings)
    changes.kept.save()
    return assembly
