from support.catalogue_folder import REPOSITORY

_AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
_SERIOUS_FAULTS = """async () => (await axe.run()).violations
  .filter((fault) => ["serious", "critical"].includes(fault.impact))
  .map((fault) => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].failureSummary}`)"""


def page_faults(page):
    """What axe finds serious, and scrolling sideways."""
    page.evaluate(_AXE.read_text(encoding="utf-8"))
    faults = page.evaluate(_SERIOUS_FAULTS)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("scrolls sideways")
    return [f"{page.url} {fault}" for fault in faults]
