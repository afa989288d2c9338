site_name: Wetland reading group
site_description: Papers that we read by the marsh.
site_url: https://example.org/papers/    # the GitHub workflow supplies this by itself
site_dir: public
copyright: Kept by the wetland group
extra_css: [own.css]
extra_javascript: [own.js]
markdown_extensions: [abbr]

extra:
  paperhall:
    language: en                # or zh
    include_rejected: true   # leave out rejected and withdrawn papers
    logo: logo.svg            # an image in content/pages/
    accent: {light: "#7a2e1d", dark: "#f0a58f"}
    dumps:
      "2025/*": {venue: CoRL, year: 2025}
      group.csv:
        encoding: windows-1252
        columns: {title: Heading, abstract: Body, authors: Who}

# Paperhall's pages need the settings from here on.
docs_dir: content/docs
theme:
  name: material
  font: false
  custom_dir: content/docs/.theme
plugins:
  - paperhall                   # only makes the build faster
nav:
  - index.md
not_in_nav: "*"
exclude_docs: |
  /assets/javascripts/bundle.*
  /assets/javascripts/lunr/
  /assets/javascripts/workers/
  /assets/stylesheets/*.min.css*
